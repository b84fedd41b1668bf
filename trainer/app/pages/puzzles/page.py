"""The Puzzles page: reads from the address what to practice, and keeps a puzzle on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from trainer.app import ui
from trainer.app.pages.progress.milestones import milestones, week
from trainer.app.pages.puzzles.chart import chart_page, chosen_cell
from trainer.app.pages.puzzles.modes import SESSION_SIZE, PuzzleSource
from trainer.app.pages.puzzles.open_puzzle import OpenPuzzle, PuzzleSlot
from trainer.app.pages.puzzles.puzzle_view import SINGLE, PuzzleView
from trainer.app.pages.puzzles.themes import set_title, theme_picker, theme_title
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import picture
from trainer.app.ui.layout import told_rules
from trainer.app.ui.table_style import table_style
from trainer.core.reason import Reason
from trainer.core.text import plain, shown
from trainer.course.puzzles.links import puzzle_from_link
from trainer.course.puzzles.packs import HOUSE_RULES, teachers_packs
from trainer.course.selection.finder import NotReady

_DEALS: dict[str, Callable[[PuzzleSource], OpenPuzzle | None]] = {
    "mix": PuzzleSource.mix,
    "bidding": PuzzleSource.bidding,
    "review": PuzzleSource.review,
    "mistakes": PuzzleSource.mistake,
    "streak": PuzzleSource.streak,
    HOUSE_RULES: PuzzleSource.house_rules,
}
_RUNS = ("streak", "today", "set")  # modes that count their puzzles


@dataclass(frozen=True)
class Mode:
    name: str
    deal: Callable[[PuzzleSource], OpenPuzzle | None]
    asked_for: str = ""  # an open puzzle that was dealt for something else gives way
    title: str = ""
    size: int = 0  # of a teacher's set, or the day's session
    day: date | None = None  # of the daily puzzle or the session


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
    # The session is done at its last answer, whose verdict stays until the learner moves on.
    at_end = mode.name == "today" and current is not None and current.ends(mode.size)
    session = visit.progress.practice(visit.game.id).session
    if mode.name == "today" and session == mode.day and not at_end:
        return _session_done(visit)
    # Dealing happens here and not in the button's action, so that it can be waited for.
    leaving = visit.remember("leaving", set[str])
    if current and current.stale and came_back:
        leaving.add(current.key)  # its verdict is of no more use
    if current and current.key in leaving and slot.catch_up(current):
        leaving.clear()
        current = slot.open()
    if current is None or current.key in leaving:
        try:
            current = mode.deal(PuzzleSource(visit, current))
        except NotReady:
            return _dealing(visit)
        if current:
            slot.put(current)
        leaving.clear()
        if (
            current is None
            and mode.name == "today"
            and (last := slot.open())
            and last.ends(mode.size)
        ):
            with visit.me.writing():
                visit.progress.finish_session(visit.game.id, _day(visit))
                slot.clear()
            return _session_done(visit)
        if current is None:
            return _nothing(visit, mode, slot)

    leave = partial(leaving.add, current.key)
    return PuzzleView(visit, mode.name, slot, current, leave, mode.size, mode.day).draw()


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
        if name in _DEALS:
            return Mode(name, _DEALS[name])
        if name == "cell" and game.chart:
            cell = chosen_cell(visit, game.chart)
            title = visit.say.fact(game.chart.holding_label(cell[0]))
            return Mode(name, lambda source: source.chart_cell(*cell), " ".join(cell), title)
        if name == "today":
            day = _day(visit)
            return Mode(name, PuzzleSource.session, str(day), size=SESSION_SIZE, day=day)
        if name == "daily":
            day = _day(visit)
            return Mode(name, lambda source: source.daily(day), str(day), day=day)
        if name == "themes":
            return None
    visit.problems.append(Reason("practice-no-theme", theme=shown(name)))
    return None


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


def _nothing(visit: Visit, mode: Mode, slot: PuzzleSlot) -> ui.Node:
    say, ended = visit.say, slot.open() is not None
    if ended:
        slot.clear()
    why = mode.name if mode.name in ("review", "mistakes") else "rules"
    why = "set" if mode.name == "set" and ended else why
    return _message(
        visit,
        ui.paragraph(ui.el("strong", say("practice-none", why=why))),
        ui.paragraph(say("practice-none-about", why=why), cls="soft"),
        *(_other_rules(visit) if why == "rules" else ()),
        again=why == "set",
    )


def _session_done(visit: Visit) -> ui.Node:
    done = ui.paragraph(ui.el("strong", visit.say("session-done")))
    return _message(visit, done, week(visit), milestones(visit))


def _other_rules(visit: Visit) -> list[ui.Node]:
    say, change = visit.say, visit.link("house-rules", back=visit.here())
    rules = ui.link(told_rules(say, visit.rules), change, "plain")
    return [
        ui.row(rules, ui.link(say("practice-look-again"), visit.here(), "plain"), cls="centred")
    ]


def _message(visit: Visit, *words: ui.Node, again: bool = False) -> ui.Node:
    say = visit.say
    emblem = ui.el("div", picture(visit.game.emblem), cls="emblem", aria_hidden="true")
    return ui.stack(
        ui.el("div", emblem, ui.heading(visit.title), *words, cls="cheer"),
        ui.link(say("practice-mode", mode="mix"), visit.link("puzzles"), "primary"),
        ui.link(say("practice-again"), visit.here(), "plain") if again else None,
        ui.link(say("progress-all-themes"), visit.link("puzzles", mode="themes"), "plain"),
        cls="narrow",
    )
