"""Finds ways to deal a hand of Pedro that fit its Story.

Once it is settled how many cards each seat kept and drew, the deck's 52 places each allow some
cards, and a deal is a perfect matching of cards to places. Sets of cards are bit masks.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice, product
from random import Random

from trainer.core.cards import PACK, Card, Cards, among, shuffled, without
from trainer.games.pedro.play.story import DISCARDED, DREW, HAND, TOOK_BACK, TRIMMED, Played, Story
from trainer.games.pedro.rules.bidding import SEATS, SLAM
from trainer.games.pedro.rules.options import SLAM_RANKS
from trainer.games.pedro.rules.trumps import Trumps

_MOST_PLANS = 5_000  # a bound on the work for notes that nothing fits
_ALL = (1 << len(PACK)) - 1
_USUALLY_KEPT = 2.6


class Fate(Enum):
    KEPT = auto()
    KEPT_TRIMMED = auto()
    THROWN = auto()
    TAKEN_BACK = auto()
    THROWN_ROBBED = auto()
    DRAWN = auto()  # or robbed from the stock
    DRAWN_TRIMMED = auto()
    LEFT = auto()  # in the stock, which counts as the dealer's


Pile = tuple[int, Fate]  # with the seat that was first given its cards
Plan = dict[Pile, tuple[int, int]]  # how many cards, and which are allowed
_THROWN = (Fate.THROWN, Fate.TAKEN_BACK, Fate.THROWN_ROBBED)
_FATES = {
    HAND: (Fate.KEPT, Fate.KEPT_TRIMMED, *_THROWN),
    DISCARDED: _THROWN,
    DREW: (Fate.DRAWN, Fate.DRAWN_TRIMMED),
    TOOK_BACK: (Fate.TAKEN_BACK,),
    TRIMMED: (Fate.KEPT_TRIMMED, Fate.DRAWN_TRIMMED),
    "played": (Fate.KEPT, Fate.TAKEN_BACK, Fate.DRAWN),
}


def piles_of(story: Story, seat: int, name: str) -> list[Pile]:
    """Where the cards of that seat's line lie."""
    piles = [(seat, fate) for fate in _FATES[name]]
    if seat == story.robber and name in (DREW, "played"):
        piles += [(other, Fate.THROWN_ROBBED) for other in story.order[:-1]]
    return piles


def _returned(story: Story) -> Cards:
    """Discards that the dealer robbed and then trimmed, which is as if they had stayed put."""
    dealers = story.players[story.dealer].cards
    both = among(dealers.get(DREW, ()), dealers.get(TRIMMED, ()))
    if not story.rules.rob_discards:
        return ()
    if story.stock is not None:
        return without(both, story.stock)
    others = (story.players[seat].cards for seat in story.order[:-1])
    return among(both, (card for lines in others for cards in lines.values() for card in cards))


