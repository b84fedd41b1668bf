"""The Puzzles page: reads from the address what to practice, and keeps a puzzle on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from trainer.app import ui
from trainer.app.pages.puzzles.chart import chart_page, chosen_cell
from trainer.app.pages.puzzles.drill import drill_page, note_answer
from trainer.app.pages.puzzles.modes import CHECK_UP_SIZE, PuzzleSource
from trainer.app.pages.puzzles.next_practice import diagnosis_of, drill_link, practice_button
from trainer.app.pages.puzzles.open_puzzle import OpenPuzzle, PuzzleSlot
from trainer.app.pages.puzzles.puzzle_view import SINGLE, PuzzleView
from trainer.app.pages.puzzles.themes import set_title, theme_picker, theme_title
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import picture
from trainer.app.ui.layout import told_rules
from trainer.app.ui.table_style import table_style
from trainer.core.coach import HabitText
from trainer.core.reason import Reason
from trainer.core.text import plain, shown
from trainer.course.puzzles.links import puzzle_from_link
from trainer.course.puzzles.packs import HOUSE_RULES, teachers_packs
from trainer.course.selection.finder import NotReady
from trainer.progress.habits.drill import next_drill, under_way
from trainer.progress.habits.record import DRILL_SIZE
from trainer.progress.habits.store import HabitStore
from trainer.storage.clock import now

_DEALS: dict[str, Callable[[PuzzleSource], OpenPuzzle | None]] = {
    "mix": PuzzleSource.mix,
    "bidding": PuzzleSource.bidding,
    "review": PuzzleSource.review,
    "mistakes": PuzzleSource.mistake,
    "streak": PuzzleSource.streak,
    HOUSE_RULES: PuzzleSource.house_rules,
}
_RUNS = ("streak", "check-up", "drill", "set")  # modes that count their puzzles


@dataclass(frozen=True)
class Mode:
    name: str
    deal: Callable[[PuzzleSource], OpenPuzzle | None]
    asked_for: str = ""  # an open puzzle that was dealt for something else gives way
    title: str = ""
    size: int = 0  # of a teacher's set, a drill or the check-up
    day: date | None = None  # of the daily puzzle
    answered: Callable[[OpenPuzzle], object] = lambda current: None  # stored with a first answer
    finish: Callable[[OpenPuzzle | None], ui.Node] = lambda last: None  # once none is left


def view(visit: Visit) -> ui.Node:
    if visit.query.get("mode") == "chart" and visit.game.chart:
        return chart_page(visit, visit.game.chart)
    if (mode := _mode(visit)) is None:
        return theme_picker(visit)
    visit.title = mode.title or visit.say("practice-mode", mode=mode.name)
    style = "" if mode.name in SINGLE else table_style(visit) or ""
    run = mode.asked_for if mode.name in _RUNS else None
    slot = PuzzleSlot(visit, mode.name, mode.asked_for + style, run)
    came_back, current = not slot.is_shown, slot.open()
    # Dealing happens here and not in the button's action, so that it can be waited for.
    leaving = visit.remember("leaving", set[str])
    if current and current.stale and came_back:
        leaving.add(current.key)  # its verdict is of no more use
    if current and current.key in leaving and slot.catch_up(current):
        leaving.clear()
        current = slot.open()
    if current is None or current.key in leaving:
        if mode.name == "mix" and _go_to_drill(visit):
            return None
        try:
            last, current = current, mode.deal(PuzzleSource(visit, current))
        except NotReady:
            return _dealing(visit)
        leaving.clear()
        if current is None:
            if last:
                slot.clear()
            return mode.finish(last) or _nothing(visit, mode, ended=last is not None)
        slot.put(current)

    leave = partial(leaving.add, current.key)
    return PuzzleView(
        visit, mode.name, slot, current, leave, mode.answered, mode.size, mode.day
    ).draw()


def _go_to_drill(visit: Visit) -> bool:
    """Practice leads into a drill when one is next, unless the mix itself was asked for."""
    if visit.query.get("mode") == "mix":
        return False
    if found := next_drill(diagnosis_of(visit, visit.game), now()):
        visit.go(drill_link(visit, visit.game, found.habit), replace=True)
    return found is not None


def _mode(visit: Visit) -> Mode | None:
    """None for the list of themes."""
    query, game = visit.query, visit.game
    if text := query.get("p"):
        puzzle = puzzle_from_link(text)
        if puzzle.game is not game:
            visit.go(visit.here(game=puzzle.game.id), replace=True)
            return None
        return Mode("link", lambda source: source.written(puzzle), text)
    if name := query.get("set"):
        if puzzles := teachers_packs(game, visit.site.content).get(name):
            return Mode("set", lambda d: d.in_set(puzzles), name, set_title(name), len(puzzles))
    elif theme := game.themes.get(plain(name := query.get("theme", ""))):
        return Mode("theme", lambda d: d.theme(theme), theme.id, theme_title(visit, theme.id))
    else:
        name = plain(name or query.get("mode", "mix"))
        if name == "mistakes" and (first := query.get("mistake")):
            return Mode(name, lambda source: source.mistake(first), first)
        if name == "today":
            name = "mix"
        if name in _DEALS:
            return Mode(name, _DEALS[name])
        if name == "cell" and game.chart:
            cell = chosen_cell(visit, game.chart)
            title = visit.say.fact(game.chart.holding_label(cell[0]))
            return Mode(name, lambda source: source.chart_cell(*cell), " ".join(cell), title)
        if name == "check-up" and game.habits:
            return _check_up(visit)
        if name == "daily":
            day = _day(visit)
            return Mode(name, lambda source: source.daily(day), str(day), day=day)
        if name == "themes":
            return None
        if name == "drill" and (habit := game.habit(name := plain(query.get("habit", "")))):
            return _drill(visit, habit)
    visit.problems.append(Reason("practice-no-theme", theme=shown(name)))
    return None


def _drill(visit: Visit, habit: HabitText) -> Mode:
    def finish(last: OpenPuzzle | None) -> ui.Node:
        return None if under_way(record) else drill_page(visit, habit)

    def answered(current: OpenPuzzle) -> None:
        note_answer(visit, habit.id, current.place, bool(current.solved))

    record = HabitStore(visit.me, visit.game.id).record(habit.id)
    deal, run = partial(PuzzleSource.drill, habit=habit), f"{habit.id} {record.drills}"
    return Mode("drill", deal, run, size=DRILL_SIZE, answered=answered, finish=finish)


def _check_up(visit: Visit) -> Mode:
    def answered(current: OpenPuzzle) -> None:
        if current.ends(CHECK_UP_SIZE):
            visit.progress.finish_check_up(visit.game.id)

    def finish(last: OpenPuzzle | None) -> ui.Node:
        if last is None:
            return None
        visit.go(visit.link("progress"), replace=True)
        return ui.stack()

    deal = PuzzleSource.check_up
    return Mode("check-up", deal, size=CHECK_UP_SIZE, answered=answered, finish=finish)


def _day(visit: Visit) -> date:
    """The address keeps the day, so that a puzzle opened before midnight stays on the table."""
    yesterday = visit.today - timedelta(days=1)
    day = yesterday if visit.query.get("day") == str(yesterday) else visit.today
    visit.amend(day=str(day))
    return day


def _dealing(visit: Visit) -> ui.Node:
    return _message(
        visit,
        ui.el("p", visit.say("practice-dealing"), role="status"),
        warmup.waiting(visit, visit.game) or ui.every(0.4, visit.on("look-again", lambda: None)),
    )


def _nothing(visit: Visit, mode: Mode, ended: bool) -> ui.Node:
    say = visit.say
    why = mode.name if mode.name in ("review", "mistakes") else "rules"
    why = "set" if mode.name == "set" and ended else why
    onward = practice_button(visit)
    if mode.name in ("drill", "check-up"):  # Practice might lead straight back here
        onward = ui.link(say("practice-more"), visit.link("puzzles", mode="mix"), "primary")
    return _message(
        visit,
        ui.paragraph(ui.el("strong", say("practice-none", why=why))),
        ui.paragraph(say("practice-none-about", why=why), cls="soft"),
        *(_other_rules(visit) if why == "rules" else ()),
        onward=onward,
        again=why == "set",
    )


def _other_rules(visit: Visit) -> list[ui.Node]:
    say, change = visit.say, visit.link("house-rules", back=visit.here())
    rules = ui.link(told_rules(say, visit.rules), change, "plain")
    return [
        ui.row(rules, ui.link(say("practice-look-again"), visit.here(), "plain"), cls="centred")
    ]


def _message(visit: Visit, *words: ui.Node, onward: ui.Node = None, again: bool = False) -> ui.Node:
    say = visit.say
    emblem = ui.el("div", picture(visit.game.emblem), cls="emblem", aria_hidden="true")
    return ui.stack(
        ui.el("div", emblem, ui.heading(visit.title), *words, cls="cheer"),
        onward,
        ui.link(say("practice-again"), visit.here(), "plain") if again else None,
        ui.link(say("progress-all-themes"), visit.link("puzzles", mode="themes"), "plain"),
        cls="narrow",
    )
