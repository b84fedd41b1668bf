"""Calls a member of a class to the table at which the teacher has seated them."""

from contextlib import suppress

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.ui.watch import watch_class
from trainer.classroom.records import Live
from trainer.classroom.topics import class_topic
from trainer.games import GAMES
from trainer.storage.clock import is_recent
from trainer.storage.database import Unavailable
from trainer.tables.table import Table

_FORGOTTEN_SECONDS = 2 * 3600  # a table with no move for this long was left unfinished


def class_table(visit: Visit) -> Table | None:
    if visit.membership is None:
        return None
    # Most of a class's time is spent with no table, and nobody gets one without this topic's word.
    store, memory = visit.site.store, visit.tab.memory
    topic = class_topic(visit.membership.classroom.id)
    now = (topic, store.changes.version(topic))
    if memory.get("no table") == now:
        return None
    with suppress(Unavailable):
        if found := store.tables.in_class(str(visit.me.id)):
            return found
        memory["no table"] = now
    return None


def is_waited_for(table: Table | None) -> bool:
    if table is None or table.finished or table.stopped:
        return False
    return is_recent(table.touched, _FORGOTTEN_SECONDS)


def follow_projector(visit: Visit, table: Table) -> ui.Node:
    """Once a class's table has finished, a new slide comes to the phones that rest on it."""
    if not table.round or is_waited_for(table):
        return None

    def slide() -> Live | None:
        membership = visit.member.membership()
        return membership.classroom.live if membership else None

    def follow() -> None:
        if (now := slide()) and now.turn != (drawn and drawn.turn):
            visit.go(visit.link("class", GAMES[now.item["game"]]))

    watching, drawn = watch_class(visit, visit.on("follow", follow)), slide()
    return watching


def table_link(visit: Visit, table: Table) -> str:
    return visit.link("table", table.game, code=table.code)


def table_call(visit: Visit, table: Table) -> ui.Node:
    going = is_waited_for(table)
    label = visit.say("class-to-table", number=table.number, going=going)
    link = ui.link(label, table_link(visit, table), "primary" if going else "plain")
    return ui.stack(link, reveal=f"table {table.code}" if going else None)
