"""The things that a player can see at their turn in the play, each as one sentence.

None names a card of the player's own, so each can also serve as a hint.
"""

from trainer.core.cards import Card, Cards
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.demonstration.lines import SEAT_NAMES
from trainer.games.pedro.playbook.situation import LEFT, PARTNER, RIGHT, YOU, Situation

MOST_NAMED = 3  # more trumps than this are counted, and not named


def seat(player: int) -> Reason:
    return Reason("pedro-seat", seat=SEAT_NAMES[player])


def lengths(now: Situation) -> Reason:
    if not now.draw_tells:
        return Reason("pedro-fact-held", held=len(now.held), out=len(now.out))
    ours, theirs = now.length(YOU) + now.length(PARTNER), now.length(LEFT) + now.length(RIGHT)
    return Reason("pedro-fact-lengths", ours=ours, theirs=theirs, first=not now.view.tricks)


def trumps_of(now: Situation, player: int) -> Reason | None:
    """What the draw and the play have shown of one player's trumps."""
    if player in now.void:
        return Reason("pedro-fact-void", seat=seat(player))
    if (kept := now.kept(player)) is None:
        return None
    return Reason("pedro-fact-kept", seat=seat(player), kept=kept, spent=now.spent(player))


def partner_behind(now: Situation) -> Reason:
    """What partner, who plays last, may have to win the trick with."""
    known = now.length(PARTNER) if now.draw_tells else 0
    higher = now.above(now.winner()) if now.winner() in now.trumps else now.out
    tops = higher if len(higher) <= MOST_NAMED else now.out[:2]
    return Reason("pedro-hope-partner-last", known=known, tops=Either(tops))


def opposing(now: Situation) -> Reason:
    left, right = now.length(LEFT), now.length(RIGHT)
    return Reason("pedro-fact-opposing", left=left, right=right, partner=now.length(PARTNER))


def guards(now: Situation, card: Card) -> Reason:
    """How long one of our point cards can hold out against trump leads."""
    count, player = len(now.guards) - (card in now.guards), now.long_opponent
    if now.draw_tells and now.length(player) > count:
        known = now.length(player)
        return Reason("pedro-fact-outlasted", seat=seat(player), known=known, guards=count)
    return Reason("pedro-fact-guards", guards=count, higher=len(now.above(card)))


def winning(now: Situation, sure: bool = False) -> Reason:
    top = now.winner()
    return Reason("pedro-fact-winning", seat=seat(now.player_of(top)), top=top, sure=sure)


def cannot_lose(now: Situation, card: Card) -> Reason:
    """Why the trick is safe for a card."""
    if not now.beats(card):
        return winning(now, sure=True)
    if now.last:
        return Reason("pedro-fact-last", top=now.winner())
    if armed := [player for player in now.to_come if player not in now.void]:
        return Reason("pedro-fact-best-out", top=now.out[0], seat=seat(armed[0]))
    return Reason("pedro-fact-no-trumps-behind", both=len(now.to_come) > 1)


def danger(now: Situation, threats: Cards) -> Reason:
    """The trumps that can still take the trick."""
    player = next(player for player in now.to_come if player not in now.void)
    named = threats if len(threats) <= MOST_NAMED else ()
    return Reason("pedro-fact-danger", seat=seat(player), cards=named, count=len(threats))


def top_trumps(now: Situation) -> Reason | None:
    """How near the top our best trump is, if that is worth saying."""
    if now.masters:
        return Reason("pedro-fact-top-held", count=len(now.masters))
    higher = now.above(now.held[0])
    return Reason("pedro-fact-near-top", cards=Either(higher)) if len(higher) <= 2 else None


def in_trick(now: Situation, card: Card) -> Reason:
    player = seat(now.player_of(card))
    return Reason("pedro-fact-in-trick", seat=player, card=card, points=now.stake(card))


def still_out(cards: Cards) -> Reason:
    return Reason("pedro-fact-out", cards=cards)


def late(now: Situation, card: Card) -> Reason:
    tricks = len(now.view.hand) - 1
    return Reason("pedro-fact-late", tricks=tricks, higher=len(now.above(card)))
