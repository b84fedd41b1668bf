"""Plays a remembered hand of Pedro through the rules, with cards made up where none are known."""

from bisect import bisect_left
from dataclasses import dataclass, fields, replace
from itertools import islice
from random import Random
from typing import Any

from trainer.core.cards import PACK, Card, Cards, Suit, without
from trainer.core.notes import Completion, at_line, line_fault
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Fact, Illegal, Reason
from trainer.games.pedro.play.placing import Fate, Pile, Placer, piles_of
from trainer.games.pedro.play.story import DISCARDED, DREW, HAND, TOOK_BACK, TRIMMED, Story
from trainer.games.pedro.rules.bidding import SEATS, SLAM
from trainer.games.pedro.rules.deal import PACKET, Deal
from trainer.games.pedro.rules.moves import Move, Pick
from trainer.games.pedro.rules.options import SLAM_RANKS
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View

PICKS = {
    Phase.DISCARD: DISCARDED,
    Phase.ROB: DREW,
    Phase.TAKE_BACK: TOOK_BACK,
    Phase.TRIM: TRIMMED,
}
# A layout can still break one of the finer rules of robbing or trimming.
_SHUFFLES, _LAYOUTS_EACH = 8, 6


@dataclass(frozen=True, kw_only=True)
class RememberedDeal(Deal):
    """Its views leave out what the learner saw at the table, but did not note."""

    draws_known: bool
    stock_known: bool
    discards_known: bool

    def view(self, seat: int) -> View:
        view = super().view(seat)
        if self.phase is not Phase.ROB:
            view = replace(
                view,
                stock=view.stock if self.stock_known else (),
                others_discards=view.others_discards if self.discards_known else (),
            )
        if self.draws_known or self.phase in (Phase.BID, Phase.NAME):
            return view
        sizes, spec = view.hand_sizes, self.rules.spec
        if self.phase not in (Phase.PLAY, Phase.OVER):
            usual = spec.dealt if self.phase is Phase.DISCARD else spec.hand_size
            sizes = tuple(len(view.hand) if at == seat else usual for at in range(SEATS))
        return replace(view, drawn=(), discarded=(), hand_sizes=sizes)


def completed(story: Story) -> Completion:
    if HAND not in story.players[LEARNER].cards:
        raise BadInput(Reason("missing-field", name="hand 1"))
    if story.trumps is None:
        return _Replay(story, _before_trumps(story)).completion()
    refusal = None
    for seed in range(_SHUFFLES):
        layouts = Placer(story, story.trumps, story.plays, seed).layouts()
        for layout in islice(layouts, _LAYOUTS_EACH):
            try:
                return _Replay(story, layout).completion()
            except (BadInput, Illegal) as error:
                refusal = refusal or error.reason
        if refusal is None:
            raise nothing_fits(story, story.trumps)
    assert refusal is not None
    raise BadInput(refusal)


def _before_trumps(story: Story) -> dict[Pile, Cards]:
    hands = [player.cards.get(HAND, ()) for player in story.players]
    rest = without(PACK, sum(hands, ()))
    if SLAM in story.calls and not hands[story.dealer]:
        ranks = SLAM_RANKS[story.rules.dealer_slam]
        tops = (tuple(Card(rank, suit) for rank in ranks) for suit in Suit)
        hands[story.dealer] = next((top for top in tops if not without(top, rest)), ())
        rest = without(rest, hands[story.dealer])
    spare, dealt = iter(Random(0).sample(rest, len(rest))), story.rules.spec.dealt
    layout = {
        (seat, Fate.KEPT): (*hand, *islice(spare, dealt - len(hand)))
        for seat, hand in enumerate(hands)
    }
    return layout | {(story.dealer, Fate.LEFT): tuple(spare)}


def nothing_fits(story: Story, trumps: Trumps) -> BadInput:
    """Names the first card after which no deal is left."""

    def fails(count: int) -> bool:
        return next(Placer(story, trumps, story.plays[:count], 0).layouts(), None) is None

    count = bisect_left(range(len(story.plays)), True, key=fails)
    if not count:
        return BadInput(Reason("notes-draws-misfit"))
    last = story.plays[count - 1]
    shown = [card for played in story.plays[:count] for card in played.cards]
    out = without(trumps.all(), (*shown, *story.held(LEARNER)))
    facts: dict[str, Fact] = {"card": last.move.card, "out": out, "buries": story.rules.buries}
    return line_fault(last.line, Reason("notes-nothing-fits", seat=last.seat + 1, **facts))


