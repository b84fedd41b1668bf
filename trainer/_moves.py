"""Keeps the module paths and names of earlier releases working. The project uses none of them."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from inspect import signature
from types import ModuleType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

# Old path: new path, both under `trainer`. A module that was split has several, by spaces.
MOVED = {
    "app.assets": "app.server.assets",
    "app.board": "app.ui.card_table",
    "app.charts": "app.ui.charts",
    "app.coaches": "app.server.warmup",
    "app.config": "app.server.config",
    "app.editor": "app.ui.position_editor",
    "app.exercise": "app.ui.exercise",
    "app.fair_share": "app.server.throttle",
    "app.figures": "app.ui.figures",
    "app.frame": "app.ui.layout",
    "app.main": "app.server.script",
    "app.middleware": "app.server.middleware",
    "app.modes": "app.pages.puzzles.modes",
    "app.own_rules": "app.ui.own_rules",
    "app.play": "app.pages.play",
    "app.play.count_out": "app.pages.play.score",
    "app.play.keeping": "app.pages.play.saved_game",
    "app.play.reel": "app.pages.play.animation",
    "app.play.review": "app.pages.play.review",
    "app.play.set_up": "app.pages.play.setup",
    "app.play.settings": "app.pages.play.settings",
    "app.play.turn": "app.pages.play.turn",
    "app.rules_panel": "app.ui.rules_panel",
    "app.session": "app.runtime.session",
    "app.site": "app.runtime.site",
    "app.studies": "app.pages.learn.course_progress",
    "app.teaching": "app.pages.teach",
    "app.teaching.adding": "app.pages.teach.add_to_set",
    "app.teaching.contents": "app.pages.teach.set_contents",
    "app.teaching.desk": "app.pages.teach.context",
    "app.teaching.follow_up": "app.pages.teach.results",
    "app.teaching.home": "app.pages.teach.overview",
    "app.teaching.homework": "app.pages.classroom.homework",
    "app.teaching.joining": "app.pages.teach.invitation",
    "app.teaching.live": "app.pages.classroom.live",
    "app.teaching.parts": "app.pages.teach.widgets",
    "app.teaching.plan": "app.pages.teach.plan",
    "app.teaching.projector": "app.pages.teach.projector",
    "app.teaching.puzzle_page": "app.pages.teach.edit_puzzle",
    "app.teaching.set_file": "app.pages.teach.set_file",
    "app.teaching.set_page": "app.pages.teach.edit_set",
    "app.teaching.settings": "app.pages.teach.settings",
    "app.teaching.slides": "app.pages.teach.slides",
    "app.teaching.spreadsheet": "app.pages.teach.spreadsheet",
    "app.turns": "app.pages.puzzles.open_puzzle",
    "app.views": "app.pages",
    "app.views.ask": "app.pages.ask.page",
    "app.views.classroom": "app.pages.classroom.page",
    "app.views.home": "app.pages.home.page",
    "app.views.house_rules": "app.pages.rules.house_rules",
    "app.views.keeping": "app.pages.progress.account",
    "app.views.learn": "app.pages.learn.page",
    "app.views.lesson": "app.pages.learn.lesson",
    "app.views.more": "app.pages.more.page",
    "app.views.play": "app.pages.play.page",
    "app.views.progress": "app.pages.progress.page",
    "app.views.puzzle": "app.pages.puzzles.puzzle_view",
    "app.views.puzzles": "app.pages.puzzles.page",
    "app.views.rules": "app.pages.rules.page",
    "app.views.teach": "app.pages.teach.page",
    "app.views.themes": "app.pages.puzzles.themes",
    "app.visit": "app.runtime.visit",
    "course.answers": "course.puzzles.answers",
    "course.draft": "course.puzzles.draft",
    "course.entries": "course.puzzles.entries",
    "course.finding": "course.selection.finder",
    "course.fresh": "course.selection.prefetch",
    "course.gathering": "course.selection.batch",
    "course.generate": "course.selection.generate",
    "course.lesson": "course.lessons.lesson",
    "course.lesson_file": "course.lessons.parser",
    "course.library": "course.lessons.library",
    "course.links": "course.puzzles.links",
    "course.mining": "course.selection.mining",
    "course.packs": "course.puzzles.packs",
    "course.prose": "course.lessons.markdown",
    "course.puzzle": "course.puzzles.puzzle",
    "course.puzzle_file": "course.puzzles.file",
    "course.suiting": "course.selection.level_filter",
    "progress.choosing": "progress.scheduling.next_theme",
    "progress.ledger": "progress.storage.repository",
    "progress.rating": "progress.scheduling.rating",
    "progress.records": "progress.models.records",
    "progress.reviews": "progress.scheduling.reviews",
    "progress.rows": "progress.storage.queries",
    "progress.storage.impatient": "progress.storage.pg_timeout",
    "progress.storage.memory": "progress.storage.cache",
    "progress.storage.opening": "progress.storage.connect",
    "progress.totals": "progress.scheduling.totals",
    "progress.transfer.tidying": "progress.transfer.normalize",
    "progress.values": "progress.models.values",
}

# Old name: new name, by the old path of its module.
RENAMED = {
    "course.fresh": {"STOCKROOM": "PREFETCHER", "Stockroom": "Prefetcher"},
    "course.suiting": {"suited": "choose_for_level"},
    "progress.choosing": {"Choice": "NextTheme"},
    "progress.records": {"Place": "Bookmark", "Review": "ReviewSchedule"},
    "progress.transfer.tidying": {"tidier": "normalizer"},
}


def forward(old: str, new: str) -> Callable[[str], Any]:
    """A module's `__getattr__`, which finds a name of the module `old` in the modules `new`."""

    def find(name: str) -> Any:
        homes = [import_module(f"trainer.{path}") for path in new.split()]
        renamed = RENAMED.get(old, {})
        if name == "__all__":
            return [*renamed, *(n for home in homes for n in vars(home) if not n.startswith("_"))]
        for home in homes:
            if not name.startswith("__") and hasattr(home, renamed.get(name, name)):
                return getattr(home, renamed.get(name, name))
        raise AttributeError(f"module 'trainer.{old}' has no attribute {name!r}")

    return find


class _Importer:
    """Makes an empty module for an old path, which forwards every name to its new home."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != "trainer" or old not in MOVED:
            return None
        has_modules = any(other.startswith(f"{old}.") for other in MOVED)
        return ModuleSpec(name, self, is_package=has_modules)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix("trainer.")
        vars(module)["__getattr__"] = forward(old, MOVED[old])


def install() -> None:
    sys.meta_path.append(_Importer())


def released_argument(old: str, new: str) -> Callable[[Function], Function]:
    """Lets callers give an argument by its released name, which the signature goes on showing."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def call(*arguments: Any, **named: Any) -> Any:
            if old in named:
                named[new] = named.pop(old)
            return function(*arguments, **named)

        shown = signature(function)
        parameters = [
            p.replace(name=old) if p.name == new else p for p in shown.parameters.values()
        ]
        vars(call)["__signature__"] = shown.replace(parameters=parameters)
        return cast(Function, call)

    return decorate
