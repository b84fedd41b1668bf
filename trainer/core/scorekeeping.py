"""What the scorepad needs of a game: a few quick questions about a deal, and its score."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from trainer.core.reason import Fact, Reason, Reasons

Answers = Mapping[str, str]  # by the name of each ScorePrompt


@dataclass(frozen=True)
class ScorePrompt:
    """Answered by one tap. The answer can also be added up from `parts`, if it has any."""

    name: str
    label: Reason
    options: tuple[tuple[str, Fact], ...]  # each answer, and its label
    parts: tuple[tuple[Reason, int], ...] = ()  # each label, and its points


@dataclass(frozen=True)
class ScoredDeal:
    summary: Reason
    reasons: Reasons
    change: tuple[int, ...]  # by side
    winner: int | None  # of the match
    ending: Reason | None = None  # why, where the totals do not show it


@dataclass(frozen=True)
class Scorekeeper(ABC):
    """Players are named clockwise, and a seat's side is its number modulo the number of sides."""

    rules: Any
    players: Sequence[str]
    sides: Sequence[Fact]

    @abstractmethod
    def prompts(self, answers: Answers) -> Sequence[ScorePrompt]:
        """All that is asked of a deal, in order. A label may depend on earlier answers."""

    def check(self, answers: Answers, dealer: int) -> None:
        """Raises BadInput if no deal gives these answers, which may be only the first few."""
        return

    @abstractmethod
    def score(self, answers: Answers, before: tuple[int, ...]) -> ScoredDeal:
        """Of a deal whose every ScorePrompt has one of its options for an answer."""

    def winner(self, score: tuple[int, ...]) -> int | None:
        """Of the match, by the totals alone, as after a bonus."""
        return None

    def warning(self, score: tuple[int, ...]) -> Reason | None:
        """What the table should know before the next deal."""
        return None
