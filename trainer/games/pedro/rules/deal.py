"""One hand of Pedro, from the shuffle to the last trick."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from random import Random

from trainer.core.cards import Cards, put, shuffled, without
from trainer.core.reason import Illegal, Reason
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.counting import piles_won, points_taken
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair, Result, score_hand
from trainer.games.pedro.rules.tricks import Trick
from trainer.games.pedro.rules.view import Phase, Public, View

PACKET = 3
_PUBLIC = [field.name for field in fields(Public)]


@dataclass(frozen=True, kw_only=True)
class Deal(Public):
    """Every seat discards, and a robbing dealer robs, by a move, even with only one to make."""

    hands: tuple[Cards, ...]
    stock: Cards  # top first
    discards: tuple[Cards, ...] = ((),) * SEATS
    robbed: bool = False
    plays: tuple[tuple[int, Move], ...] = ()

    @classmethod
    def shuffled(
        cls, rules: PedroRules, rng: Random, dealer: int = 0, score: Pair = (0, 0)
    ) -> "Deal":
        return cls.from_pack(shuffled(rng), rules, dealer, score)

    @classmethod
    def from_pack(
        cls, pack: Cards, rules: PedroRules, dealer: int = 0, score: Pair = (0, 0)
    ) -> "Deal":
        hands: tuple[Cards, ...] = ((),) * SEATS
        while due := min(PACKET, rules.spec.dealt - len(hands[dealer])):
            for seat in _from_left(dealer):
                hands, pack = put(hands, seat, hands[seat] + pack[:due]), pack[due:]
        first = (dealer + 1) % SEATS
        return cls(rules=rules, dealer=dealer, score=score, turn=first, hands=hands, stock=pack)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def taken(self) -> Pair:
        """Card points by side. High, low and game are settled only when the hand is over."""
        return points_taken(piles_won(self.tricks, self.trumps), self.trumps)

    @property
    def result(self) -> Result:
        """The finished hand's score, as (bidders, defenders)."""
        assert self.bidder is not None
        side = self.bidder % 2
        return score_hand(facing(self.score, side), self.bid, facing(self.taken, side), self.rules)

    def view(self, seat: int) -> View:
        looked = seat == self.dealer and (self.robbed or self.phase is Phase.ROB)
        others = [self.discards[other] for other in _from_left(self.dealer)[:-1]]
        return View(
            **{name: getattr(self, name) for name in _PUBLIC},
            seat=seat,
            hand=self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            discards=self.discards[seat],
            stock=tuple(sorted(self.stock)) if looked else (),
            # Sorted, since the dealer does not learn who threw what.
            others_discards=tuple(sorted(sum(others, ())))
            if looked and self.rules.rob_discards
            else (),
        )

    def moves(self) -> Iterator[Move]:
        return self.view(self.turn).moves()

    def fault(self, move: Move) -> Reason | None:
        return self.view(self.turn).fault(move)

    def play(self, move: Move) -> "Deal":
        """The hand after this move. Raises Illegal with the rule that it breaks."""
        if fault := self.fault(move):
            raise Illegal(fault)
        deal = replace(self, plays=(*self.plays, (self.turn, move)))
        match move:
            case Bid(call):
                deal = replace(deal, calls=(*self.calls, call), turn=(self.turn + 1) % SEATS)
                return deal if len(deal.calls) < SEATS else deal._due(Phase.NAME, deal.bidder)
            case Name(suit):
                return replace(deal, trump=suit)._due(Phase.DISCARD, self.dealer + 1)
            case Pick(cards) if self.phase in (Phase.DISCARD, Phase.TRIM):
                return deal._discard(cards)
            case Pick(cards):
                return deal._take(cards)
            case Play():
                return deal._play(move)

    def _due(self, phase: Phase, seat: int | None) -> "Deal":
        assert seat is not None
        return replace(self, phase=phase, turn=seat % SEATS)

    def _discard(self, cards: Cards) -> "Deal":
        seat = self.turn
        deal = replace(
            self,
            hands=put(self.hands, seat, without(self.hands[seat], cards)),
            discards=put(self.discards, seat, self.discards[seat] + cards),
        )
        if self.phase is Phase.TRIM:
            return deal._settled()
        deal = replace(deal, discarded=put(self.discarded, seat, len(cards)))
        # Where any card may be discarded, the dealer picks first and discards afterwards.
        last = (self.dealer - self.rules.spec.free_discard) % SEATS
        return deal._refilled() if seat == last else deal._due(Phase.DISCARD, seat + 1)

    def _refilled(self) -> "Deal":
        hands, stock, drawn = self.hands, self.stock, self.drawn
        for seat in _from_left(self.dealer)[: SEATS - self.rules.spec.robbing]:
            new = stock[: max(0, self.rules.spec.hand_size - len(hands[seat]))]
            hands, stock = put(hands, seat, hands[seat] + new), stock[len(new) :]
            drawn = put(drawn, seat, len(new))
        return replace(self, hands=hands, stock=stock, drawn=drawn)._settled()

    def _take(self, cards: Cards) -> "Deal":
        seat, robbing = self.turn, self.phase is Phase.ROB
        return replace(
            self,
            hands=put(self.hands, seat, self.hands[seat] + cards),
            stock=without(self.stock, cards),
            discards=tuple(without(pile, cards) for pile in self.discards),
            drawn=put(self.drawn, seat, len(cards)) if robbing else self.drawn,
            robbed=self.robbed or robbing,
        )._settled()

    def _settled(self) -> "Deal":
        """Moves on to whoever must still adjust their hand, or else to the first lead."""
        spec = self.rules.spec
        for seat in _from_left(self.dealer):
            hand = self.hands[seat]
            if seat == self.dealer and spec.robbing and not self.robbed:
                rob = self._due(Phase.ROB, seat)
                if rob.view(seat).selection.pool:
                    return rob
            if len(hand) < spec.hand_size:
                return self._due(Phase.TAKE_BACK, seat)
            all_buriable = self.rules.buries and self.trumps.among(hand) == hand
            if len(hand) > spec.hand_size and not all_buriable:
                return self._due(Phase.TRIM, seat)
        deal = self._due(Phase.PLAY, self.bidder)
        return replace(deal, trick=Trick(deal.turn))

    def _play(self, move: Play) -> "Deal":
        assert self.trick is not None
        seat, old = self.turn, self.trick
        trick = Trick(old.leader, (*old.cards, move.card), (*old.buried, move.buried))
        hands = put(self.hands, seat, without(self.hands[seat], (move.card, *move.buried)))
        if len(trick.cards) < SEATS:
            return replace(self, hands=hands, trick=trick, turn=(seat + 1) % SEATS)
        winner, going_on = trick.winner(self.trumps), any(hands)
        return replace(
            self,
            hands=hands,
            tricks=(*self.tricks, trick),
            trick=Trick(winner) if going_on else None,
            turn=winner,
            phase=Phase.PLAY if going_on else Phase.OVER,
        )


def facing(pair: Pair, side: int) -> Pair:
    """Turns a pair by side into (that side, the other), and back."""
    return pair[side], pair[1 - side]


def _from_left(dealer: int) -> list[int]:
    return [(dealer + step) % SEATS for step in range(1, SEATS + 1)]
