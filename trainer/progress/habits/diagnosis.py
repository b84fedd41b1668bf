"""Which habits a learner lacks, and which one to ask about next."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import exp, inf
from statistics import fmean
from typing import Self

from trainer.coaching.worth import habit_worths
from trainer.core.advice import Wanted
from trainer.core.coach import HabitText
from trainer.core.game import Game
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.progress.habits.record import HabitRecord

# Of `HabitRecord.evidence`. A telling break adds up to 3, and a telling keep takes off about 1.
LEAK, SUSPECT, SEEN_KEPT, SURELY_KEPT = 5.5, 0.0, -0.3, -2.5
WORTH_ASKING = 0.03  # points a deal
MOST_NAMED = 3


def is_leak(record: HabitRecord) -> bool:
    """Moves that were all good enough make no leak."""
    return record.evidence >= LEAK and bool(record.examples)


def slip_of(habit: HabitText, record: HabitRecord) -> Reason:
    """The fault in plain words: that of one case, if the others are kept."""
    broken = [case for case in habit.cases if record.evidence_in(case) > SUSPECT]
    return habit.slip(broken[0] if len(broken) == 1 else None)


@dataclass(frozen=True, eq=False)
class Standing:
    """How a learner stands with one habit."""

    habit: HabitText
    record: HabitRecord
    worth: float

    @cached_property
    def evidence(self) -> float:
        """A case that has not come up keeps the habit in doubt."""
        return max([self.record.evidence, *map(self.record.evidence_in, self.habit.cases)])

    @property
    def to_ask(self) -> Wanted:
        weakest = max(self.habit.cases, key=self.record.evidence_in, default=None)
        return Wanted(self.habit.id, case=weakest)

    @property
    def chances_as_asked(self) -> int:
        case = self.to_ask.case
        return sum(chance.case == case for chance in self.record.chances)

    @property
    def costs(self) -> list[float]:
        return [chance.cost for chance in self.record.lately if not chance.kept]

    @property
    def cost_each_time(self) -> float:
        return fmean(self.costs)

    @property
    def cost_a_deal(self) -> float:
        """By the habit's worth, since puzzles do not come up as often as they do in play."""
        return self.worth * len(self.costs) / len(self.record.lately)


@dataclass(frozen=True)
class Diagnosis:
    standings: tuple[Standing, ...]  # the habits that exist under the learner's rules

    @classmethod
    def of(cls, game: Game, rules: Rules, records: Mapping[str, HabitRecord]) -> Self:
        found = []
        for habit in game.habits:
            if habit.when(rules):
                record = records.get(habit.id) or HabitRecord()
                found.append(Standing(habit, record, habit_worths(game)[habit.id]))
        return cls(tuple(found))

    @property
    def has_begun(self) -> bool:
        return any(one.record.chances for one in self.standings)

    @property
    def leaks(self) -> list[Standing]:
        """The costliest first."""
        leaks = (one for one in self.standings if is_leak(one.record))
        return sorted(leaks, key=lambda one: -one.cost_a_deal)

    @property
    def suspects(self) -> list[Standing]:
        """Broken, but maybe by a slip. The likeliest first."""
        broken = (one for one in self.standings if one.evidence > SUSPECT and one.costs)
        return sorted((one for one in broken if not is_leak(one.record)), key=lambda s: -s.evidence)

    def named(self, unsure: bool) -> list[Standing]:
        """While it is unsure, a habit that play has not tested may be the one as well."""
        untried = self.untried if unsure and self.has_begun else []
        return [*self.leaks, *self.suspects, *untried][:MOST_NAMED]

    @property
    def untried(self) -> list[Standing]:
        """Of those worth asking about, the most valuable first."""
        return [one for one in self._open if not one.costs and one.evidence > SEEN_KEPT]

    def for_check_up(self) -> list[Standing]:
        """What to ask about, the most pressing first. Time is short, so one keep is enough."""
        just_broken = [one for one in self._open if one.costs and not one.record.lately[-1].kept]
        pressing = [*just_broken, *self.untried]
        return [*pressing, *(one for one in self.in_doubt(-inf) if one not in pressing)]

    def in_doubt(self, above: float) -> list[Standing]:
        """Those with more evidence against them than this, by the points that may be at stake."""
        return sorted(
            (one for one in self._open if one.evidence > above),
            key=lambda one: -exp(one.evidence) * one.worth,
        )

    @property
    def _open(self) -> list[Standing]:
        main = (one for one in self.standings if one.worth >= WORTH_ASKING)
        return sorted((one for one in main if not is_leak(one.record)), key=lambda s: -s.worth)
