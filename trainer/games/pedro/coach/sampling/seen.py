"""What the play so far has shown of each player."""

from dataclasses import dataclass

from trainer.core.cards import Card, Cards, Suit
from trainer.games.pedro.rules.view import Phase, Public, View


@dataclass(frozen=True)
class Hidden:
    """Another player, as our seat knows them."""

    seat: int
    place: int
    played: Cards
    buried: Cards
    voids: frozenset[Suit]
    holds: int  # cards now


def place_of(seat: int, public: Public) -> int:
    """Seats in the order of bidding, so that the dealer is 3."""
    return (seat - public.dealer - 1) % 4


def plays_so_far(view: View) -> list[tuple[int, Card, Cards]]:
    """Each card played, with its seat and what it buried."""
    return [
        ((trick.leader + at) % 4, card, trick.buried[at] if trick.buried else ())
        for trick in (*view.tricks, *([view.trick] if view.trick else []))
        for at, card in enumerate(trick.cards)
    ]


def kept_by(view: View, seat: int) -> int | None:
    """How many cards the seat kept at the draw. An empty `view.drawn` means nobody said."""
    spec = view.rules.spec
    if not view.drawn or (spec.free_discard and seat == view.dealer):
        return None
    return spec.dealt - view.discarded[seat]


def hidden_player(view: View, seat: int) -> Hidden:
    trumps, rules, plays = view.trumps, view.rules, plays_so_far(view)
    voids = set()
    for at, (player, card, _) in enumerate(plays):
        if player != seat:
            continue
        led = trumps.suit_of(plays[at - at % 4][1])
        if at == 0 and rules.first_lead == "trump" and card not in trumps:
            voids.add(trumps.suit)
        excused = rules.follow == "free" or (rules.follow == "or-trump" and card in trumps)
        if trumps.suit_of(card) is not led and (led is trumps.suit or not excused):
            voids.add(led)
    played = tuple(card for player, card, _ in plays if player == seat)
    buried = tuple(card for player, _, under in plays if player == seat for card in under)
    holds = view.hand_sizes[seat] if view.phase is Phase.PLAY else rules.spec.hand_size
    return Hidden(seat, place_of(seat, view), played, buried, frozenset(voids), holds)
