"""The class at its tables, as the teacher sees it: who sits where, and how each is going."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.new_round import is_under_way, nicknames, round_form
from trainer.app.pages.teach.widgets import careful, section, titled, with_icon
from trainer.app.ui.watch import watch
from trainer.classroom.rounds import Round
from trainer.core.reason import Reason
from trainer.language import Language
from trainer.matches import match
from trainer.matches.match import COACHING
from trainer.tables import changes
from trainer.tables.names import seat_name, side_name
from trainer.tables.seating import seating
from trainer.tables.table import Player, Table, round_topic

_LOOK_SECONDS = 10  # someone's going away is told only to their own table


def watched_round(context: TeachContext) -> tuple[Round | None, ui.Node]:
    """The class's round with its bots moving, and what draws the page again when it changes."""
    visit, tables = context.visit, context.visit.site.store.tables
    moves = watch(visit, round_topic(context.open_class().id), pause=1)
    watching = ui.el("div", moves, context.watch(pause=1), hidden=True)
    if (found := context.rounds.current()) is None:
        return None, watching

    def moved(table: Table) -> Table:
        """A player's own page moves the bots on, if there is one in view."""
        unwatched = table.bot_is_due and len(tables.away(table)) == len(table.players)
        return tables.advance(table) if unwatched or not table.people else table

    return replace(found, tables=tuple(map(moved, found.tables))), watching


def tables_page(context: TeachContext) -> ui.Node:
    visit, say = context.visit, context.visit.say
    found, watching = watched_round(context)
    title = titled(visit, say("teach-tables"), context.link())
    if found is None:
        return ui.stack(title, round_form(context, None), watching, cls="narrow")
    wall = context.link("wall", found.game)
    going = is_under_way(found)
    finished = sum(table.finished for table in found.tables)
    told = say("teach-round-progress", finished=finished, tables=len(found.tables))
    waiting = "" if found.is_over or not found.same_deal else say("teach-reviews-wait")
    label = "teach-compare" if found.is_over and found.same_deal else "teach-projector"
    if found.is_over:
        ending = careful(visit, "teach-close-round", lambda: context.rounds.close(), found.id)
    else:
        ending = careful(visit, "teach-end-round", lambda: context.rounds.end(), found.id)
    return ui.stack(
        title,
        ui.row(
            ui.el("p", f"{told} {waiting}".strip(), role="status"),
            ui.link(with_icon("teach", say(label)), wall, "primary"),
            cls="apart",
        ),
        _latecomers(context, found) if going else None,
        ui.grid(*(_table(context, table) for table in found.tables)),
        ui.stack(
            None if going else section(say("teach-next-round"), round_form(context, found)),
            ending,
            cls="housekeeping",
        ),
        watching,
        ui.every(_LOOK_SECONDS, visit.on("look", lambda: None)) if going else None,
    )


def _latecomers(context: TeachContext, found: Round) -> ui.Node:
    visit, say = context.visit, context.visit.say
    seated = {player.nickname for table in found.tables for player in table.players}
    standing = [name for name in nicknames(context) if name not in seated]

    def button(nickname: str) -> ui.Node:
        action = visit.on(f"late {found.id} {nickname}", partial(_seat_late, context, nickname))
        return ui.button(say("teach-seat-one", name=nickname), action, key=nickname)

    if not standing:
        return None
    return ui.panel(ui.paragraph(say("teach-not-seated")), ui.row(*map(button, standing)))


def _seat_late(context: TeachContext, nickname: str) -> None:
    """In a bot's seat at the table with the fewest people, or else at a new one."""
    rounds = context.rounds
    found = rounds.current()
    if found is None or any(nickname == p.nickname for t in found.tables for p in t.players):
        return
    context.teacher.mark_absent(context.visit.today, nickname, False)
    if free := [t for t in found.tables if t.free_seats and not (t.finished or t.stopped)]:
        table = min(free, key=lambda table: len(table.players))
        rounds.seat_member(table.id, nickname, table.free_seats[0])
    else:
        rounds.add_table(seating([nickname], found.tables[0].seats, match.RNG)[0])


def _table(context: TeachContext, table: Table) -> ui.Node:
    visit, say = context.visit, context.visit.say.of(table.game)
    away = visit.site.store.tables.away(table) if table.in_play else []

    def seat(number: int) -> ui.Node:
        player = table.at(number)
        marks = {
            "turn": number == table.turn,
            "away": player in away and number in table.people,
            "stand-in": player and player.bot_plays,
            "bot": player is None,
        }
        tags = (
            ui.el("span", say("teach-seat-is", state=name), cls=f"tag {name}")
            for name, on in marks.items()
            if on
        )
        name = seat_name(say, table, number)
        return ui.el("li", ui.el("span", name), *tags)

    tools = (_tools(context, table, player) for player in table.players)
    return ui.panel(
        ui.heading(say("teach-table", number=table.number), 2),
        ui.paragraph(told_progress(say, table)),
        ui.paragraph(_told_score(say, table), cls="soft"),
        ui.el("ol", *map(seat, range(table.seats)), cls="seated"),
        ui.folded(say("teach-seat-tools"), *tools, key="tools")
        if table.players and not (table.finished or table.stopped)
        else None,
        cls="tight",
        key=table.id,
    )


def told_progress(say: Language, table: Table) -> str:
    if table.finished or table.stopped or table.deal is None:
        return say("teach-table-over", finished=table.finished)
    moves = Reason("teach-table-moves", moves=len(table.deal.moves))
    if not table.settings.is_match:
        return say.fact(moves)
    return say("teach-table-match", number=table.deal.number, moves=moves)


def _told_score(say: Language, table: Table) -> str:
    if (history := table.history) is None or not (history.now.over or table.settings.is_match):
        return ""
    score = history.outcome.score if history.now.over else history.start.score
    return " · ".join(
        say("teach-side-points", side=side_name(say, table, side), points=points)
        for side, points in enumerate(score)
    )


def _tools(context: TeachContext, table: Table, player: Player) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def action(name: str, change: Callable[[Table], Table]) -> str:
        name = f"{name} {table.id} {player.key}"
        return visit.on(name, lambda: context.rounds.change_table(table.id, change))

    helps = (
        (
            say("teach-help-is", help=name),
            action(f"help {name}", partial(changes.set_help, learner=player.id, help=name)),
            name == player.help,
        )
        for name in COACHING
    )
    to_bot = not player.bot_plays
    hand = action(f"bot {to_bot}", lambda now: changes.hand_to_bot(now, player.id, to_bot))
    return ui.stack(
        ui.switch(say("teach-bot-plays", name=player.nickname), hand, player.bot_plays),
        ui.chips(say("teach-help-for", name=player.nickname), helps)
        if table.game.has_coach
        else None,
        cls="tight seat-tools",
        key=player.key,
    )
