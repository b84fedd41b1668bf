"""What Pedro's questions share: seats round the table, field types and limits."""

from collections.abc import Sequence
from typing import Annotated, Generic

from pydantic import PlainValidator

from trainer.core.answering import check_count
from trainer.core.cards import Cards, without
from trainer.core.fields import SuitField, refuse_repeats
from trainer.core.question import Answer, Question, Slot
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Row, Seat, Tap
from trainer.games.pedro.rules.bidding import (
    SEATS,
    Call,
    all_calls,
    read_call,
    read_calls,
    told_call,
)
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps, by_suit

MOST_TRUMPS = 14
SEAT_NAMES = ("you", "left", "partner", "right")
HAND = Reason("row-hand")
TRUMP_SLOT = Slot("trump", "suit", "trump")

CallField = Annotated[Call, PlainValidator(read_call)]
CallsField = Annotated[tuple[Call, ...], PlainValidator(read_calls)]


class WithTrumps(Question[Answer], Generic[Answer]):
    """A question asked once trumps are named."""

    rules: PedroRules
    trump: SuitField

    @property
    def trumps(self) -> Trumps:
        return Trumps(self.trump, self.rules)

    def hand_row(self, hand: Cards, tap: Tap = "no") -> Row:
        # Sorted by printed suit: putting the off-five with the trumps would give answers away.
        return Row(HAND, by_suit(hand), "hand", tap)


def seat_label(place: int) -> Reason:
    """A seat by its distance clockwise from the learner's."""
    return Reason("pedro-seat", seat=SEAT_NAMES[place % SEATS])


def auction_seats(calls: Sequence[Call], dealer: int | None = None) -> tuple[Seat, ...]:
    """The table after these calls. Unless `dealer` says otherwise, the learner speaks next."""
    if dealer is None:
        dealer = SEATS - 1 - len(calls)
    said = {(dealer + 1 + n) % SEATS: told_call(call) for n, call in enumerate(calls)}
    return tuple(
        Seat(
            seat_label(place),
            ours=place % 2 == 0,
            call=said.get(place),
            notes=(Reason("seat-dealer"),) if place == dealer else (),
        )
        for place in range(SEATS)
    )


def trick_seats(trick: Cards, hands: Sequence[Cards] = ()) -> tuple[Seat, ...]:
    """The table with the learner next to play, or as leader of a whole trick.

    `hands`, the learner's first, opens the others' cards.
    """
    leader = -len(trick) % SEATS
    played = {(leader + n) % SEATS: card for n, card in enumerate(trick)}
    return tuple(
        Seat(
            seat_label(place),
            ours=place % 2 == 0,
            played=played.get(place),
            notes=(Reason("seat-led"),) if trick and place == leader else (),
            cards=hands[place] if hands and place else (),
            turn=place == 0 and len(trick) < SEATS,
        )
        for place in range(SEATS)
    )


def check_to_play(hand: Cards, trick: Cards, rules: PedroRules) -> None:
    """Raises BadInput unless someone could hold this hand with this trick to play to."""
    check_count(hand, "hand", MOST_TRUMPS if rules.buries else rules.spec.hand_size)
    if len(trick) >= SEATS:
        raise BadInput(Reason("trick-is-full", count=len(trick)), "trick")
    refuse_repeats(hand, trick)


def oversized_caveats(hand: Cards, trumps: Trumps) -> Reasons:
    """Says so if nobody could come to the first trick with this many cards."""
    size, others = trumps.rules.spec.hand_size, without(hand, trumps.among(hand))
    if len(hand) > size and others:
        return (Reason("no-deal-gives-hand", held=len(hand), size=size, cards=by_suit(others)),)
    return ()


def calls_slot(rules: PedroRules) -> Slot:
    return Slot("bids", "choices", "bids", values=all_calls(rules), most=SEATS - 1)