class _Replay:
    def __init__(self, story: Story, layout: dict[Pile, Cards]) -> None:
        self.story, self.layout = story, layout
        self.pack = self._pack()
        us, them = story.notes.score
        self.deals = [Deal.from_pack(self.pack, story.rules, story.dealer, (us, them))]
        self.moves: list[Move] = []
        self.guessed: set[int] = set()  # the seats with a pick that may have been another
        for number, move in story.auction:
            with at_line(number):
                self._make(move)
        self._exchange()
        for played in story.plays:
            with at_line(played.line):
                self._make(played.move)

    def _cards(self, seat: int, name: str) -> Cards:
        cards = sum((self.layout.get(pile, ()) for pile in piles_of(self.story, seat, name)), ())
        return self.story.players[seat].cards.get(name, cards)

    def _pack(self) -> Cards:
        story = self.story
        hands = [self._cards(seat, HAND) for seat in story.order]
        starts = range(0, story.rules.spec.dealt, PACKET)
        dealt = [card for at in starts for hand in hands for card in hand[at : at + PACKET]]
        drawn = (card for seat in story.order if story.trumps for card in self._cards(seat, DREW))
        return (*dealt, *without(drawn, dealt), *self.layout.get((story.dealer, Fate.LEFT), ()))

    def _make(self, move: Move) -> None:
        self.deals.append(self.deals[-1].play(move))
        self.moves.append(move)

    def _exchange(self) -> None:
        """As far as the notes go."""
        story, ours = self.story, self.story.players[LEARNER].cards
        shown = [c for played in story.plays if played.seat == LEARNER for c in played.cards]
        # Once we have played every card, they tell what we kept and drew.
        played_out = len(shown) >= story.rules.spec.hand_size and not without(
            self._cards(LEARNER, "played"), shown
        )
        while (deal := self.deals[-1]).phase in PICKS:
            seat, name = deal.turn, PICKS[deal.phase]
            noted = name in story.players[seat].cards
            forced = deal.phase is not Phase.ROB and deal.view(seat).selection.only is not None
            if seat == LEARNER and not (noted or forced or played_out):
                if story.plays:
                    raise _needs(story, name)
                return
            if deal.phase is not Phase.DISCARD and not (story.plays or self._draw_known()):
                return
            if not (noted or forced):
                self.guessed.add(seat)
            self._make(Pick(self._cards(seat, name)))
        if story.plays and DREW not in ours and without(self._cards(LEARNER, DREW), shown):
            raise _needs(story, DREW)

    def _draw_known(self) -> bool:
        robs = self.story.robber == LEARNER
        return robs or DREW in self.story.players[LEARNER].cards or not self._cards(LEARNER, DREW)

    def completion(self) -> Completion:
        story, end, rules = self.story, self.deals[-1], self.story.rules
        all_dealt = all(HAND in player.cards for player in story.players)
        free = rules.spec.free_discard or rules.extra_trumps == "discard" or rules.keep_non_trumps
        if end.over and all_dealt and not (free and self.guessed) and not story.blanks:
            return Completion(self.pack, tuple(self.deals), tuple(self.moves), whole=True)
        others = (player for seat, player in enumerate(story.players) if seat != LEARNER)
        draws = all(DREW in player.counts or DISCARDED in player.counts for player in others)
        stock = story.stock is not None or not end.stock
        discards = all(DISCARDED in story.players[seat].cards for seat in story.order[:-1])
        known: dict[str, Any] = {
            "draws_known": draws,
            "stock_known": stock,
            "discards_known": discards,
        }
        deals = tuple(
            RememberedDeal(**{f.name: getattr(deal, f.name) for f in fields(deal)}, **known)
            for deal in self.deals
        )
        picks = {at: deal for at, deal in enumerate(self.deals[:-1]) if deal.phase in PICKS}
        ours = {at for at, deal in picks.items() if deal.turn == LEARNER}
        pool = stock and (discards or not rules.rob_discards)
        blind = {at for at in ours if picks[at].phase is Phase.ROB and not pool}
        if LEARNER in self.guessed and free and story.robber == LEARNER:
            # A card that we robbed and then trimmed would leave no trace.
            blind = {at for at in ours if picks[at].phase is not Phase.DISCARD}
        gaps = [Reason("notes-without-draws")] * bool(story.plays and not draws)
        gaps += [Reason("notes-without-stock")] * bool(blind)
        made_up = frozenset(picks.keys() - ours)
        moves = tuple(self.moves)
        return Completion(self.pack, deals, moves, False, made_up, frozenset(blind), tuple(gaps))


def _needs(story: Story, name: str) -> BadInput:
    told = Reason("notes-need-ours", what=name, example=f"{name.replace('_', ' ')} 1:")
    return line_fault(story.plays[0].line, told)
