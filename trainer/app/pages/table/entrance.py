"""The way to a table: opening one, joining one, or going back to one's own."""

from contextlib import suppress
from typing import Any

from trainer.app import ui
from trainer.app.pages.table.passing import opening_form
from trainer.app.runtime.visit import Visit
from trainer.app.ui.own_rules import house_rules_tile
from trainer.core.reason import Reason
from trainer.storage.clock import is_recent
from trainer.storage.database import Unavailable
from trainer.tables.changes import LONGEST_NICKNAME
from trainer.tables.names import isolated
from trainer.tables.service import KEPT_DAYS, Tables
from trainer.tables.table import Table

_RECENT_SECONDS = 12 * 3600


def entrance_page(visit: Visit, tables: Tables, code: str) -> ui.Node:
    """With a `code`, as from a link, it only asks for a nickname."""
    say = visit.say
    if "device" in visit.query:
        visit.title = say("device-title")
        form = opening_form(visit, tables)
        return ui.stack(
            ui.heading(visit.title),
            *own_tables(visit, recent=True),
            form,
            house_rules_tile(visit),
            cls="narrow",
        )
    own = ui.link(say("table-open-own"), visit.link("table"), "quiet")
    return ui.stack(
        ui.heading(visit.title),
        *(() if code else own_tables(visit)),
        None if code else one_device_tile(visit),
        None if code else _opening(visit, tables),
        _joining(visit, tables, code),
        ui.paragraph(say("table-privacy", days=KEPT_DAYS), cls="soft"),
        own if code else None,
        cls="narrow",
    )


def one_device_tile(visit: Visit) -> ui.Node:
    href, say = visit.link("table", device="one"), visit.say
    return ui.tile(href, say("device-title"), say("device-about"), ui.icon("table"))


def own_tables(visit: Visit, recent: bool = False) -> list[ui.Node]:
    """A tile for each table that the learner is at, or for those in use lately."""
    tables: list[Table] = []
    with suppress(Unavailable):
        tables = visit.site.store.tables.of_device(visit.me)
    return [
        _tile(visit, table)
        for table in tables
        if not recent
        or (is_recent(table.touched, _RECENT_SECONDS) and not (table.finished or table.stopped))
    ]


def _tile(visit: Visit, table: Table) -> ui.Node:
    say, me = visit.say, table.player(visit.me.id)
    others = tuple(isolated(player.nickname) for player in table.players if player != me)
    due = me is not None and me.seat in table.people and me.seat == table.turn
    title = say("table-yours", game=Reason(f"game-{table.game.id}"), due=due)
    href = visit.link("table", table.game, code=table.code)
    return ui.tile(href, title, say("table-with", names=others), ui.icon("table"), ui.icon("on"))


def _opening(visit: Visit, tables: Tables) -> ui.Node:
    say, game, rules = visit.say, visit.game, visit.rules

    def open_table(value: Any) -> None:
        _go_to(visit, tables.open(visit.me, ui.typed(value, "nickname"), game, rules))

    return ui.panel(
        ui.heading(say("table-open-title", game=Reason(f"game-{game.id}")), 2),
        house_rules_tile(visit),
        ui.form(visit.on_value("open table", open_table), say("table-open"), _nickname(visit)),
        cls="tight",
    )


def _joining(visit: Visit, tables: Tables, code: str) -> ui.Node:
    say, tab = visit.say, visit.tab

    def join(value: Any) -> None:
        code, nickname = ui.typed(value, "code"), ui.typed(value, "nickname")
        _go_to(visit, tables.join(visit.me, code, nickname, tab.client))

    box = ui.field(
        say("table-code"),
        "code",
        code[:12],
        dir="ltr",
        maxlength=20,
        required=True,
        autocapitalize="characters",
        spellcheck="false",
    )
    action = visit.on_value("join table", join)
    return ui.panel(
        ui.heading(say("table-join-title"), 2),
        ui.form(
            action, say("table-join"), box, _nickname(visit), look="primary" if code else "plain"
        ),
        cls="tight",
    )


def _nickname(visit: Visit) -> ui.Node:
    label = visit.say("table-nickname")
    return ui.field(label, "nickname", maxlength=LONGEST_NICKNAME, required=True)


def _go_to(visit: Visit, table: Table) -> None:
    visit.go(visit.link("table", table.game, code=table.code), replace="code" in visit.query)
