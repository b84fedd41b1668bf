"""Moves, piles and hands as the table shows them. Needs no kernel."""

from trainer.core.cards import Cards, among
from trainer.core.reason import Reason
from trainer.core.scene import Seat
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs


def side_names(sides: int) -> tuple[str, ...]:
    return ("us", "left", "right") if sides == 3 else ("us", "them")


def seat_name(step: int, players: int) -> str:
    """A seat by its distance clockwise from ours, as the messages select it."""
    if not step or players == 2:
        return "them" if step else "us"
    if step in (1, players - 1):
        return "left" if step == 1 else "right"
    return "opponent" if step % 2 else "partner" if players == 4 else "teammate"


def pile_told(pile: Cards, whose: str) -> Reason:
    held = among((SMALL_ONE, BIG_ONE), pile)
    name = "zandari-coach-pile-with" if held else "zandari-coach-pile"
    return Reason(name, whose=whose, cards=len(pile), clubs=clubs(pile), held=held)


def tenths(value: float) -> float:
    """A whole number becomes an int, which a message can choose its plural by."""
    rounded = round(float(value), 1)
    return int(rounded) if rounded.is_integer() else rounded


def move_told(move: Move) -> Reason:
    """Such as "take 3♠ and 4♦ with 7♥"."""
    return Reason("zandari-coach-move", card=move.card, takes=move.takes, count=len(move.takes))


def short_move_told(move: Move) -> Reason:
    """Such as "7♥ takes 3♠ and 4♦", to label a figure."""
    return Reason("zandari-coach-move-short", **move_told(move).facts)


def step_told(move: Move, whose: str) -> Reason:
    name = "zandari-coach-step-takes" if move.takes else "zandari-coach-step-stays"
    return Reason(name, whose=whose, card=move.card, takes=move.takes)


def score_told(points: tuple[int, ...]) -> Reason:
    return Reason("zandari-coach-score", ours=points[0], theirs=points[1:])


def seat_label(place: int, players: int) -> Reason:
    """A seat by its distance clockwise from the learner's."""
    if players == 2 or not place:
        return Reason("zandari-seat", seat="opponent" if place else "you")
    if players <= 4:
        name = "left" if place == 1 else "right" if place == players - 1 else "across"
        return Reason("zandari-seat", seat=name)
    return Reason("zandari-seat-number", number=place + 1)


def open_seats(hands: tuple[Cards, ...], sides: int) -> tuple[Seat, ...]:
    """With the others' cards face up. Ours lie in a row of their own."""
    return tuple(
        Seat(seat_label(place, len(hands)), place % sides == 0, cards=hand if place else ())
        for place, hand in enumerate(hands)
    )
