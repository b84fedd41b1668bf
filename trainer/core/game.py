"""A Game is all that the pages need to know of a game.

A game's folder holds:

    __init__.py             the Game, which declares its other parts
    questions/              one kind of puzzle to a module
    language/<code>/*.ftl   its messages. It may reuse another game's ids, but not the shared ones
    lessons/<code>/*.md     its lessons
    puzzles/<theme>.yaml    optional; without packs, puzzles are generated

Žandari and Pedro keep their lessons and packs at the top of the repository, and their messages
beside the shared ones, as `<game>.ftl` and `<game>-*.ftl`.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from trainer.core.advice import Level
from trainer.core.cards import Cards
from trainer.core.chart import Chart
from trainer.core.coach import Coach, Habits, HabitText
from trainer.core.notes import NotesReader
from trainer.core.play import Play
from trainer.core.question import Question, Theme
from trainer.core.reason import Reason
from trainer.core.rules import Option, Rules, Setting
from trainer.core.scorekeeping import Scorekeeper
from trainer.core.tutor import Tutor

AnyQuestion = Question[Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """Each `load_` function imports a part when it is first needed, since some are slow to."""

    id: str
    package: str  # holds `questions`, with one kind of puzzle to a module
    rules: type[Rules]
    options: tuple[Option, ...]
    presets: Mapping[str, Mapping[str, Setting]]
    emblem: Cards  # the cards that stand for it on the home page
    load_play: Callable[[], type[Play[Any, Any]]]
    telling_options: tuple[str, ...] = ()  # the few by which a family finds its game
    load_coach: Callable[[], Coach[Any, Any]] | None = None
    plain_bot: Callable[[Any, Level, int], Any] | None = None  # only for a game without a coach
    load_playbook: Callable[[], Habits] | None = None
    load_tutor: Callable[[], type[Tutor[Any, Any]]] | None = None  # needs a playbook
    load_chart: Callable[[], Chart] | None = None
    load_scorekeeper: Callable[[], type[Scorekeeper]] | None = None
    load_notes_reader: Callable[[], NotesReader] | None = None  # for deals from memory

    @property
    def presets_are_an_option(self) -> bool:
        return any(set(option.values) == set(self.presets) for option in self.options)

    @cached_property
    def questions(self) -> dict[str, type[AnyQuestion]]:
        """Every kind of puzzle by its `ask`, the basics first."""
        home = importlib.import_module(f"{self.package}.questions")
        kinds: list[type[AnyQuestion]] = [
            kind
            for module in pkgutil.iter_modules(home.__path__, f"{home.__name__}.")
            for kind in vars(importlib.import_module(module.name)).values()
            if isinstance(kind, type) and kind.__module__ == module.name and "ask" in vars(kind)
        ]
        return {kind.ask: kind for kind in sorted(kinds, key=lambda kind: kind.themes[0].stage)}

    @cached_property
    def themes(self) -> dict[str, Theme]:
        themes = [theme for kind in self.questions.values() for theme in kind.themes]
        return {theme.id: theme for theme in sorted(themes, key=lambda theme: theme.stage)}

    @cached_property
    def folder(self) -> Path:
        return Path(importlib.import_module(self.package).__path__[0])

    @cached_property
    def play(self) -> type[Play[Any, Any]]:
        return self.load_play()

    @property
    def has_coach(self) -> bool:
        """Without one, Play offers no hints, warnings or review."""
        return self.load_coach is not None

    @cached_property
    def coach(self) -> Coach[Any, Any]:
        assert self.load_coach, f"{self.id} has no coach"
        return self.load_coach()

    @cached_property
    def playbook(self) -> Habits | None:
        return self.load_playbook() if self.load_playbook else None

    @property
    def habits(self) -> Sequence[HabitText]:
        return self.playbook.habits if self.playbook else ()

    def habits_under(self, rules: Rules) -> list[HabitText]:
        return [habit for habit in self.habits if habit.when(rules)]

    def habit(self, id: str) -> HabitText | None:
        return next((habit for habit in self.habits if habit.id == id), None)

    def habit_told_by(self, reason: Reason) -> HabitText | None:
        return next((habit for habit in self.habits if habit.text.id == reason.id), None)

    @property
    def has_first_deal(self) -> bool:
        """Without one, a newcomer starts with the first lesson of the course."""
        return self.load_tutor is not None

    @cached_property
    def tutor(self) -> type[Tutor[Any, Any]]:
        assert self.load_tutor, f"{self.id} has no first deal"
        return self.load_tutor()

    @cached_property
    def chart(self) -> Chart | None:
        return self.load_chart() if self.load_chart else None

    @cached_property
    def scorekeeper(self) -> type[Scorekeeper] | None:
        return self.load_scorekeeper() if self.load_scorekeeper else None

    @cached_property
    def notes_reader(self) -> NotesReader | None:
        return self.load_notes_reader() if self.load_notes_reader else None

    def bot_move(self, view: Any, level: Level, seed: int) -> Any:
        if self.plain_bot:
            return self.plain_bot(view, level, seed)
        return self.coach.bot_move(view, level, seed)

    def warm_up(self) -> None:
        """Compiles the coach, or loads it from its cache. Nothing else imports it early."""
        if self.has_coach:
            self.coach.warm_up()

    def question_of(self, theme: str) -> type[AnyQuestion]:
        return next(kind for kind in self.questions.values() if self.themes[theme] in kind.themes)

    def theme_of(self, rule: str) -> Theme | None:
        """The skill under which a mistake is filed."""
        return next((theme for theme in self.themes.values() if rule in theme.faults), None)
