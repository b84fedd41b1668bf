"""Answers what a learner would first say against the good card."""

from trainer.core.cards import Cards, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain.contrast import SLIGHT, Contrast, Idea

_WEIGH_THEIR_COST = {
    f"pedro-but-{name}" for name in ("sacrifice", "waits", "lets-go", "no-safer-later")
}
_NO_WORSE = -0.1  # of a card's points


def answer_objection(pair: Contrast, idea: Idea, prizes: Cards) -> Reasons:
    """One sentence at most. `prizes` are the cards that the idea is about."""
    now, good = pair.now, pair.good
    told = {card for sentence in idea.sentences for card in sentence.cards}
    if idea.sentences[-1].id in _WEIGH_THEIR_COST:
        return ()
    if pair.risks_points and good not in prizes and idea.case not in ("risk-five", "bank-point"):
        no_worse = pair.gains.get(good, 0) > _NO_WORSE * now.stake(good)
        if no_worse:
            return (pair.but("no-safer-later", play=False),)
        return (pair.but("worth-the-risk", lost=now.lost(good)),)
    own = without(tuple(filter(now.above, now.fives(now.held))), told)
    if own and good in now.guards and not now.trick and pair.gain(own) > SLIGHT:
        return (Reason("pedro-five-helped", fives=own),)
    fives = now.fives((*now.trick, *own, *now.out))
    if fives and not now.fives(told) and abs(pair.gain(fives)) < SLIGHT:
        return (Reason("pedro-fives-alike", fives=fives, ours=all(map(pair.comes_home, fives))),)
    return ()
