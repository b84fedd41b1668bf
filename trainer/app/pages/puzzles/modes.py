"""The ways to practise. Each deals the puzzle that follows the last, or None if none does."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from trainer.app.pages.puzzles.next_practice import diagnosis_of
from trainer.app.pages.puzzles.open_puzzle import OpenPuzzle
from trainer.app.runtime.readiness import warming_since
from trainer.app.runtime.visit import Visit
from trainer.app.ui.table_style import at_own_table, table_style
from trainer.core.advice import Wanted
from trainer.core.coach import HabitText
from trainer.core.game import AnyQuestion
from trainer.core.question import Theme
from trainer.core.reason import BadInput
from trainer.core.rules import Rules
from trainer.course.check import rule_sets
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.finder import Finder, Found, NotReady, daily
from trainer.matches.drill_positions import DrillPositions
from trainer.matches.saving_results import review_missing
from trainer.progress.attempts import puzzle_of
from trainer.progress.habits.diagnosis import SURELY_KEPT, SUSPECT, Standing
from trainer.progress.habits.drill import places, under_way
from trainer.progress.habits.store import HabitStore
from trainer.progress.positions import position_key
from trainer.progress.practice import MOST_SEEN
from trainer.progress.scheduling.level_filter import choose_for_level
from trainer.progress.scheduling.next_theme import NextTheme
from trainer.storage.clock import now
from trainer.storage.keys import fingerprint

BID = "bid"  # the kind of puzzle, if a game has it
CHECK_UP_SIZE = 15  # puzzles, at twenty seconds each
SOUGHT_AT_ONCE = 3  # habits
STREAK_CLIMB = 20  # right answers after which a streak is as hard as it gets


@dataclass(frozen=True)
class PuzzleSource:
    """Deals for one learner. A method that needs a new position may raise NotReady."""

    visit: Visit
    last: OpenPuzzle | None

    def mix(self) -> OpenPuzzle | None:
        if current := self._settling_a_doubt(lambda habit: True):
            return current
        due = self.visit.progress.practice(self.visit.game.id).due()
        return self._chosen([one for one in self._themes() if not one.minor or one.id in due])

    def bidding(self) -> OpenPuzzle | None:
        def broken_by_a_bid(habit: Standing) -> bool:
            return any(one.puzzle.get("ask") == BID for one in habit.record.examples)

        if current := self._settling_a_doubt(broken_by_a_bid):
            return current
        kind = self.visit.game.questions.get(BID)
        return self._chosen([one for one in self._themes() if kind and one in kind.themes])

    def chart_cell(self, holding: str, spot: str) -> OpenPuzzle | None:
        visit, game = self.visit, self.visit.game
        if game.chart is None:
            return None
        question = game.chart.new_question(visit.rules, table_style(visit), holding, spot, Random())
        return OpenPuzzle.of(game, Found(question, question.themes[0].id))

    def theme(self, theme: Theme) -> OpenPuzzle | None:
        return self._chosen([theme]) if theme.when(self.visit.rules) else None

    def review(self) -> OpenPuzzle | None:
        game = self.visit.game
        due = [game.themes.get(one) for one in self.visit.progress.practice(game.id).due()]
        themes = [theme for theme in due if theme]
        if current := self._chosen([theme for theme in themes if theme.when(self.visit.rules)]):
            return current
        # A skill from another table's rules, met in a lesson or a puzzle, is reviewed under them.
        for theme in themes:
            rules = next(filter(theme.when, rule_sets(game)), None)
            if rules and (current := self._chosen([theme], rules)):
                return current
        return None

    def house_rules(self) -> OpenPuzzle | None:
        found = self._finder().find_house_rule()
        return OpenPuzzle.of(self.visit.game, found) if found else None

    def streak(self) -> OpenPuzzle | None:
        length = self.last.place + 1 if self.last and self.last.solved else 0
        climbed, rng = min(1.0, length / STREAK_CLIMB), Random()

        def pick(themes: list[Theme]) -> NextTheme:
            at = round(climbed * (len(themes) - 1))
            return NextTheme(rng.choice(themes[max(0, at - 3) : at + 2]).id, False, climbed)

        drills = [k.themes for k in self.visit.game.questions.values() if k.is_drill()]
        quick = [t for t in self._themes() if not t.minor and not any(t in d for d in drills)]
        found = self._first_ready(quick, pick)
        return (
            OpenPuzzle.of(self.visit.game, found, source="streak", place=length) if found else None
        )

    def drill(self, habit: HabitText) -> OpenPuzzle | None:
        record = HabitStore(self.visit.me, self.visit.game.id).record(habit.id)
        if not under_way(record):
            return None
        place = len(record.drill)
        question = self.drill_positions().find_for_drill(places(habit, record)[place])
        return self._of_habit(question, place)

    def check_up(self) -> OpenPuzzle | None:
        # A puzzle that is skipped gives its place to another.
        place = self.last.place + (self.last.solved is not None) if self.last else 0
        wanted = diagnosis_of(self.visit, self.visit.game).for_check_up()
        return self._testing(wanted, place) if place < CHECK_UP_SIZE else None

    def daily(self, day: date) -> OpenPuzzle:
        game = self.visit.game
        return OpenPuzzle.of(game, daily(game, day), source="daily")

    def mistake(self, first: str = "") -> OpenPuzzle | None:
        """The oldest or the named one first, and one that was missed or skipped goes last."""
        game, progress = self.visit.game, self.visit.progress
        reviewing = review_missing(self.visit.me, game)
        mistakes = progress.mistakes(game.id)
        if self.last and self.last.mistake:
            progress.postpone_mistake(game.id, self.last.mistake)
        marks = sorted(mistakes, key=lambda mark: bool(self.last) or mark != first)
        for mark in marks:
            mistake = mistakes[mark]
            with suppress(BadInput):
                question = (puzzle := Puzzle.read(mistake.puzzle)).question()
                if puzzle.game is game:
                    known = mistake.theme in game.themes
                    found = Found(question, mistake.theme if known else question.themes[0].id)
                    return OpenPuzzle.of(game, found, source="replay", mistake=mark)
            del mistakes[mark]  # it could never be solved
        if reviewing:
            raise NotReady
        return None

    def written(self, puzzle: Puzzle, place: int = 0) -> OpenPuzzle:
        """Someone's own puzzle. Raises BadInput if it cannot be, under the rules in force."""
        question = puzzle.question(self.visit.rules)
        found = Found(
            question, question.themes[0].id, bool(puzzle.rules and puzzle.rules.changes())
        )
        return OpenPuzzle.of(puzzle.game, found, puzzle, place=place)

    def in_set(self, puzzles: list[Puzzle]) -> OpenPuzzle | None:
        for place in range(self.last.place + 1 if self.last else 0, len(puzzles)):
            with suppress(BadInput):
                return self.written(puzzles[place], place)
        return None

    def drill_positions(self) -> DrillPositions:
        visit, game = self.visit, self.visit.game
        return DrillPositions(game, visit.rules, table_style(visit), self._is_new(), Random())

    def _settling_a_doubt(self, fits: Callable[[Standing], bool]) -> OpenPuzzle | None:
        """Some turns go to habits that are still in doubt, and more after a check-up."""
        game = self.visit.game
        practice = self.visit.progress.practice(game.id)
        turns, least = (2, SURELY_KEPT) if practice.checked_up else (1, SUSPECT)
        if practice.answered % 3 < turns and game.id not in warming_since:
            with suppress(NotReady):
                in_doubt = diagnosis_of(self.visit, game).in_doubt(least)
                return self._testing(list(filter(fits, in_doubt)))
        return None

    def _testing(self, habits: list[Standing], place: int = 0) -> OpenPuzzle | None:
        """Of the first of these habits that has a position ready."""
        positions, waiting = self.drill_positions(), 0
        # An earlier habit that is broken can hide a later one, however often that is asked.
        asked = self.visit.remember(f"habits asked {self.visit.game.id}", Counter[Wanted])
        in_turn = sorted(habits, key=lambda one: asked[one.to_ask] > one.chances_as_asked)
        for one in in_turn[:SOUGHT_AT_ONCE]:
            positions.stock_up(one.to_ask)
        for one in in_turn:
            try:
                question = positions.find(one.to_ask)
            except NotReady:
                if (waiting := waiting + 1) == SOUGHT_AT_ONCE:
                    break
                continue
            asked[one.to_ask] += 1
            if question:
                return self._of_habit(question, place)
        if waiting:
            raise NotReady
        return None

    def _of_habit(self, question: AnyQuestion | None, place: int) -> OpenPuzzle | None:
        if question is None:
            return None
        return OpenPuzzle.of(self.visit.game, Found(question, question.themes[0].id), place=place)

    def _themes(self) -> list[Theme]:
        return [theme for theme in self.visit.game.themes.values() if theme.when(self.visit.rules)]

    def _chosen(self, themes: list[Theme], rules: Rules | None = None) -> OpenPuzzle | None:
        game, at, rng = self.visit.game, now(), Random()
        practice = self.visit.progress.practice(game.id)
        found = self._first_ready(
            themes, lambda left: choose_for_level(game, left, practice, rng, at), rules
        )
        if found is None:
            return None
        return OpenPuzzle.of(
            game, found, source="review" if found.theme in practice.due(at) else "puzzle"
        )

    def _first_ready(
        self,
        themes: list[Theme],
        pick: Callable[[list[Theme]], NextTheme],
        rules: Rules | None = None,
    ) -> Found | None:
        """A theme that is not ready gives way to another, and is ready for its next turn."""
        finder, waiting = self._finder(rules), False
        while themes:
            choice = pick(themes)
            try:
                if found := finder.find(choice.theme, choice.difficulty):
                    return replace(found, question=at_own_table(self.visit, found.question))
            except NotReady:
                waiting = True
            themes = [theme for theme in themes if theme.id != choice.theme]
        if waiting:
            raise NotReady
        return None

    def _finder(self, rules: Rules | None = None) -> Finder:
        visit = self.visit
        return Finder(
            visit.game, rules or visit.rules, self._is_new(), Random(), table_style(visit)
        )

    def _is_new(self) -> Callable[[AnyQuestion], bool]:
        game, progress = self.visit.game, self.visit.progress
        practice = progress.practice(game.id)
        recent = {*practice.seen, *progress.mistakes(game.id)}
        if self.last:
            recent.add(fingerprint(self.last.question.shape()))

        def is_new(found: AnyQuestion) -> bool:
            question = at_own_table(self.visit, found)
            if fingerprint(question.shape()) in recent:
                return False
            # Until `seen` is full it holds every position, and the store need not be asked.
            if len(practice.seen) < MOST_SEEN:
                return True
            return not progress.position(position_key(puzzle_of(game, question))).answered

        return is_new
