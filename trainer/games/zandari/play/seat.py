"""The learner's seat at a game of Žandari."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from trainer.core.cards import JACK, Cards, Suit, among, put, without
from trainer.core.play import LEARNER, Frame, Guide, Outcome, Play, Quiz
from trainer.core.reason import Reason
from trainer.core.scene import Row, Scene, Taps
from trainer.games.zandari.play import luck, quiz
from trainer.games.zandari.play.table import (
    actor,
    in_order,
    table_scene,
    told_move,
    told_pile,
)
from trainer.games.zandari.questions.best_capture import BestCapture
from trainer.games.zandari.questions.coached import PLAY as PLAY_BUTTON
from trainer.games.zandari.questions.coached import play_rows
from trainer.games.zandari.questions.layout import LARGEST_TABLE
from trainer.games.zandari.questions.score import told_points, told_prize
from trainer.games.zandari.rules.cut import Cut, turn_up
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.match import Match
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, prizes

_CLEAR_WIN = 3  # points


class ZandariPlay(Play[Deal, Move]):
    running_counts = ("play-zandari-pile",)
    guides = (Guide(seed=0),)

    @staticmethod
    def seats_and_sides(rules: ZandariRules) -> tuple[int, int]:
        return rules.players, rules.sides

    @property
    def rules(self) -> ZandariRules:
        assert isinstance(self.start.rules, ZandariRules)
        return self.start.rules

    def _cut(self) -> Cut:
        return turn_up(self.start.pack, self.rules)

    def dealt(self) -> Deal:
        return Deal.after(self._cut(), self.rules, self.start.dealer)

    def read_move(self, text: str) -> Move:
        return Move.read(text)

    def _show(self, deal: Deal, prompt: Reason, seat: int | None = None) -> Scene:
        return table_scene(deal, self.start.score, prompt, seat)

    def opening(self, deal: Deal) -> Iterator[Frame]:
        cut, rules = self._cut(), self.rules
        cutter = (deal.dealer - 1) % rules.players

        def turned_up(count: int, told: Reason) -> Scene:
            table, stock = self.start.pack[:count], self.start.pack[count:]
            bare = replace(deal, hands=((),) * rules.players, table=table, stock=stock, seen=())
            return self._show(bare, told, cutter)

        cutting = Reason("play-zandari-cuts", **actor(cutter, rules))
        lesson = (Reason("play-zandari-about-cut"),)
        yield Frame(turned_up(len(cut.table), cutting), cutter, lesson=lesson)
        if cut.jacks:
            told = Reason(
                f"play-zandari-jacks-{rules.opening_jacks}", jacks=cut.jacks, **cutting.facts
            )
            lesson = (Reason("play-zandari-about-cut-jacks"),)
            scene = turned_up(len(cut.table) + len(cut.jacks), told)
            yield Frame(scene, cutter, cut.jacks, True, lesson)
        about = Reason("play-zandari-about-deal", small=SMALL_ONE, big=BIG_ONE)
        yield replace(self._dealing(deal), lesson=(about,))

    def _dealing(self, deal: Deal) -> Frame:
        facts = {"count": len(deal.hands[LEARNER]), **actor(deal.dealer, self.rules)}
        told = Reason("play-deals" if deal.stock else "play-zandari-deals-last", **facts)
        last = () if deal.stock else (Reason("play-zandari-about-last-hand"),)
        return Frame(self._show(deal, told, deal.dealer), deal.dealer, lesson=last)

    def frames(self, before: Deal, move: Move, after: Deal) -> Iterator[Frame]:
        seat, rules = before.turn, self.rules
        hands = put(before.hands, seat, without(before.hands[seat], [move.card]))
        landed = replace(before, hands=hands, table=(*before.table, move.card))
        scene = self._show(landed, told_move(before, move), seat)
        swept = Reason("moment-sweep") if move.card.rank == JACK and len(move.takes) > 1 else None
        yield Frame(scene, seat, (move.card, *move.takes), bool(move.takes), moment=swept)
        if len(after.stock) < len(before.stock):
            yield self._dealing(after)
        elif after.leftovers and after.last_capture is not None:
            taker = next(seat for seat, made in reversed(after.plays) if made.takes)
            pile = without(after.piles[after.last_capture], after.leftovers)
            piles = put(after.piles, after.last_capture, pile)
            told = Reason("play-zandari-leftovers", **actor(taker, rules))
            scene = self._show(replace(after, table=after.leftovers, piles=piles), told, taker)
            yield Frame(scene, taker, after.leftovers, True)

    def scene(self, deal: Deal, chosen: Cards = ()) -> Scene:
        return replace(
            self._show(deal, Reason("play-zandari-prompt"), LEARNER),
            rows=play_rows(deal.table, in_order(deal.hands[LEARNER])),
            choices=(PLAY_BUTTON,),
        )

    def waiting_scene(self, deal: Deal, prompt: Reason) -> Scene:
        return self._show(deal, prompt, deal.turn)

    def in_order(self, deal: Deal, hand: Cards) -> Cards:
        return in_order(hand)

    def read_taps(self, deal: Deal, chosen: Cards, taps: Taps) -> Move:
        (card,) = among(taps.cards, deal.hands[LEARNER])
        takes = without(taps.cards, [card])
        # A jack has no choice of capture, so its cards need not be tapped.
        return Move(card, takes or (deal.table if card.rank == JACK else ()))

    def taps_for(self, deal: Deal, move: Move) -> Taps:
        return Taps((move.card, *(() if move.card.rank == JACK else move.takes)), PLAY_BUTTON.id)

    def proposal(self, deal: Deal, move: Move) -> tuple[Reason]:
        if move.card.rank == JACK and move.takes:
            return (Reason("play-zandari-propose-jack", card=move.card),)
        return (Reason("play-zandari-proposal", card=move.card, takes=move.takes),)

    def has_choice(self, deal: Deal) -> bool:
        return len(deal.moves()) > 1

    def outcome(self, deal: Deal) -> Outcome:
        rules = self.rules
        match = Match(rules, self.start.score, deal.dealer).after(deal)
        rows = tuple(
            Row(told_pile(pile, side, rules), _counted(pile), "pile")
            for side, pile in enumerate(deal.piles)
        )
        most = max(match.score)
        if match.winner is not None:
            ending = Reason("play-zandari-target-reached", target=rules.target, most=most)
        else:
            rule = "tie-plays-on" if most >= rules.target else "target-not-reached"
            ending = Reason(rule, target=rules.target, most=most)
        total = Reason("play-deal-total", points=told_points(deal.points))
        lines = (*map(told_prize, prizes(deal.piles)), total)
        scene = Scene(Reason("play-zandari-counted", big=BIG_ONE), rows)
        return Outcome(scene, lines, deal.points, match.score, match.winner, ending)

    def laid_open(self, deal: Deal, move: Move) -> Scene:
        scene = self._show(deal, told_move(deal, move), deal.turn)
        seats = tuple(
            replace(
                seat,
                notes=seat.notes[: at == deal.dealer],
                cards=in_order(deal.hands[at]) if at else (),
                hidden=0,
            )
            for at, seat in enumerate(scene.seats)
        )
        return replace(scene, seats=seats)

    def puzzle(self, deal: Deal) -> BestCapture | None:
        return BestCapture.of(deal.view(LEARNER)) if len(deal.table) <= LARGEST_TABLE else None

    def is_friendly(self, deal: Deal) -> bool:
        """A jack to keep, and a sum to take at once."""
        if deal.over:
            return True
        sums = any(move.card.rank != JACK and len(move.takes) == 2 for move in deal.moves())
        return sums and any(card.rank == JACK for card in deal.hands[LEARNER])

    def suits_guide(self, deal: Deal, guide: str) -> bool:
        if deal.over:
            return self.outcome(deal).lead >= _CLEAR_WIN
        return bool(deal.plays) or self.is_friendly(deal)

    def rare_rules(self, deal: Deal) -> tuple[Reason, ...]:
        if not deal.plays and self._cut().jacks:
            return (Reason("rare-cut-jack", goes=self.rules.opening_jacks),)
        return tuple(Reason("rare-dried-jack", jack=c) for c in deal.table if c.rank == JACK)[:1]

    def turning_point(self, deals: Sequence[Deal], lucky: bool) -> Reason | None:
        return luck.turning_point(deals, lucky)

    def quiz(self, deal: Deal, rng: Random) -> Quiz | None:
        return quiz.quiz(deal.view(LEARNER), rng)


def _counted(pile: Cards) -> Cards:
    """The cards that count for more than their number."""
    return (*in_order(tuple(c for c in pile if c.suit is Suit.CLUBS)), *among([BIG_ONE], pile))
