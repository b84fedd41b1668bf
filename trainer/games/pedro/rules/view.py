"""What one seat can know of a hand, and the moves that this allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from trainer.core.cards import Cards, Suit, without
from trainer.core.reason import Reason
from trainer.games.pedro.rules import bidding, exchange, tricks
from trainer.games.pedro.rules.bidding import SEATS, Call
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import Trick
from trainer.games.pedro.rules.trumps import Trumps


class Phase(StrEnum):
    BID = "bid"
    NAME = "name"
    DISCARD = "discard"
    TAKE_BACK = "take-back"
    ROB = "rob"
    TRIM = "trim"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class Public:
    """What everyone at the table knows. Seats count clockwise; a seat's side is `seat % 2`."""

    rules: PedroRules
    dealer: int
    score: tuple[int, int] = (0, 0)  # by side, before this hand
    phase: Phase = Phase.BID
    turn: int
    calls: tuple[Call, ...] = ()  # from the dealer's left
    trump: Suit | None = None
    discarded: tuple[int, ...] = (0,) * SEATS  # how many each seat threw before the draw
    drawn: tuple[int, ...] = (0,) * SEATS  # how many each seat drew or robbed
    tricks: tuple[Trick, ...] = ()  # finished
    trick: Trick | None = None  # under way

    @property
    def trumps(self) -> Trumps:
        assert self.trump is not None
        return Trumps(self.trump, self.rules)

    @property
    def bidder(self) -> int | None:
        """The seat with the highest bid so far."""
        place = bidding.highest(self.calls)
        return None if place is None else (self.dealer + 1 + place) % SEATS

    @property
    def bid(self) -> Call:
        return max(self.calls, key=bidding.height, default=bidding.PASS)

    @property
    def trick_cards(self) -> Cards:
        return self.trick.cards if self.trick else ()


@dataclass(frozen=True, kw_only=True)
class View(Public):
    """It holds no hidden card, so advice cannot peek."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    discards: Cards = ()  # our own
    stock: Cards = ()  # for a dealer who has looked: what is, or was left, in the stock
    others_discards: Cards = ()  # likewise, under `rob_discards`

    @property
    def selection(self) -> exchange.Selection:
        """The choice of cards that is due, in the phases that have one."""
        if self.phase is Phase.ROB:
            return exchange.robbing(self.hand, self.stock, self.others_discards, self.trumps)
        if self.phase is Phase.TAKE_BACK:
            return exchange.taking_back(self.hand, self.discards, self.trumps)
        choose = exchange.trimming if self.phase is Phase.TRIM else exchange.discarding
        return choose(self.hand, self.trumps)

    def moves(self) -> Iterator[Move]:
        """The legal moves of the seat whose turn it is."""
        if self.phase is Phase.BID:
            yield from map(Bid, bidding.legal_calls(self.calls, self.hand, self.rules))
        elif self.phase is Phase.NAME:
            yield from (Name(suit) for suit in Suit if not self.fault(Name(suit)))
        elif self.phase is Phase.PLAY:
            hand, trumps = self.hand, self.trumps
            for card in tricks.legal_cards(hand, self.trick_cards, trumps):
                blanks = without(hand, (card, *trumps.point_cards(hand)))
                for buried in combinations(blanks, tricks.to_bury(hand, trumps)):
                    yield Play(card, buried)
        elif self.phase is not Phase.OVER:
            yield from map(Pick, self.selection)

    def fault(self, move: Move) -> Reason | None:
        match move, self.phase:
            case Bid(call), Phase.BID:
                return bidding.call_fault(self.calls, call, self.hand, self.rules)
            case Name(suit), Phase.NAME:
                return bidding.naming_fault(self.bid, suit, self.hand, self.rules)
            case Pick(cards), Phase.DISCARD | Phase.TAKE_BACK | Phase.ROB | Phase.TRIM:
                return self.selection.fault(cards)
            case Play(card, buried), Phase.PLAY:
                hand, trumps = self.hand, self.trumps
                return tricks.card_fault(
                    hand, self.trick_cards, card, trumps
                ) or tricks.burial_fault(hand, card, buried, trumps)
        return Reason("wrong-phase", phase=self.phase.value)
