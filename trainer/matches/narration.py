"""What has happened since the learner's last move, worked out from the saved game alone."""

from dataclasses import replace

from trainer.core.advice import Grade
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Reason
from trainer.matches.review_words import told_grade
from trainer.matches.solo import SoloMatch


def narration(solo: SoloMatch) -> tuple[Frame, ...]:
    """From that move on, or from the cut. Lessons pause the play, so only a first deal has them."""
    history, at = solo.history, solo.history.last_own_move
    talking = solo.coaching == "talk"
    if solo.match.deal.number == 1 and (talking or (solo.guide and not history.game.has_coach)):
        frames = [replace(f, lesson=f.lesson + f.note, note=()) for f in history.frames(at)]
    else:
        frames = [replace(frame, lesson=()) for frame in history.frames(at)]
    if talking and at is not None:
        frames[0] = _with_comment(frames[0], solo, at)
    return tuple(frames)


def _with_comment(frame: Frame, solo: SoloMatch, at: int) -> Frame:
    history = solo.history
    deal, move = history.deals[at], history.moves[at]
    if not history.play.has_choice(deal):
        return frame
    coach, view = history.coach, deal.view(LEARNER)
    grade = coach.grade(view, move).grade
    if grade.good:
        return replace(frame, note=(Reason("play-remark", grade=grade.value), *frame.note))
    if grade is Grade.DOUBTFUL:
        told = coach.explanation(view, move)
        comment = (told_grade(grade, told), *told.with_better_move)
        return replace(frame, lesson=(*comment, *frame.lesson))
    return frame  # the coach warned of this move, and the learner kept it
