"""A hand of Pedro as the learner sees it."""

from collections.abc import Iterator

from trainer.core.cards import Cards
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.core.scene import Prop, Row, Scene, Seat, race
from trainer.games.pedro.questions.layout import HAND, seat_label
from trainer.games.pedro.rules.bidding import SEATS, told_call
from trainer.games.pedro.rules.counting import piles_won, points_taken
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase, Public, View

AUCTION = (Phase.BID, Phase.NAME)
_ASIDE = ("play-score", "play-pedro-contract")  # after the auction; the bidder's seat has the bid


def in_order(cards: Cards, hand: Public) -> Cards:
    return hand.trumps.sorted(cards) if hand.trump else by_suit(cards)


def table_scene(view: View, prompt: Reason) -> Scene:
    """Drawn from the learner's view, so it cannot hold a hidden card."""
    rows = (Row(HAND, in_order(view.hand, view), "hand"),)
    seats = tuple(_seat(view, seat) for seat in range(SEATS))
    facts, notes = tuple(_facts(view)), [note for seat in seats for note in seat.notes]
    props = (
        *(race(fact, view.score, view.rules.target) for fact in facts if fact.id == "play-score"),
        *(Prop(note, "chip") for note in notes if note.id == "pedro-seat-bid"),
    )
    shown = (*view.hand, *(seat.played for seat in seats if seat.played))
    off_five = tuple(filter(view.trumps.is_off_five, shown)) if view.trump else ()
    aside = tuple(fact for fact in facts if fact.id in _ASIDE and view.phase not in AUCTION)
    aside += (Reason("seat-dealer"),) if view.phase is Phase.PLAY else ()
    return Scene(
        prompt, rows, seats, view.trump, facts, props=props, aside=aside, off_trumps=off_five
    )


def _seat(view: View, seat: int) -> Seat:
    played, call = None, None
    if view.phase in AUCTION and (spoke := (seat - view.dealer - 1) % SEATS) < len(view.calls):
        call = told_call(view.calls[spoke])
    trick = view.trick
    if trick and (place := (seat - trick.leader) % SEATS) < len(trick.cards):
        played = trick.cards[place]
    return Seat(
        seat_label(seat),
        ours=seat % 2 == LEARNER,
        played=played,
        call=call,
        notes=tuple(_notes(view, seat)),
        hidden=view.hand_sizes[seat] if seat != LEARNER else 0,
        turn=seat == view.turn and _awaits_a_move(view),
    )


def _awaits_a_move(view: View) -> bool:
    """A full trick is shown for a moment before its winner leads."""
    return view.phase is not Phase.OVER and len(view.trick_cards) < SEATS


def _notes(view: View, seat: int) -> Iterator[Reason]:
    if seat == view.dealer:
        yield Reason("seat-dealer")
    if view.phase in AUCTION:
        return
    if seat == view.bidder:
        yield Reason("pedro-seat-bid", bid=view.bid)
    if view.drawn and view.phase is not Phase.DISCARD:
        if seat != view.dealer or not view.rules.spec.robbing:
            yield Reason("seat-drew", count=view.drawn[seat])
        elif view.drawn[seat] or view.phase is Phase.PLAY:
            yield Reason("play-pedro-robbed", count=view.drawn[seat])
    # Buried cards lie face up, but only in the first trick.
    trick = view.trick
    if trick and any(under := trick.buried[(seat - trick.leader) % SEATS :][:1]):
        yield Reason("play-pedro-buried", cards=under[0])


def _facts(view: View) -> Iterator[Reason]:
    if view.phase is not Phase.BID and view.bidder is not None:
        yield Reason("play-pedro-contract", ours=view.bidder % 2 == LEARNER, bid=view.bid)
    yield Reason("play-score", us=view.score[0], them=view.score[1], target=view.rules.target)
    if view.phase is Phase.PLAY and view.rules.spec.counting != "high-low":
        us, them = points_taken(piles_won(view.tricks, view.trumps), view.trumps)
        yield Reason("play-pedro-taken", us=us, them=them)