class Placer:
    def __init__(self, story: Story, trumps: Trumps, plays: Sequence[Played], seed: int) -> None:
        self._story, self._rules, self._spec = story, story.rules, story.rules.spec
        self._cards = shuffled(Random(seed))
        self._bits = {card: 1 << at for at, card in enumerate(self._cards)}
        self._trumps = self._mask(trumps.all())
        self._points = self._mask(trumps.point_cards(PACK))
        self._buried = {one.seat: len(one.move.buried) for one in plays if one.first_trick}
        self._allowed = dict.fromkeys(product(range(SEATS), Fate), _ALL)
        never_thrown = self._points if self._spec.free_discard else self._trumps
        self._returned = _returned(story)
        self._confine(self._returned, [(seat, Fate.THROWN) for seat in story.order[:-1]])
        for seat, player in enumerate(story.players):
            for name, noted in player.cards.items():
                cards = without(noted, self._returned) if seat == story.robber else noted
                self._confine(cards, piles_of(story, seat, name), only=True)
            self._heed_plays(seat, [one for one in plays if one.seat == seat])
            self._limit([(seat, fate) for fate in _THROWN], ~never_thrown)
            self._limit(piles_of(story, seat, TRIMMED), ~self._points)
        left = (story.dealer, Fate.LEFT)
        if story.robber is not None:
            self._limit([left], ~never_thrown)
        if story.stock is not None:
            self._confine(story.stock, [left, *((story.dealer, fate) for fate in _FATES[DREW])])
            self._limit([left], self._mask(story.stock))
        if SLAM in story.calls:
            needed = [Card(rank, trumps.suit) for rank in SLAM_RANKS[self._rules.dealer_slam]]
            self._confine(needed, piles_of(story, story.dealer, HAND))

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum(self._bits[card] for card in set(cards))

    def _limit(self, piles: Iterable[Pile], mask: int) -> None:
        for pile in piles:
            self._allowed[pile] &= mask

    def _confine(self, cards: Iterable[Card], piles: list[Pile], only: bool = False) -> None:
        """These cards lie in these piles; with `only`, no others do."""
        mask = self._mask(cards)
        self._limit((pile for pile in self._allowed if pile not in piles), ~mask)
        self._limit(piles, mask if only else _ALL)

    def _heed_plays(self, seat: int, plays: list[Played]) -> None:
        piles, shown = piles_of(self._story, seat, "played"), [c for p in plays for c in p.cards]
        self._confine(shown, piles, only=len(plays) == self._spec.hand_size)
        # A play says nothing of a card that was gone by then, as a forgotten one may have been.
        turns = {at for at, turn in enumerate(self._story.turns) if turn.seat == seat}
        until = min(turns - {played.place for played in plays}, default=len(PACK))
        barred = (card for p in plays if p.place < until for card in self._story.barred(p))
        self._limit(piles, self._mask(shown) | ~self._mask(barred))

    def layouts(self) -> Iterator[dict[Pile, Cards]]:
        stock = len(PACK) - SEATS * self._spec.dealt
        for plan in islice(self._plans(self._story.order, stock, {}), _MOST_PLANS):
            places = [(pile, mask) for pile, (count, mask) in plan.items() for _ in range(count)]
            if (matched := _matching([mask for _, mask in places])) is not None:
                layout: dict[Pile, Cards] = defaultdict(tuple)
                for bit, place in matched.items():
                    layout[places[place][0]] += (self._cards[bit.bit_length() - 1],)
                yield layout

    def _plans(self, seats: list[int], stock: int, plan: Plan) -> Iterator[Plan]:
        """The likelier first."""
        if not seats:
            left = (self._story.dealer, Fate.LEFT)
            yield plan | {left: (stock, self._allowed[left])}
            return
        seat, spec = seats[0], self._spec
        for kept, drawn in self._counts(seat, stock):
            for robbed in self._robbed_discards(seat, drawn, stock, plan):
                from_stock = drawn - sum(robbed.values())
                changed = plan.copy()
                for other, count in robbed.items():
                    thrown, mask = plan[other, Fate.THROWN]
                    pile = (other, Fate.THROWN_ROBBED)
                    changed[other, Fate.THROWN] = (thrown - count, mask)
                    changed[pile] = (count, self._allowed[pile])
                surplus = seat == self._story.robber and drawn > max(0, spec.hand_size - kept)
                for own in self._own_piles(seat, kept, drawn, from_stock, surplus):
                    yield from self._plans(seats[1:], stock - from_stock, changed | own)

    def _counts(self, seat: int, stock: int) -> list[tuple[int, int]]:
        """How many cards the seat may have kept, and drawn."""
        story, spec, noted = self._story, self._spec, self._story.players[seat].counts
        pool = len(PACK) if self._rules.rob_discards else stock
        found, returned = [], len(self._returned) * (seat == story.robber)
        for kept in range(spec.dealt + 1) if story.discards(seat) else [spec.dealt]:
            due = max(0, spec.hand_size - kept)
            draws: Iterable[int] = [min(due, stock)]
            if seat == story.robber:
                draws = range(min(due, pool), min(pool, self._trumps.bit_count()) + 1)
            if noted.get(DISCARDED, spec.dealt - kept) == spec.dealt - kept:
                found += [
                    (kept, drawn) for drawn in draws if noted.get(DREW, drawn) == drawn + returned
                ]
        return sorted(
            found, key=lambda n: (abs(sum(n) - spec.hand_size), abs(n[0] - _USUALLY_KEPT))
        )

    def _robbed_discards(
        self, seat: int, drawn: int, stock: int, plan: Plan
    ) -> list[dict[int, int]]:
        """How many of the seat's new cards may come from each other seat's discards."""
        if seat != self._story.robber or not self._rules.rob_discards:
            return [{}]
        others, spans = self._story.order[:-1], []
        for other in others:
            pile = (other, Fate.THROWN_ROBBED)
            elsewhere = 0
            for place, mask in self._allowed.items():
                elsewhere |= mask * (place != pile)
            least = (self._allowed[pile] & ~elsewhere).bit_count()
            most = min(plan[other, Fate.THROWN][0], self._allowed[pile].bit_count(), drawn)
            spans.append(range(least, most + 1))
        ways = (way for way in product(*spans) if drawn - stock <= sum(way) <= drawn)
        return [dict(zip(others, way, strict=True)) for way in sorted(ways, key=sum)]

    def _own_piles(
        self, seat: int, kept: int, drawn: int, from_stock: int, surplus: bool
    ) -> Iterator[Plan]:
        """`surplus` if the dealer robbed more than the hand had room for."""
        rules, spec, trumps = self._rules, self._spec, self._trumps
        back, extra = max(0, spec.hand_size - kept - drawn), max(0, kept + drawn - spec.hand_size)
        any_kept = spec.free_discard or (rules.keep_non_trumps and kept <= spec.hand_size)
        keeps = _ALL if any_kept else trumps
        draws = trumps if surplus and not spec.free_discard else _ALL
        # How many cards are trimmed, which may be, and which may stay. A trump goes only last.
        ways = [(extra, _ALL if spec.free_discard else ~trumps, _ALL)]
        if rules.buries:
            ways += [(count, ~trumps, trumps) for count in range(extra)]
        elif extra and not spec.free_discard:
            ways.append((extra, _ALL, trumps))
        for trimmed, trims, stays in ways:
            if self._buried.get(seat, extra - trimmed) != extra - trimmed:
                continue
            for late in range(max(0, trimmed - kept), min(trimmed, from_stock) + 1):
                piles = {
                    Fate.KEPT: (kept - trimmed + late, keeps & stays),
                    Fate.KEPT_TRIMMED: (trimmed - late, keeps & trims),
                    Fate.THROWN: (spec.dealt - kept - back, _ALL),
                    Fate.TAKEN_BACK: (back, _ALL),
                    Fate.DRAWN: (from_stock - late, draws & stays),
                    Fate.DRAWN_TRIMMED: (late, draws & trims),
                }
                plan = {
                    (seat, fate): (count, mask & self._allowed[seat, fate])
                    for fate, (count, mask) in piles.items()
                }
                # Some of what is thrown may yet be robbed.
                counted = (entry for (_, fate), entry in plan.items() if fate is not Fate.THROWN)
                if all(count <= mask.bit_count() for count, mask in counted):
                    yield plan


def _matching(places: list[int]) -> dict[int, int] | None:
    """A place for each card's bit, by augmenting paths; None if some place must stay empty."""
    matched: dict[int, int] = {}
    free = untried = _ALL

    def fill(place: int) -> bool:
        nonlocal free, untried
        if open_ := places[place] & free:
            bit = open_ & -open_
            matched[bit], free = place, free ^ bit
            return True
        while taken := places[place] & untried:
            bit = taken & -taken
            untried ^= bit
            if fill(matched[bit]):
                matched[bit] = place
                return True
        return False

    for place in sorted(range(len(places)), key=lambda at: places[at].bit_count()):
        untried = _ALL
        if not fill(place):
            return None
    return matched
