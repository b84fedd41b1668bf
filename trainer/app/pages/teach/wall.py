"""The tables on the projector. It shows no name, and no card until every table has finished."""

from dataclasses import replace

from trainer.app import ui
from trainer.app.pages.play.score import counted
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.invitation import corner
from trainer.app.pages.teach.tables import told_progress, watched_round
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import card_table
from trainer.app.ui.verdict import Kind, verdict_box, with_habits_bold
from trainer.classroom.rounds import Round
from trainer.core.cards import Cards
from trainer.core.reason import Reasons
from trainer.core.scene import Scene, Taps
from trainer.language import Language
from trainer.matches.deal_record import DealRecord
from trainer.matches.names import Named
from trainer.tables.comparison import Summary, experts_deal, summary
from trainer.tables.names import seat_letter
from trainer.tables.table import Table

_EXPERTS = "experts"


def wall_page(context: TeachContext) -> ui.Node:
    visit = context.visit
    found, watching = watched_round(context)
    if found is None:
        visit.go(context.link("tables"), replace=True)
        return None
    visit.bare, visit.title = True, visit.say("teach-tables")
    visit.say, first = visit.say.of(found.game), found.tables[0]
    assert first.match is not None
    # Asked for early, so that the experts have finished by the time that the tables have.
    experts = experts_deal(found.game, first.match.deal) if found.same_deal else None
    lines = {_EXPERTS: experts} | {str(table.number): table.deal for table in found.tables}
    controls: list[ui.Node] = []
    if not (found.is_over and found.same_deal):
        body = _progress(visit, found)
        if not found.is_over:
            end = visit.on(f"end {found.id}", lambda: context.rounds.end())
            controls = [_end_button(visit, found, end)]
    elif (line := lines.get(visit.query.get("line", ""))) and line.moves:
        asked = visit.query.get("move")
        shown = replace(first, match=replace(first.match, deal=line))
        steps = len(line.moves) + shown.seen_from(0).now.over  # the last one is the count
        at = next((n for n in range(steps) if str(n + 1) == asked), 0)
        body = warmup.waiting(visit, found.game) or _step(visit, shown, at)
        controls = _arrows(visit, at, steps)
    else:
        body = _comparison(visit, found, lines)
    leave = ui.link(visit.say("teach-close-wall"), context.link("tables"), "quiet")
    late = ui.el("span") if found.is_over else corner(visit, context.open_class())
    bar = ui.el("div", late, ui.row(*controls, leave), cls="projector-controls")
    return ui.el("div", body, bar, watching, cls="projector wall")


def _end_button(visit: Visit, found: Round, end: str) -> ui.Node:
    """It takes two taps, since it stops the tables for good."""
    say = visit.say
    if visit.query.get("end") != found.id:
        ask = visit.on("ask to end", lambda: visit.go(visit.here(end=found.id), replace=True))
        return ui.button(say("teach-end-round"), ask, key="ask")
    keep = visit.on("play on", lambda: visit.go(visit.here(end=None), replace=True))
    return ui.row(
        ui.button(say("teach-end-round-yes"), end, "danger"),
        ui.button(say("teach-play-on"), keep, focus="play on"),
    )


def _progress(visit: Visit, found: Round) -> ui.Node:
    say = visit.say
    finished = sum(table.finished for table in found.tables)
    tiles = (
        ui.panel(
            ui.heading(say("teach-table", number=table.number), 2),
            ui.row(ui.icon("right") if table.finished else None, told_progress(say, table)),
            cls="tight",
        )
        for table in found.tables
    )
    return ui.stack(
        ui.heading(say("teach-round-progress", finished=finished, tables=len(found.tables))),
        None if found.is_over else ui.paragraph(say("teach-wall-about", same=found.same_deal)),
        ui.grid(*tiles),
    )


def _comparison(visit: Visit, found: Round, lines: dict[str, DealRecord | None]) -> ui.Node:
    say, table = visit.say, found.tables[0]
    summaries = {name: summary(found.game, line) for name, line in lines.items() if line}
    bids = any(one.calls for one in summaries.values())
    trumps = any(one.trump for one in summaries.values())
    seats, first = range(table.seats), table.seen_from(0).deals[0].turn
    bidders = [(first + n) % table.seats for n in seats] * bids  # in the order that they speak

    def row(name: str, one: Summary) -> list[ui.Node]:
        line, title = lines[name], _line_name(say, name)
        said = (one.calls[seat] if one.calls else None for seat in bidders)
        calls = [say.fact(call) if call else None for call in said]
        trump = one.trump and ui.widget("suit", suit=one.trump.value, name=say.fact(one.trump))
        points: list[ui.Node] = [ui.el("strong", say.fact(n)) for n in one.points or ()]
        stopped = [say("teach-table-over", finished=False), *[None] * (table.sides - 1)]
        step = ui.link(title, visit.here(line=name, move=None)) if line and line.moves else title
        return [step, *calls, *[trump] * trumps, *(points or stopped)]

    sides = (tuple(map(seat_letter, seats[side :: table.sides])) for side in range(table.sides))
    columns = [
        say("teach-column-table"),
        *(say("teach-seat-bid", seat=seat_letter(seat)) for seat in bidders),
        *[say("teach-column-trumps")] * trumps,
        *(say("teach-seats-points", seats=letters) for letters in sides),
    ]
    thinking = ui.el(
        "div",
        ui.notice(say("teach-experts-playing")),
        ui.every(1, visit.on("experts", lambda: None)),
    )
    return ui.stack(
        ui.heading(say("teach-same-cards")),
        ui.paragraph(say("teach-compare-about"), cls="soft"),
        None if lines[_EXPERTS] else thinking,
        ui.el(
            "div",
            ui.table(columns, (row(*one) for one in summaries.items())),
            cls=ui.classes("comparison", with_experts=bool(lines[_EXPERTS])),
            tabindex="0",
            role="group",
            aria_label=say("teach-same-cards"),
        ),
    )


