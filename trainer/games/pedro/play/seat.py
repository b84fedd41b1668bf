"""The learner's seat at a game of Pedro."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from trainer.core import play
from trainer.core.advice import Level
from trainer.core.cards import Cards
from trainer.core.game import AnyQuestion
from trainer.core.play import LEARNER, Frame, Outcome, Quiz
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene, Taps
from trainer.games.pedro.coach.styles import STYLES, USUAL, of_level
from trainer.games.pedro.play import count, frames, guided, luck, quiz, turns
from trainer.games.pedro.play.table import in_order, table_scene
from trainer.games.pedro.questions.best_card import BestCard
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.questions.legal_cards import LegalCards
from trainer.games.pedro.questions.name_suit import NameSuit
from trainer.games.pedro.questions.told_score import told_close
from trainer.games.pedro.rules.bidding import PASS, SEATS
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.match import Match
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, read_move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import can_go_out
from trainer.games.pedro.rules.tricks import to_bury
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase, View


class PedroPlay(play.Play[Deal, Move]):
    guides = guided.GUIDES
    running_counts = ("play-pedro-taken",)
    styles = STYLES

    @staticmethod
    def seats_and_sides(rules: PedroRules) -> tuple[int, int]:
        return SEATS, 2

    @staticmethod
    def style_of_bots(level: Level, wished: str | None) -> str:
        """Bots at a usual table bid as their level does, and the coach must be told how that is."""
        return of_level(level) if wished in (None, USUAL) else str(wished)

    def dealt(self) -> Deal:
        start = self.start
        assert isinstance(start.rules, PedroRules)
        us, them = start.score
        return Deal.from_pack(start.pack, start.rules, start.dealer, (us, them))

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def opening(self, deal: Deal) -> Iterator[Frame]:
        yield frames.dealing(deal)

    def frames(self, before: Deal, move: Move, after: Deal) -> Iterator[Frame]:
        return frames.frames(before, move, after)

    def scene(self, deal: Deal, chosen: Cards = ()) -> Scene:
        return turns.turn_scene(deal.view(LEARNER), chosen)

    def waiting_scene(self, deal: Deal, prompt: Reason) -> Scene:
        return table_scene(deal.view(LEARNER), prompt)

    def in_order(self, deal: Deal, hand: Cards) -> Cards:
        return in_order(hand, deal)

    def read_taps(self, deal: Deal, chosen: Cards, taps: Taps) -> Move | None:
        return turns.read_taps(deal.view(LEARNER), chosen, taps)

    def taps_for(self, deal: Deal, move: Move) -> Taps:
        return turns.taps_for(move)

    def proposal(self, deal: Deal, move: Move) -> Reasons:
        view = deal.view(LEARNER)
        if isinstance(move, Pick):
            taking = view.phase in (Phase.ROB, Phase.TAKE_BACK)
            name = "play-pedro-propose-take" if taking else "play-pedro-propose-discard"
            return (*_pick_rule(view), Reason(name, cards=in_order(move.cards, view)))
        if isinstance(move, Bid):
            return (Reason("play-pedro-propose-call", call=move.call),)
        if isinstance(move, Name):
            return (Reason("play-pedro-propose-suit", suit=move.suit),)
        proposal = Reason("play-pedro-propose-card", card=move.card, buried=move.buried)
        if not view.trick_cards:
            return (proposal,)
        following = LegalCards(
            rules=view.rules, trump=view.trumps.suit, hand=view.hand, trick=view.trick_cards
        )
        return following.explain()[-2], proposal

    def has_choice(self, deal: Deal) -> bool:
        return len(list(islice(deal.moves(), 2))) > 1

    def outcome(self, deal: Deal) -> Outcome:
        return count.outcome(deal)

    def laid_open(self, deal: Deal, move: Move) -> Scene:
        scene = table_scene(deal.view(LEARNER), frames.told_move(deal, move))
        seats = tuple(
            replace(seat, cards=in_order(deal.hands[at], deal) if at else (), hidden=0)
            for at, seat in enumerate(scene.seats)
        )
        rows = scene.rows
        if isinstance(move, Pick) and deal.phase in (Phase.ROB, Phase.TAKE_BACK):
            pool = deal.view(deal.turn).selection.pool
            rows = (Row(Reason("play-pedro-on-offer"), in_order(pool, deal), "pile"), *rows)
        return replace(scene, seats=seats, rows=rows)

    def puzzle(self, deal: Deal) -> AnyQuestion | None:
        view = deal.view(LEARNER)
        before = view.calls[: (LEARNER - view.dealer - 1) % SEATS]
        auction = {"hand": by_suit(view.hand), "bids": before, "score": view.score}
        if view.phase is Phase.BID:
            return BestBid.read(auction, view.rules)
        if view.phase is Phase.NAME:
            return NameSuit.read(auction | {"bid": view.bid}, view.rules)
        return BestCard.of(view)

    def puzzle_at_table(self, deal: Deal, opponents: str | None) -> AnyQuestion | None:
        question = self.puzzle(deal)
        if isinstance(question, BestBid):
            return question.model_copy(update={"opponents": opponents or USUAL})
        return question

    def is_friendly(self, deal: Deal) -> bool:
        return guided.suits(deal, play.FIRST_DEAL)

    def suits_guide(self, deal: Deal, guide: str) -> bool:
        return guided.suits(deal, guide)

    def rare_rules(self, deal: Deal) -> Reasons:
        rules, met = deal.rules, []
        if not deal.calls and can_go_out(deal.score, rules):
            met.append(Reason("rare-going-out", close=told_close(rules)))
        if deal.calls == (PASS,) * (SEATS - 1):
            met.append(Reason("rare-stuck-dealer", least=rules.forced_bid))
        if deal.phase is Phase.PLAY and any(to_bury(hand, deal.trumps) for hand in deal.hands):
            met.append(Reason("rare-burying", size=rules.spec.hand_size))
        return tuple(met)

    def turning_point(self, deals: Sequence[Deal], lucky: bool) -> Reason | None:
        return luck.turning_point(deals, lucky)

    def chance_to_win(self, deal: Deal) -> float:
        # It brings in numba, which the first deal does without.
        from trainer.games.pedro.coach.values.stakes import dealers_chance

        match = Match(deal.rules, deal.score, deal.dealer).after(deal)
        side = match.dealer % 2
        chance = dealers_chance(facing(match.score, side), deal.rules)
        return chance if side == LEARNER else 1 - chance

    def quiz(self, deal: Deal, rng: Random) -> Quiz | None:
        return quiz.quiz(deal.view(LEARNER), rng)


def _pick_rule(view: View) -> Reasons:
    if view.rules.spec.free_discard:
        return ()
    if view.phase is Phase.ROB:
        return (Reason("rob-trumps", must=view.trumps.sorted(view.selection.must)),)
    if view.phase is Phase.DISCARD and not view.rules.keep_non_trumps:
        kept = view.trumps.sorted(view.trumps.among(view.hand))
        return (Reason("discard-non-trumps", kept=kept),)
    return ()
