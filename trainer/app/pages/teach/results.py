"""Who has finished what, and which rules the class gets wrong."""

from dataclasses import dataclass

from trainer.app import ui
from trainer.app.pages.teach.add_to_set import LEVELS
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.habits import habits_section
from trainer.app.pages.teach.members import member_tools
from trainer.app.pages.teach.set_contents import Contents, Score
from trainer.app.pages.teach.spreadsheet import WORKBOOK_TYPE, spreadsheet, workbook
from trainer.app.pages.teach.widgets import file_name, section, titled, told_result
from trainer.classroom.results import Results
from trainer.core.fields import read_number
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.batch import gather
from trainer.games import GAMES
from trainer.language import Language
from trainer.language.alphabet import alphabetical

MOST_SHOWN = 8
ROWS = 20  # learners on one page
PRACTICED = 3  # skills in a set made from the misses
EACH = 3  # puzzles for each of them


@dataclass(frozen=True)
class WeakSpot:
    """The rules of one skill, and who broke them in which sets."""

    game: Game
    skill: str
    misses: tuple[tuple[str, str], ...]  # nickname and set

    @property
    def name(self) -> str:
        return f"theme-{self.game.id}-{self.skill}"

    @property
    def learners(self) -> int:
        return len({nickname for nickname, _ in self.misses})


def weak_spots(results: Results) -> list[WeakSpot]:
    """Those that most learners missed first."""
    misses: dict[tuple[Game, str], list[tuple[str, str]]] = {}
    for missed in results.missed:
        if missed.skill in GAMES[missed.game].themes:
            misses.setdefault((GAMES[missed.game], missed.skill), []).extend(missed.cases)
    spots = (WeakSpot(game, skill, tuple(cases)) for (game, skill), cases in misses.items())
    return sorted(spots, key=lambda spot: (-spot.learners, -len(spot.misses)))


def results_page(context: TeachContext) -> ui.Node:
    visit, say, classroom = context.visit, context.visit.say, context.open_class()
    watching = context.watch(pause=3)
    start = ROWS * (max(1, read_number(visit.query.get("page", 1))) - 1)
    sets = context.sets()
    items = {item for contents in sets for item in contents.assignments}
    order = alphabetical(say.code)
    results = context.teacher.results(start, start + ROWS, items, order)
    if start and not results.members:  # they have left since
        visit.go(visit.here(page=None), replace=True)
    sets = [one for one in sets if one.assigned or one.id in results.answered]
    size = len(results.nicknames)

    def download(suffix: str) -> None:
        rows = _rows(context, context.teacher.results(items=items, order=order), sets)
        if suffix == ".csv":
            data, kind = spreadsheet(rows), "text/csv"
        else:
            data, kind = workbook(rows, say.direction == "rtl"), WORKBOOK_TYPE
        visit.download(file_name(classroom.title, suffix), data, kind)

    body = [ui.notice(say("teach-members", count=0))]
    if size:
        body = [
            habits_section(context, size),
            _missed(context, weak_spots(results), size),
            section(
                say("teach-finished"),
                _pages(context, start, size) if sets else None,
                None if sets else ui.paragraph(say("teach-nothing-set"), cls="soft"),
                *(_table(context, contents, results) for contents in reversed(sets)),
            ),
            ui.row(
                ui.button(say("teach-xlsx"), visit.on("xlsx", lambda: download(".xlsx"))),
                ui.button(say("teach-csv"), visit.on("csv", lambda: download(".csv"))),
                cls="fill",
            ),
            member_tools(context, results.nicknames),
        ]
    return ui.stack(
        titled(visit, say("teach-results-of", title=classroom.title), context.link()),
        *body,
        watching,
        ui.every(15, visit.on("refresh", lambda: None)),  # a lesson's steps tell nobody
        cls="narrow",
    )


def _pages(context: TeachContext, start: int, size: int) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def turn(label: str, page: int, possible: bool) -> ui.Node:
        action = visit.on(f"page {page}", lambda: visit.go(visit.here(page=page), replace=True))
        return ui.button(say(label), action, key=label, disabled=not possible)

    if size <= ROWS:
        return None
    page, last = start // ROWS + 1, min(size, start + ROWS)
    return ui.row(
        turn("learn-back", page - 1, start > 0),
        ui.el("span", say("teach-rows", first=start + 1, last=last, count=size), role="status"),
        turn("learn-next", page + 1, last < size),
        cls="centred",
    )


