"""Adds one attempt to a game's running totals."""

from collections.abc import MutableMapping
from datetime import datetime

from trainer.progress.attempts import Attempt
from trainer.progress.practice import MOST_POINTS, MOST_SEEN, Mistake, Point, Practice, Skill
from trainer.progress.scheduling import rating
from trainer.progress.scheduling.reviews import reviewed
from trainer.storage.clock import now
from trainer.storage.keys import fingerprint

Mistakes = MutableMapping[str, Mistake]  # by the fingerprint of their shape, the oldest first


def count(practice: Practice, mistakes: Mistakes, attempt: Attempt) -> None:
    """Later tries follow an explanation, so only a first try says what the learner knows."""
    if not attempt.first_try:
        return
    mark = fingerprint(attempt.shape) if attempt.shape else ""
    solved = attempt.correct and not attempt.hinted
    skill = practice.skills.setdefault(attempt.theme, Skill())
    replay, was_mistake = attempt.source == "replay", mark in mistakes
    if not replay:  # the answer to a replayed position has been seen, and was counted then
        if not attempt.hinted and not was_mistake:
            _rate(practice, skill, attempt)
        practice.answered += 1
        practice.right += solved
        skill.tries += 1
        skill.right += solved
    practice.last_theme, practice.last_source = attempt.theme, attempt.source
    if not attempt.correct:
        _file_miss(practice, mistakes, attempt, mark)
    elif not was_mistake and skill.review and skill.review.is_due(attempt.at):
        skill.review = reviewed(skill.review, "Good" if solved else "Hard", attempt.at)
    if solved:
        mistakes.pop(mark, None)
    if mark and mark not in practice.seen:
        practice.seen = [*practice.seen, mark][-MOST_SEEN:]


def _rate(practice: Practice, skill: Skill, attempt: Attempt) -> None:
    expected = rating.chance(practice.level(attempt.theme), attempt.difficulty, attempt.guess)
    surprise = attempt.correct - expected
    practice.rating = rating.moved(practice.rating, surprise, practice.rated)
    skill.edge = rating.moved_edge(skill.edge, surprise, skill.tries)
    if not attempt.correct and attempt.skill not in (None, attempt.theme):
        missed = practice.skills.setdefault(str(attempt.skill), Skill())
        missed.edge = rating.moved_edge(missed.edge, surprise / 2, missed.tries)
    practice.rated += 1
    _plot(practice, attempt.at)


def _plot(practice: Practice, at: datetime) -> None:
    """Keeps evenly spaced points of the whole history, and always the latest."""
    history = practice.history
    spacing = 1 << (practice.rated // (MOST_POINTS - 2)).bit_length()
    kept = [point for point in history if (point.rated - 1) % spacing == 0]
    if history:  # an imported answer may be older, and the clock may have been ahead
        at = max(at, min(history[-1].at, now()))
    latest = Point(at=at, rated=practice.rated, rating=practice.rating)
    practice.history = [*kept, latest][-MOST_POINTS:]


def _file_miss(practice: Practice, mistakes: Mistakes, attempt: Attempt, mark: str) -> None:
    skill = practice.skills.setdefault(attempt.skill or attempt.theme, Skill())
    skill.misses += 1
    skill.review = reviewed(skill.review, "Again", attempt.at)
    if attempt.rule:
        practice.misses[attempt.rule] = practice.misses.get(attempt.rule, 0) + 1
    if mark and attempt.puzzle:
        played = mark in mistakes and mistakes[mark].played
        mistake = Mistake.model_construct(
            puzzle=attempt.puzzle,
            theme=attempt.theme,
            rule=attempt.rule,
            played=played,
            at=attempt.at,
        )
        mistakes.pop(mark, None)
        mistakes[mark] = mistake