def _line_name(say: Language, name: str) -> str:
    return say("teach-experts") if name == _EXPERTS else say("teach-table", number=int(name))


def _by_seat(say: Language, table: Table, seat: int | None = None) -> Language:
    """Calls the players by their seats, for the one in `seat` or for an onlooker."""
    letters = [seat_letter(((seat or 0) + place) % table.seats) for place in range(table.seats)]
    names = [say("teach-seat-name", seat=letter) for letter in letters]
    teams = [say("table-team", name=name) if table.seats > table.sides else name for name in names]
    faces = list(map(say.fact, letters))
    return Named(say, table.game, table.rules, names, faces, teams[: table.sides], seat is None)


def _step(visit: Visit, table: Table, at: int) -> ui.Node:
    say, history = _by_seat(visit.say, table), table.seen_from(0)
    if at < len(history.moves):
        deal, move = history.deals[at], history.moves[at]
        scene, taps = history.play.laid_open(deal, move), history.play.taps_for(deal, move)
        (verdict, lit), lines = _verdict(visit, table, at), Reasons()
    else:
        scene, taps, lines = history.outcome.scene, Taps(), history.outcome.lines
        verdict, lit = ui.panel(counted(say, lines), cls="tight"), ()
    told, visit.announcement = say.fact(scene.prompt), say.all((scene.prompt, *lines))
    title = _line_name(visit.say, visit.query["line"])
    board = card_table(
        say,
        _nobodys(scene),
        f"{title} {at}",
        lit=lit,
        shown=replace(taps, choice=""),
        above=ui.stack(ui.heading(title), ui.el("strong", told), cls="tight"),
        beside=verdict,
        prompt=False,
    )
    return ui.el("div", board, cls="playing")


def _nobodys(scene: Scene) -> Scene:
    """The first seat's cards lie open like the others', and are no longer "your hand"."""
    if not scene.seats:
        return scene
    hand = tuple(card for row in scene.rows if row.kind == "hand" for card in row.cards)
    rows = tuple(row for row in scene.rows if row.kind != "hand")
    return replace(scene, rows=rows, seats=(replace(scene.seats[0], cards=hand), *scene.seats[1:]))


def _verdict(visit: Visit, table: Table, at: int) -> tuple[ui.Node, Cards]:
    """The coach's word on a move, by what that player could see."""
    seat = table.seen_from(0).deals[at].turn
    history, say = table.seen_from(seat), _by_seat(visit.say, table, seat)
    if not (table.game.has_coach and history.play.has_choice(history.deals[at])):
        return None, ()
    view, move = history.deals[at].view(0), history.moves[at]
    grade, told = history.coach.grade(view, move).grade, history.coach.explanation(view, move)
    title = say("teach-coach-tells", seat=seat_letter(seat), grade=say("grade", grade=grade.value))
    text = with_habits_bold(say, table.game, told.with_better_move)
    kind: Kind = "right" if grade.good else "wrong"
    box = verdict_box(visit, kind, title, text, cls="told", loss=told.loss)
    return box, tuple(card for reason in told.with_better_move for card in reason.cards)


def _arrows(visit: Visit, at: int, count: int) -> list[ui.Node]:
    say = visit.say
    back, on = ("ArrowLeft", "ArrowRight")[:: -1 if say.direction == "rtl" else 1]

    def button(name: str, to: int, keys: str, look: ui.Look) -> ui.Node:
        action = visit.on(name, lambda: visit.go(visit.here(move=to + 1), replace=True))
        given = {"data_key": keys, "data_repeat": True, "disabled": not 0 <= to < count}
        return ui.button(say(name), action if 0 <= to < count else "", look, key=name, **given)

    return [
        ui.link(say("teach-all-tables"), visit.here(line=None, move=None), "quiet"),
        ui.el("span", say("learn-step-count", step=at + 1, steps=count)),
        button("teach-previous", at - 1, f"{back} PageUp", "plain"),
        button("teach-next", at + 1, f"{on} PageDown", "primary"),
    ]