def _missed(context: TeachContext, spots: list[WeakSpot], members: int) -> ui.Node:
    visit, say = context.visit, context.visit.say
    if not spots:
        return section(say("teach-missed"), ui.paragraph(say("teach-none-missed"), cls="soft"))

    def make_set() -> None:
        puzzles = []
        seen = {q.shape() for contents in context.sets() for q in contents.questions.values()}
        for game in dict.fromkeys(spot.game for spot in spots[:PRACTICED]):
            skills = [spot.skill for spot in spots[:PRACTICED] if spot.game is game]
            found = gather(
                game, context.rules(game), skills, LEVELS["easy"], EACH * len(skills), seen
            )
            puzzles += [Puzzle.of(game, question) for question in found]
        if not puzzles:
            raise Refusal(Reason("teach-none-found"))
        names = " · ".join(say(spot.name) for spot in spots[:PRACTICED])
        context.new_set(say("teach-practice-set", skill=names), puzzles)

    def line(spot: WeakSpot) -> ui.Node:
        count = say("teach-missed-by", learners=spot.learners, members=members)
        game = f"{say(f'game-{spot.game.id}')}: " if len({s.game for s in spots}) > 1 else ""
        about = ui.el("small", game + say(f"{spot.name}-about"))
        return ui.el(
            "li",
            ui.el("span", ui.el("strong", say(spot.name)), about, cls="tile-words"),
            ui.el("span", ui.el("span", count), ui.meter(spot.learners / members, count)),
        )

    rest = list(map(line, spots[MOST_SHOWN:]))
    label = say("teach-practise", count=len(spots[:PRACTICED]))
    return section(
        say("teach-missed"),
        ui.panel(
            ui.el("ul", *map(line, spots[:MOST_SHOWN]), cls="weak-spots"),
            ui.folded(
                say("teach-more-missed", count=len(rest)), ui.el("ul", *rest, cls="weak-spots")
            )
            if rest
            else None,
            ui.button(label, visit.on("practise", make_set), "primary"),
        ),
    )


def _table(context: TeachContext, contents: Contents, results: Results) -> ui.Node:
    say, asks = context.visit.say, bool(contents.assignments or not contents.playable)

    def row(nickname: str, score: Score) -> list[ui.Node]:
        done: ui.Node = None
        if score.finished:
            done = ui.row(ui.icon("right"), say("teach-all-done"), cls="bar")
        elif score.total:
            done = say("learn-step-count", step=score.done, steps=score.total)
        notes = (
            score.helped and say("teach-helped", count=score.helped),
            score.repeated and say("teach-repeated", count=score.repeated, right=score.right_again),
        )
        right = ui.el(
            "div",
            say("learn-step-count", step=score.right, steps=score.answered)
            if score.answered
            else None,
            *(ui.el("small", note) for note in notes if note),
        )
        lines = _deals(say, contents, score)
        if score.played < len(score.deals):
            lines.insert(0, say("teach-deals-played", played=score.played, deals=len(score.deals)))
        deals = ui.el("div", *(ui.el("small", line) for line in lines))
        return [ui.users_text(nickname), done, *[right] * asks, *[deals] * bool(score.deals)]

    rows = (row(m.nickname, contents.score(m.answers, m.lessons, m.deals)) for m in results.members)
    names = ("nickname", "done", *["right"] * asks, *["deal-results"] * bool(contents.playable))
    columns = (say(f"teach-column-{name}") for name in names)
    return ui.panel(
        ui.el("h3", ui.users_text(contents.name)), ui.table(columns, rows), cls="tight results"
    )


def _deals(say: Language, contents: Contents, score: Score) -> list[str]:
    """How each deal went. It needs no name if it is the set's only one."""
    played = enumerate(zip(contents.playable.values(), score.deals, strict=True))
    return [
        say("teach-deal-named", name=item.title(say, place), result=told_result(result))
        if len(score.deals) > 1
        else say.fact(told_result(result))
        for place, (item, result) in played
        if result
    ]


def _rows(context: TeachContext, results: Results, sets: list[Contents]) -> list[list[str | int]]:
    say, spots = context.visit.say, weak_spots(results)
    columns = ("nickname", "set", "total", "done", "right", "finished", "missed")
    # Spreadsheets rely on the order above, so later columns go at the end.
    later = ("helped", "repeated", "right-again", "deals", "played", "deal-results")
    rows: list[list[str | int]] = [[say(f"teach-column-{name}") for name in (*columns, *later)]]
    for member in results.members:
        for contents in sets:
            score = contents.score(member.answers, member.lessons, member.deals)
            missed = [Reason(s.name) for s in spots if (member.nickname, contents.id) in s.misses]
            finished = say("choice-yes" if score.finished else "choice-no")
            told = " · ".join(map(say.fact, missed))
            row: list[str | int] = [member.nickname, contents.name, score.total, score.done]
            row += [score.right, finished, told, score.helped, score.repeated, score.right_again]
            row += [len(score.deals), score.played, " · ".join(_deals(say, contents, score))]
            rows.append(row)
        if not sets:
            rows.append([member.nickname, *[""] * (len(rows[0]) - 1)])
    return rows
