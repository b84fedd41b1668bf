"""Shows a line of play with the cards face up, one Scene a card."""

from collections.abc import Iterable, Iterator

from trainer.core.cards import Card, Cards, put, without
from trainer.core.reason import Reason
from trainer.core.scene import Row, Scene, Seat
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.tricks import trick_points, winning_card
from trainer.games.pedro.rules.trumps import Trumps

SEAT_NAMES = ("you", "left", "partner", "right")


def open_table(
    prompt: Reason, trumps: Trumps, hands: tuple[Cards, ...], played: dict[int, Card]
) -> Scene:
    seats = tuple(
        Seat(
            Reason("pedro-seat", seat=SEAT_NAMES[seat]),
            ours=seat % 2 == 0,
            played=played.get(seat),
            cards=trumps.sorted(hands[seat]) if seat else (),
        )
        for seat in range(SEATS)
    )
    return Scene(
        prompt, (Row(Reason("row-hand"), trumps.sorted(hands[0]), "hand"),), seats, trumps.suit
    )


def on_table(trick: Cards) -> dict[int, Card]:
    """By seat and in order, when seat 0 plays next."""
    return {(at - len(trick)) % SEATS: card for at, card in enumerate(trick)}


def line_scenes(
    trumps: Trumps,
    hands: tuple[Cards, ...],
    trick: Cards,
    plays: Iterable[Play],
    seat: int = 0,
    singly: int | None = None,
) -> Iterator[Scene]:
    """`seat` plays first. The line stops when no point is left to win.

    If `singly` is given, only that many cards get a Scene each, and then each trick gets one.
    """
    played, counted = on_table(trick), trumps.rules.spec.counting != "high-low"
    for at, play in enumerate(plays):
        whole = singly is not None and at >= singly
        hands = put(hands, seat, without(hands[seat], (play.card, *play.buried)))
        played[seat] = play.card
        step = Reason("pedro-step", seat=SEAT_NAMES[seat], card=play.card)
        if len(played) < SEATS:
            if not whole:
                yield open_table(step, trumps, hands, played)
            seat = (seat + 1) % SEATS
            continue
        cards, leader = tuple(played.values()), next(iter(played))
        if whole:
            step = Reason("pedro-step-led", seat=SEAT_NAMES[leader], card=cards[0])
        seat = (leader + cards.index(winning_card(cards, trumps))) % SEATS
        points = trick_points(cards, trumps)
        us, them = points[leader % 2], points[1 - leader % 2]
        won = Reason(
            "pedro-step-won", step=step, seat=SEAT_NAMES[seat], us=us, them=them, all=us + them
        )
        yield open_table(won, trumps, hands, played)
        played = {}
        if counted and not any(map(trumps.point_cards, hands)):
            return
