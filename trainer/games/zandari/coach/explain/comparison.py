"""Two moves side by side, and the cases that may set the better one apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import comb

from trainer.core.cards import JACK, PACK, Card, Cards, without
from trainer.core.reason import Either, Fact, Reason, Sum
from trainer.games.zandari.coach.explain.outlook import Hope, Outlook
from trainer.games.zandari.coach.kernels.inference import passed_up
from trainer.games.zandari.coach.kernels.masks import cards_in
from trainer.games.zandari.coach.weighing import Weighing
from trainer.games.zandari.playbook.preview import Preview, can_win, weight
from trainer.games.zandari.rules.captures import captures, number
from trainer.games.zandari.rules.deal import HAND_SIZE, Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

POINTS = {"small": SMALL_ONE, "big": BIG_ONE}
MOST_RANKS = 3  # named in one sentence
MOST_RIGHT = 4
CROWDED = 10  # cards on the table; more can have thousands of captures
DOUBTED = 0.35  # how likely a card is, beside others, once its holder has passed up its capture
UNNAMED = "better-in-the-long-run"


@dataclass(frozen=True)
class Case:
    """A fact that the player could see, told so that it reads as praise or as a correction."""

    rule: str
    told: Reason
    size: float  # a rough worth, only to rank the cases that bear on one prize
    hope: Hope | None = None  # what the sentence holds out, if it looks ahead


Cases = Iterator[Case]
Facts = dict[str, Fact]


def case(rule: str, kind: str, size: float, hope: Hope | None = None, /, **facts: Fact) -> Case:
    return Case(rule, Reason(f"zandari-fact-{kind}", **facts), size, hope)


@dataclass(frozen=True, eq=False)
class Comparison:
    weighing: Weighing
    good: Preview
    poor: Preview

    @classmethod
    def of(cls, view: View, weighing: Weighing, better: Move, poorer: Move) -> "Comparison":
        return cls(weighing, Preview(view, better), Preview(view, poorer))

    @property
    def view(self) -> View:
        return self.good.view

    @cached_property
    def gaps(self) -> dict[str, float]:
        return self.weighing.gaps(self.good.move, self.poor.move)

    @property
    def names(self) -> Facts:
        return {"good": played(self.good.move), "poor": played(self.poor.move)}

    @cached_property
    def unseen(self) -> Cards:
        return self.view.unseen

    @cached_property
    def jacks(self) -> Cards:
        """Those that are unseen."""
        return tuple(card for card in self.unseen if card.rank == JACK)

    @cached_property
    def shown(self) -> Cards:
        """What everyone saw go into an opponent's hand."""
        view = self.view
        ours = view.rules.side(view.seat)
        theirs = (cards for seat, cards in enumerate(view.shown) if view.rules.side(seat) != ours)
        return sum(theirs, ())

    @property
    def shown_jack(self) -> Card | None:
        return next((card for card in self.shown if card.rank == JACK), None)

    @cached_property
    def doubted(self) -> Cards:
        """Cards that could have captured when the next player laid one down in this hand."""
        position = self.weighing.position
        if not position.hidden[1]:
            return ()
        return cards_in(passed_up(position)[1] & position.unseen)

    @cached_property
    def right(self) -> list[Preview]:
        """The best few moves that are right. A fault that one of them shares is not the reason."""
        moves = self.weighing.advice.good[:MOST_RIGHT]
        return [Preview(self.view, move) for move in moves if move != self.poor.move]

    @cached_property
    def outlooks(self) -> tuple[Outlook, Outlook]:
        """After the better move, and after the poorer."""
        position = self.weighing.position
        return Outlook(position, self.good.move), Outlook(position, self.poor.move)

    def bears_out(self, found: Case) -> bool:
        return found.hope is None or found.hope(*self.outlooks)

    @property
    def cards_are_moot(self) -> bool:
        """Whether some side has most cards already, counting the poorer move's."""
        view = self.view
        ours = len(view.piles[view.rules.side(view.seat)]) + len(self.poor.won)
        return 2 * max(ours, *map(len, view.piles)) > len(PACK)

    def replies(self, after: Preview) -> list[Move]:
        """What each rank but the jack could take next, the heaviest first."""
        by_rank = {card.rank: card for card in after.threats}.values()
        found = (best_capture(after, card) for card in by_rank)
        return sorted(filter(None, found), key=lambda reply: -weight(reply.takes))

    def takers(self, after: Preview, *wanted: Card) -> Cards:
        """The unseen cards, jacks too, that could take any of these; by default, any at all."""
        table, rules = after.table, self.view.rules
        one_each = {card.rank: card for card in self.unseen}.values()
        ranks = {
            card.rank
            for card in one_each
            if any(can_win(card, lying, table, rules) for lying in wanted or table)
        }
        return tuple(card for card in self.unseen if card.rank in ranks)

    def is_safe_from_shown(self, after: Preview, *wanted: Card) -> bool:
        """Whether a count of the unseen cards tells the whole danger to these."""
        table, rules = after.table, self.view.rules
        return not any(can_win(card, one, table, rules) for card in self.shown for one in wanted)

    @property
    def capture_stays(self) -> bool:
        """Whether the poorer move's capture is still there after the better move.

        A jack's does not count, and nor does one that a card shown in their hand could spoil.
        """
        good, poor = self.good, self.poor
        if not poor.takes or poor.card.rank == JACK or poor.card == good.card:
            return False
        return not without(poor.takes, good.table) and self.is_safe_from_shown(good, *poor.takes)

    def risk(self, cards: Cards) -> float:
        """Roughly the chance that the next player holds one of these cards."""
        view = self.view
        seat = (view.seat + 1) % view.rules.players
        if set(cards) & set(view.shown[seat]):
            return 1.0
        share = self.likely(cards) / max(self.likely(self.unseen), 1)
        return float(1 - (1 - min(share, 1)) ** (view.hand_sizes[seat] or HAND_SIZE))

    def survives(self, *wanted: Card) -> float:
        """Roughly the chance that these are still there next turn, after the better move."""
        return 1 - 0.8 * self.risk(self.takers(self.good, *wanted))

    def held_by_them(self, cards: Cards) -> float:
        """The chance that an opponent holds one of these, by counting alone."""
        view, side = self.view, self.view.rules.side
        if set(cards) & set(self.shown):
            return 1.0
        sizes = (n for seat, n in enumerate(view.hand_sizes) if side(seat) != side(view.seat))
        hidden, unseen = sum(sizes) - len(self.shown), len(self.unseen)
        return 1 - comb(unseen - len(cards), hidden) / comb(unseen, hidden)

    def likely(self, cards: Cards) -> float:
        return sum(DOUBTED if card in self.doubted else 1 for card in cards)


