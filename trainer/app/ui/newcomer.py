"""A newcomer is spared the harshest grade."""

from trainer.app.runtime.visit import Visit
from trainer.core.advice import Grade
from trainer.matches.played_deals import is_newcomer


def grade_shown(visit: Visit, grade: Grade) -> Grade:
    return Grade.MISTAKE if grade is Grade.BLUNDER and is_newcomer(visit.me) else grade


def grade_name(visit: Visit, grade: Grade) -> str:
    return visit.say("grade", grade=grade_shown(visit, grade).value)
