"""Tells a move by the idea that sets it apart from another."""

from collections.abc import Iterator

from trainer.coaching.explaining import Explainer
from trainer.core.advice import Explanation
from trainer.core.cards import among
from trainer.core.reason import Reason, Reasons
from trainer.games.zandari.coach.aftermath import Aftermath
from trainer.games.zandari.coach.explain import gap
from trainer.games.zandari.coach.explain.evidence import Idea
from trainer.games.zandari.coach.explain.habits import habit_between
from trainer.games.zandari.coach.explain.ideas import idea_between
from trainer.games.zandari.coach.kernels.masks import likeness
from trainer.games.zandari.coach.kernels.search import Continuation
from trainer.games.zandari.coach.labels import move_told, score_told, tenths
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.coach.weighing import Graded, Weighing
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, deal_points

CLEARLY_WORSE = 0.05  # points, for an error to show what a good move gets right


class ZandariExplainer(Explainer[View, Move, Weighing]):
    def named(self, move: Move) -> Reason:
        return move_told(move)

    def praise(self, graded: Graded) -> Explanation:
        move, weighing = graded.move, graded.analysis
        reasons = [*_merits(graded), *_beside_its_equals(graded)]
        # A point won is the first thing that a player sees, whatever else the move gets right.
        for prize in among((SMALL_ONE, BIG_ONE), (move.card, *move.takes) if move.takes else ()):
            won = "bring-the-point-card-home" if prize == move.card else "take-the-point-card"
            if (told := Reason(f"{won}-seen", prize=prize)) not in reasons:
                reasons.insert(0, told)
        if line := weighing.line(move):
            reasons.append(Reason("zandari-coach-deal-ends", score=_score(line)))
            if (lesson := _lesson(graded)) and (worse := weighing.line(lesson[1])):
                reasons.append(
                    Reason("zandari-coach-or-else", move=move_told(lesson[1]), score=_score(worse))
                )
        return graded.explained(reasons)

    def criticise(self, graded: Graded) -> Explanation:
        good, poor = _aftermaths(graded, graded.best.move, graded.move)
        idea = idea_between(graded.analysis, good.move, poor.move)
        best = Reason("zandari-coach-with-best")
        reasons = [idea.missed, *([idea.evidence.told(best)] if idea.evidence else ())]
        reasons += [idea.aside] if idea.aside else []
        reasons += gap.losses(good, poor, idea.prize, "" if idea.evidence else best)
        if poor.line and good.line:
            cost = Reason(
                "zandari-coach-deal-ends-worse", score=_score(poor.line), best=_score(good.line)
            )
        else:
            cost = Reason("zandari-coach-costs", points=tenths(graded.valued.loss))
        better = Reason("zandari-coach-better-is", move=move_told(good.move))
        return graded.explained((*reasons, cost), better=better)

    def hint(self, best: Graded) -> Reason:
        lesson = _lesson(best)
        return lesson[0].told("hint") if lesson else _beside_its_equals(best)[-1]


def _aftermaths(graded: Graded, better: Move, poorer: Move) -> tuple[Aftermath, Aftermath]:
    return Aftermath(graded.analysis, better), Aftermath(graded.analysis, poorer)


def _lesson(graded: Graded) -> tuple[Idea, Move] | None:
    """The first tempting error that an idea sets this move apart from, or else the first error."""
    first = None
    for poor in graded.analysis.errors[:3]:
        if poor.loss > graded.valued.loss + CLEARLY_WORSE:
            found = idea_between(graded.analysis, graded.move, poor.move), poor.move
            if found[0].named:
                return found
            first = first or found
    return first


def _merits(graded: Graded) -> Iterator[Reason]:
    if not (found := _lesson(graded)):
        return
    idea, rival = found
    good, poor = _aftermaths(graded, graded.move, rival)
    other = Reason("zandari-coach-with-move", move=move_told(rival))
    yield idea.told("seen")
    evidence = idea.evidence or gap.chance(good, poor, idea.prize)
    if not good.line and evidence.differs:
        yield evidence.told(other, of_good=True)
    if idea.aside:
        yield idea.aside
    yield from gap.settled(good, poor, idea.prize)


def _beside_its_equals(graded: Graded) -> Reasons:
    """For a good move: how it stands among the good ones, and the habit that would choose."""
    advice, move = graded.advice, graded.move
    if len(advice.moves) == 1:
        return (Reason("zandari-coach-only-move"),)
    if graded.valued.loss:
        told = Reason("zandari-coach-as-good", move=move_told(advice.best.move))
        pair = advice.best.move, move
    elif _lesson(graded):
        return ()
    elif not graded.analysis.deals:
        return (Reason("zandari-coach-all-equal"),)
    else:
        rivals = (other for other in advice.good if likeness(other) != likeness(move))
        told = Reason("zandari-coach-all-close")
        pair = move, max(rivals, key=appeal, default=move)
    habit = habit_between(*_aftermaths(graded, *pair))
    return (told, habit) if habit else (told,)


def _score(line: Continuation) -> Reason:
    return score_told(deal_points(line.piles))
