"""A deal of which only a part is known."""

from dataclasses import dataclass

from trainer.core.reason import Reasons
from trainer.matches.history import History


@dataclass(frozen=True)
class Remembered(History):
    """The cards that nobody noted are made up, so only the learner's view of it may be shown."""

    notes: str = ""  # the record that it was read from
    made_up: frozenset[int] = frozenset()  # these three are as in `Completion`
    ungraded: frozenset[int] = frozenset()
    gaps: Reasons = ()


def has_hindsight(history: History) -> bool:
    """Whether it is known to the end, with every hand."""
    return history.now.over and not isinstance(history, Remembered)


def known_moves(history: History) -> list[int]:
    """The places of those that may be shown."""
    made_up = history.made_up if isinstance(history, Remembered) else ()
    return [at for at in range(len(history.moves)) if at not in made_up]


def can_grade(history: History, at: int) -> bool:
    """Whether that move was a choice, and it is known between what."""
    if isinstance(history, Remembered) and at in history.ungraded:
        return False
    return history.play.has_choice(history.deals[at])
