"""The ideas about a point card that is in the trick, or that the poor move puts there."""

from trainer.core.cards import Card
from trainer.core.reason import Either
from trainer.games.pedro.coach.explain import facts, instead
from trainer.games.pedro.coach.explain.contrast import CERTAIN, Contrast, Idea
from trainer.games.pedro.playbook.situation import FIVE, PARTNER


def fight(pair: Contrast, prize: Card) -> Idea | None:
    """The prize lies in the trick."""
    now = pair.now
    case = "take-points"
    if now.stake(prize) == FIVE:
        case = "protect-five" if now.player_of(prize) == PARTNER else "catch-five"
    if now.beats(pair.good) and not now.ours(pair.poor):
        follows = pair.so("leaves", top=now.winner(), adds=now.stake(pair.poor))
    elif pair.shut_out:
        follows = pair.so(
            "too-low", last=len(now.trick) == 2, cards=facts.any_of(now, pair.shut_out)
        )
    else:
        return None
    told = facts.in_trick(now, prize), follows, instead.wins(pair)
    return Idea(case, told, CERTAIN if now.safe(pair.good) and not now.ours(pair.poor) else 1)


def hold(pair: Contrast) -> Idea | None:
    """The poor card is a point card that can be lost here."""
    now, poor = pair.now, pair.poor
    points = now.stake(poor)
    if now.stake(pair.good) >= points and not now.safe(pair.good) and not pair.higher:
        return None
    if not now.ours(poor):
        fact = facts.winning(now)
        follows = pair.so("gives", points=points, lost=now.lost(poor))
    elif now.threats(poor):
        fact, follows = facts.danger(now, poor), pair.so("risks", points=points)
    else:
        return None
    cinches = now.fives(now.threats(pair.good)) and not now.stake(pair.good)
    if not now.trick and pair.good in now.trumps and not pair.risks_points:
        merit = pair.but("draws-first")
    elif now.beats(pair.good) and (pair.higher or now.safe(pair.good)):
        merit = instead.wins(pair)
    elif now.fives(now.trick) and now.beats(pair.good) and not now.stake(pair.good):
        named = Either(pair.let_in if len(pair.let_in) <= 2 else ())
        merit = pair.but("adds-none", top=now.winner(), poor=poor, more=named)
    elif now.trick and now.ours(poor) and points < FIVE and (now.ours(pair.good) or cinches):
        merit = instead.enough(pair)
    elif pair.higher and pair.equals and not now.stake(pair.good):
        merit = pair.but("same-height", poor=poor)
    else:
        home, side_lead = now.trumps.stays_home(pair.good), not now.trick
        merit = pair.but("waits", points=now.stake(pair.good), home=home, side_lead=side_lead)
    case = "hold-five" if points == FIVE else "hold-point"
    return Idea(case, (fact, follows, merit), CERTAIN if now.lost(poor) else 1)