def heaviest(
    table: Cards, card: Card, rules: ZandariRules, wanted: Card | None = None
) -> Move | None:
    """A card's heaviest capture. On a crowded table it is sought one set at a time."""
    if len(table) > CROWDED:
        rules = rules.model_copy(update={"multiple_captures": False})
    ways = [takes for takes in captures(table, card, rules) if wanted in (None, card, *takes)]
    return Move(card, max(ways, key=weight)) if ways else None


def best_capture(after: Preview, card: Card, wanted: Card | None = None) -> Move | None:
    return heaviest(after.table, card, after.view.rules, wanted)


def haul_weight(move: Move | None) -> int:
    return weight((move.card, *move.takes)) if move and move.takes else 0


def played(move: Move) -> Fact:
    """A move, to follow the word "after"."""
    if not move.takes:
        return move.card
    return Reason("zandari-part-capture", card=move.card, takes=taken(move))


def ordered(move: Move) -> Reason:
    """A move as an order, such as "lay 7♥"."""
    takes = taken(move) if move.takes else ()
    return Reason("zandari-part-order", card=move.card, takes=takes, lays=not move.takes)


def listed(move: Move) -> Fact:
    """What a move takes, as a sum where it is one."""
    is_sum = sum(map(number, move.takes)) == number(move.card) > 0
    return Sum(move.takes) if is_sum else move.takes


def taken(move: Move) -> Fact:
    """As `listed`, but a count where a list would be long."""
    cards, most = listed(move), 2 if move.card.rank == JACK else 4
    return cards if isinstance(cards, Sum) or len(move.takes) <= most else counted(move.takes)


def swept(cards: Cards) -> Fact:
    return cards if len(cards) == 1 else counted(cards)


def counted(cards: Cards) -> Reason:
    return Reason("zandari-part-count", cards=len(cards), clubs=clubs(cards))


def ranks_of(cards: Cards) -> Either:
    ranks = sorted({card.rank for card in cards})
    return Either(tuple(Reason("zandari-coach-rank", rank=rank) for rank in ranks))


def prize_named(prize: str) -> Fact:
    return POINTS.get(prize) or Reason("zandari-coach-prize", prize=prize)
