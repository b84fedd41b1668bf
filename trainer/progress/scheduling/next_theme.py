"""Which theme comes next, and how hard its puzzle should be."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from trainer.core.question import Theme
from trainer.progress.practice import Practice, Skill
from trainer.progress.scheduling import rating

RECENT = 60  # answers
STILL_TO_COME = 0.8  # of the rating's change over those
LAG_A_STAGE = 40  # points


@dataclass(frozen=True)
class NextTheme:
    theme: str
    review: bool
    difficulty: float  # 0 to 1, to aim at


def choose(
    themes: Iterable[Theme],
    practice: Practice,
    rng: Random,
    at: datetime,
    *,
    reviews_first: bool = False,
) -> NextTheme:
    """`themes` are those on offer: at least one, and just one to practise that theme.

    Due reviews take every other turn, or every turn with `reviews_first`.
    """
    offered = sorted(themes, key=lambda theme: theme.stage)
    ids = {theme.id for theme in offered}
    due = [theme for theme in practice.due(at) if theme in ids]
    if due and (reviews_first or practice.last_source != "review"):
        theme = due[0]
    else:
        reached = _reached(offered, practice)
        theme = rng.choices(reached, [_weight(theme, practice) for theme in reached])[0]
    return NextTheme(theme, theme in due, rating.aim(practice.level(theme) + lag(practice)))


def lag(practice: Practice) -> float:
    """How far the rating is behind the learner: one that has been rising has further to go."""
    since = practice.rated - RECENT
    earlier = (point.rating for point in reversed(practice.history) if point.rated <= since)
    return STILL_TO_COME * (practice.rating - next(earlier, rating.START))


def _reached(offered: list[Theme], practice: Practice) -> list[str]:
    """Themes up to the first stage not yet passed, and any that were met elsewhere.

    A rising rating opens more stages, so that one slip does not hold a strong learner back.
    """
    unpassed = [theme for theme in offered if not _passed(practice.skills.get(theme.id))]
    opened = unpassed[: 1 + max(0, int(lag(practice) / LAG_A_STAGE))]
    stage = (opened or offered)[-1].stage
    return [theme.id for theme in offered if theme.stage <= stage or theme.id in practice.skills]


def _passed(skill: Skill | None) -> bool:
    """Right at once, right twice, or tried so often that something else would be welcome."""
    return bool(skill and (skill.right >= min(2, max(1, skill.tries)) or skill.tries >= 6))


def _weight(theme: str, practice: Practice) -> float:
    skill = practice.skills.get(theme)
    if skill is None or not _passed(skill):
        weight = 2.0 + len(practice.skills) / 2  # what is new keeps its share as themes add up
    else:
        weight = 2 ** min(2.0, max(-1.5, -skill.edge / 100))
    return weight / 2 if theme == practice.last_theme else weight
