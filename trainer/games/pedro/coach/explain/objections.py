"""Answers what a learner would first say against the good card."""

from trainer.core.cards import Cards, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea
from trainer.games.pedro.playbook.situation import FIVE, PARTNER, YOU, Situation
from trainer.games.pedro.rules.counting import piles_won
from trainer.games.pedro.rules.scoring import needed

_WEIGH_THEIR_COST = {f"pedro-but-{name}" for name in ("sacrifice", "waits", "no-safer-later")}
_NO_WORSE = -0.1  # of a card's points


def answer_objection(pair: Contrast, idea: Idea, prizes: Cards) -> Reasons:
    """One sentence at most. `prizes` are the cards that the idea is about."""
    now, good, last = pair.now, pair.good, idea.sentences[-1]
    if last.id in _WEIGH_THEIR_COST:
        return ()
    about_five = bool(now.fives(prizes))
    own_point = good in prizes or idea.case == "bank-point" or last.facts.get("scores")
    if pair.risks_points and not own_point:
        if pair.gains.get(good, 0) > _NO_WORSE * now.stake(good):
            return (pair.but("no-safer-later", play=False),)
        small = about_five and now.stake(good) < FIVE
        return (pair.but("worth-the-risk", lost=now.lost(good), five=small),)
    if now.fives([pair.poor]) and now.safe(pair.poor) and pair.comes_home(pair.poor):
        return () if "banks" in last.facts else (Reason("pedro-five-can-wait", five=pair.poor),)
    takes = now.stake(pair.poor) or (now.at_stake and not now.ours(good))
    return _five_needed(now) if about_five and takes and now.safe(pair.poor) else ()


def points_wanted(now: Situation) -> int:
    """By our team, to make or set the bid."""
    view, trumps = now.view, now.trumps
    need = needed(view.bid, view.rules)
    wanted = need if now.bidder in (YOU, PARTNER) else view.rules.spec.top_bid + 1 - need
    home = [card for card in now.trick[-2:-1] if trumps.stays_home(card)]
    return wanted - sum(map(trumps.points, (*piles_won(view.tricks, trumps)[view.seat % 2], *home)))


def _five_needed(now: Situation) -> Reasons:
    """Why a sure point is given up for the chance of a five."""
    live = (*now.trick, *now.held, *now.out)
    fives = now.fives(live)
    small = sum(map(now.trumps.points, without(live, fives)))
    if now.view.rules.spec.counting == "high-low" or now.fives((*now.held, *now.trick)):
        return ()
    if not small < points_wanted(now) <= small + FIVE * len(fives):
        return ()
    return (Reason("pedro-bid-needs-five", ours=now.bidder in (YOU, PARTNER), bid=now.view.bid),)
