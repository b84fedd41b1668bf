"""What is known of one learner and one habit. These models are also the stored format."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field

from trainer.core.game import AnyQuestion, Game
from trainer.core.scene import Taps
from trainer.progress.attempts import puzzle_of
from trainer.progress.practice import ReviewSchedule
from trainer.progress.taps import taps_to_text
from trainer.storage.values import Count, Flag, Id, Points, Puzzle, StoredModel

MOST_CHANCES = 24  # in puzzles, and as many in deals
MOST_EXAMPLES = 2
DRILL_SIZE = 10
LEAST_EVIDENCE, MOST_EVIDENCE = -3.0, 9.0  # so that a change of ways soon shows


class Chance(StoredModel):
    """A `HabitCheck` of one decision, which counts once by its `key`."""

    key: Id
    kept: Flag
    cost: Points = 0
    evidence: Points = 0
    case: Id | None = None
    in_deal: Flag = False
    drills: Count = 0  # how many had been begun by then


class Example(StoredModel):
    """A position in which a poor move broke the habit."""

    puzzle: Puzzle
    taps: Annotated[str, Field(max_length=1000)]

    @classmethod
    def of(cls, game: Game, question: AnyQuestion, taps: Taps) -> Self:
        return cls(puzzle=puzzle_of(game, question), taps=taps_to_text(taps))


class Tally(StoredModel):
    chances: Count = 0
    kept: Count = 0

    @classmethod
    def of(cls, chances: Iterable[Chance]) -> Self:
        kept = [chance.kept for chance in chances]
        return cls(chances=len(kept), kept=sum(kept))


class Tallies(StoredModel):
    puzzles: Tally
    deals: Tally


class HabitRecord(StoredModel):
    chances: list[Chance] = Field(default_factory=list, max_length=2 * MOST_CHANCES)
    examples: list[Example] = Field(default_factory=list, max_length=MOST_EXAMPLES)
    before: Tallies | None = None  # when the first drill began
    drills: Count = 0  # begun
    drill: list[Flag] = Field(default_factory=list, max_length=DRILL_SIZE)  # the latest's answers
    exceptions: Flag = False  # whether that one has any
    passed: Flag = False  # the latest to be finished
    trained_in: Count = 0  # the drill that last cured it, counted from 1; 0 if none has
    review: ReviewSchedule | None = None

    @property
    def lately(self) -> list[Chance]:
        return [chance for chance in self.chances if chance.drills >= self.trained_in]

    @property
    def tallies(self) -> Tallies:
        puzzles = Tally.of(chance for chance in self.lately if not chance.in_deal)
        return Tallies(puzzles=puzzles, deals=Tally.of(c for c in self.lately if c.in_deal))

    @property
    def evidence(self) -> float:
        """That the learner lacks the habit, or one case of it, as a log of odds."""
        cases = {chance.case for chance in self.lately if chance.case}
        return max([_summed(self.lately), *map(self.evidence_in, cases)])

    def evidence_in(self, case: str) -> float:
        return _summed(chance for chance in self.lately if chance.case == case)

    def add(self, chance: Chance, example: Example | None = None) -> bool:
        """Says whether it was new. One that is known replaces the old, if the move has changed."""
        old = next((one for one in self.chances if one.key == chance.key), None)
        if old and (old.kept, old.cost) == (chance.kept, chance.cost):
            return False
        chance = chance.model_copy(update={"drills": old.drills if old else self.drills})
        self.chances = _latest([*(one for one in self.chances if one is not old), chance])
        if example and example not in self.examples:
            self.examples = [*self.examples, example][-MOST_EXAMPLES:]
        return True

    def merged(self, other: Self) -> Self:
        """With the same habit's record from another device. The one with more drills leads."""
        first, second = (other, self) if other.drills > self.drills else (self, other)
        keys = {chance.key for chance in first.chances}
        extra = [chance for chance in second.chances if chance.key not in keys]
        outgrown = second.drills < first.trained_in
        shown = [] if outgrown else [one for one in second.examples if one not in first.examples]
        examples = [*shown, *first.examples][-MOST_EXAMPLES:]
        chances = _latest([*extra, *first.chances])
        return first.model_copy(update={"chances": chances, "examples": examples})


def _summed(chances: Iterable[Chance]) -> float:
    total = 0.0
    for chance in chances:
        total = min(MOST_EVIDENCE, max(LEAST_EVIDENCE, total + chance.evidence))
    return total


def _latest(chances: list[Chance]) -> list[Chance]:
    """Puzzles and deals each have their own room, so that a drill does not push the deals out."""
    kinds = ([one for one in chances if one.in_deal == in_deal] for in_deal in (False, True))
    dropped = {one.key for kind in kinds for one in kind[:-MOST_CHANCES]}
    return [one for one in chances if one.key not in dropped]
