"""The things that a player can see at their turn in the play, each as one sentence.

None names a card of the player's own, so each can also serve as a hint.
"""

from trainer.core.cards import Card, Cards
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.demonstration.lines import SEAT_NAMES
from trainer.games.pedro.playbook.situation import PARTNER, Situation

MOST_NAMED = 3  # more trumps than this are counted, and not named


def seat(player: int) -> Reason:
    """Never a player's name, since the sentences around it say Left and Right."""
    return Reason("pedro-place", seat=SEAT_NAMES[player])


def any_of(now: Situation, cards: Cards) -> Reason:
    """Trumps still out, high to low, with none missing between them."""
    if len(cards) <= MOST_NAMED:
        return Reason("just", fact=Either(cards))
    return Reason("pedro-any-from", low=cards[-1], high=cards[0], top=cards[0] == now.out[0])


def known(now: Situation, player: int) -> int:
    """The trumps that a player surely still has."""
    return now.length(player) if now.draw_tells else 0


def lengths(now: Situation) -> Reason:
    if not now.draw_tells:
        return Reason("pedro-fact-held", held=len(now.held), out=len(now.out))
    return Reason("pedro-fact-lengths", ours=now.our_length, theirs=now.their_length)


def last_trumps(now: Situation) -> Reason:
    """For when few of theirs are known, since "them 0" reads as if they had none."""
    if len(now.out) <= MOST_NAMED:
        return still_out(now.out)
    return Reason("pedro-fact-few-out", out=len(now.out), partner=known(now, PARTNER))


def trumps_of(now: Situation, player: int) -> Reason:
    """What the draw and the play have shown of one player's trumps."""
    if player in now.void:
        return Reason("pedro-fact-void", seat=seat(player))
    if not now.draw_tells:
        return lengths(now)
    return Reason("pedro-fact-known", seat=seat(player), known=now.length(player))


def your(card: Card) -> Reason:
    return Reason("pedro-your-point", rank=card.rank)


def higher(now: Situation, card: Card) -> Reason:
    return Reason("pedro-fact-higher", point=your(card), count=len(now.above(card)))


def winning(now: Situation, sure: bool = False) -> Reason:
    top = now.winner()
    return Reason("pedro-fact-winning", seat=seat(now.player_of(top)), top=top, sure=sure)


def cannot_lose(now: Situation, card: Card) -> Reason:
    """Why the trick is safe for a card."""
    if not now.beats(card):
        return winning(now, sure=True)
    if now.last:
        return Reason("pedro-fact-last")
    if armed := [player for player in now.to_come if player not in now.void]:
        return Reason("pedro-fact-best-out", top=now.out[0], seat=seat(armed[0]))
    return Reason("pedro-fact-no-trumps-behind", both=len(now.to_come) > 1)


def danger(now: Situation, card: Card) -> Reason:
    """Who can still take the trick after a card, and with what."""
    player = max(now.to_come, key=lambda one: (one not in now.void, now.length(one)))
    cards = any_of(now, now.threats(card))
    return Reason("pedro-fact-danger", seat=seat(player), known=known(now, player), cards=cards)


def top_trumps(now: Situation) -> Reason:
    """How near the top our best trump is."""
    if now.masters:
        return Reason("pedro-fact-top-held", count=len(now.masters))
    return Reason("pedro-fact-near-top", cards=any_of(now, now.above(now.held[0])))


def in_trick(now: Situation, card: Card) -> Reason:
    player = seat(now.player_of(card))
    return Reason("pedro-fact-in-trick", seat=player, card=card, points=now.stake(card))


def still_out(cards: Cards) -> Reason:
    return Reason("pedro-fact-out", cards=cards)
