"""A reviewed decision in words: what it cost, and the luck that followed it."""

from trainer.core.advice import Explanation, Grade
from trainer.core.reason import Reason, Reasons
from trainer.matches.from_memory import stand_ins
from trainer.matches.history import History
from trainer.matches.review import Decision


def told_grade(grade: Grade, explanation: Explanation) -> Reason:
    """The grade and the loss, where they cannot stand as a verdict's title."""
    words = Reason("grade", grade=grade.value)
    if explanation.loss:
        words = Reason("coach-with-loss", title=words, loss=explanation.loss)
    return Reason("coach-sentence", words=words)


def told_luck(history: History, decision: Decision) -> Reason:
    lucky, valued = decision.fortune == "good", decision.valued
    what = history.play.turning_point(history.deals[decision.at : decision.until + 1], lucky)
    if decision.later_chance is None or valued.win is None:
        points = _rounded(abs(decision.luck))
        swing = Reason("play-review-swing-points", lucky=lucky, points=points)
    else:
        before, after = _percents(valued.win, decision.later_chance)
        swing = Reason("play-review-swing-chance", before=before, after=after)
    return Reason(
        f"play-review-{decision.fortune}-luck",
        good=valued.grade.good,
        what=what or Reason("play-review-others-moves"),
        swing=swing,
    )


def told_stand_ins(history: History, at: int) -> Reasons:
    """For after the coach's words, which need a card in each place."""
    return (Reason("notes-stand-ins", cards=cards),) if (cards := stand_ins(history, at)) else ()


def percent(chance: float) -> int:
    return round(100 * chance)


def _percents(one: float, other: float) -> tuple[float, float]:
    """In a lopsided match, whole percents can hide the difference."""
    if percent(one) == percent(other):
        return _rounded(100 * one), _rounded(100 * other)
    return percent(one), percent(other)


def _rounded(value: float) -> float:
    """A message can choose a plural only for an int."""
    value = round(value, 1)
    return int(value) if value.is_integer() else value
