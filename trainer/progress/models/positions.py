"""What is known of one learner and one position: the help taken, and the first answer."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from trainer.progress.models.records import Attempt, fingerprint

Help = Literal["", "hint", "solution"]
_LABELS = ("id", "title", "note", "try")


def position_key(puzzle: Mapping[str, Any]) -> str:
    """The same wherever a position is met. Keys are stored, so this must never change.

    `puzzle` is as `puzzle_of` writes it, which leaves out every field and rule at its default.
    """
    fields = {name: value for name, value in puzzle.items() if name not in _LABELS}
    return fingerprint(json.dumps({"rules": {}} | fields, sort_keys=True))


@dataclass(frozen=True)
class PositionRecord:
    help: Help = ""  # the most that was taken before the first answer
    right_first: bool | None = None  # right, and with no help; None until it is answered

    @property
    def answered(self) -> bool:
        return self.right_first is not None

    def counted(self, attempt: Attempt) -> Attempt:
        """The attempt as it counts. After the first, only one dealt as a replay has any effect."""
        if self.answered:
            replay = attempt.first_try and attempt.source == "replay"
            return attempt.model_copy(update={"first_try": replay})
        return attempt.model_copy(update={"hinted": attempt.hinted or bool(self.help)})
