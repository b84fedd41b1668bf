"""The Table page: the way in, a player's place at a table, or the shared screen."""

from collections.abc import Callable

from trainer.accounts.codes import read_code
from trainer.app import ui
from trainer.app.pages.table.entrance import entrance_page
from trainer.app.pages.table.game import game_page
from trainer.app.pages.table.lobby import lobby_page
from trainer.app.pages.table.news import tell_news
from trainer.app.pages.table.own_place import Place
from trainer.app.pages.table.review import go_to_own_review, own_review_page
from trainer.app.pages.table.screen import screen_page, withdrawn_page
from trainer.app.runtime.visit import Visit
from trainer.app.ui.table_call import follow_projector
from trainer.app.ui.watch import watch
from trainer.core.reason import Reason
from trainer.core.token import is_token
from trainer.tables.one_device import players_on
from trainer.tables.service import Tables
from trainer.tables.table import Table, table_topic

_RETRY_SECONDS = 3


def view(visit: Visit) -> ui.Node:
    visit.title = visit.say("page-table")
    tables = visit.site.store.tables
    return _onlooker(visit, tables) if "screen" in visit.query else _player(visit, tables)


def _player(visit: Visit, tables: Tables) -> ui.Node:
    code, me = read_code(visit.query.get("code", "")), visit.me

    def find() -> str | None:
        # Only among the learner's own, or this would tell right codes from wrong ones for free.
        return next((table.id for table in tables.of_device(me) if table.code == code), None)

    key = f"table {code}"
    if not code or (table_id := _remembered(visit, key, find)) is None:
        if "review" in visit.query and go_to_own_review(visit, code):
            return None
        return _gone(visit, None) if "from" in visit.query else entrance_page(visit, tables, code)
    watchers = (me.id, me.device) if me.shares_device else (me.id,)
    marks = [watch(visit, table_topic(table_id), who=who) for who in watchers]
    table = tables.by_id(table_id)
    if table is None or not (here := [player.id for player in players_on(me, table)]):
        visit.forget(key)
        if "review" in visit.query and go_to_own_review(visit, code):
            return None
        return _gone(visit, table)
    if table.round:  # nobody joins these by their code, so the address must outlive the table
        visit.amend(**{"from": "class"})
    if not _in_its_game(visit, table):
        return None
    reviewing = "review" in visit.query
    place = Place(
        visit, tables, tables.advance(table), [me.id] if reviewing and me.id in here else here
    )
    if reviewing:
        content = own_review_page(place)
    else:
        tell_news(place)
        content = game_page(place) if place.table.deal else lobby_page(place)
    marks.insert(0, follow_projector(visit, table))
    return ui.el("div", content, *marks, _nudge(place), cls="shared-table")


def _gone(visit: Visit, table: Table | None) -> ui.Node:
    """A class's page leads on to the learner's next table."""
    in_class = "from" in visit.query and visit.membership is not None
    if table or not in_class:
        visit.tell(Reason("table-not-yours" if table else "table-gone"), "info")
    visit.go(visit.link("class" if in_class else "table"), replace=True)
    return None


def _onlooker(visit: Visit, tables: Tables) -> ui.Node:
    secret = visit.query["screen"]

    def find() -> str | None:
        table = tables.by_screen_key(secret) if is_token(secret) else None
        return table.id if table else None

    if (table_id := _remembered(visit, f"screen {secret}", find)) is None:
        return withdrawn_page(visit)
    mark = watch(visit, table_topic(table_id))
    table = tables.by_id(table_id)
    if table is None or table.screen_key != secret:
        return withdrawn_page(visit)
    if not _in_its_game(visit, table):
        return None
    place = Place(visit, tables, tables.advance(table))
    tell_news(place)
    return ui.el("div", screen_page(place), mark, _nudge(place), cls="shared-table screen")


def _remembered(visit: Visit, key: str, find: Callable[[], str | None]) -> str | None:
    """A table's id, which its page must watch before it reads the table."""
    if (table_id := visit.remember(key, find)) is None:
        visit.forget(key)
    return table_id


def _in_its_game(visit: Visit, table: Table) -> bool:
    if table.game is not visit.game:
        visit.go(visit.here(game=table.game.id, rules=None, by=None), replace=True)
    return table.game is visit.game


def _nudge(place: Place) -> ui.Node:
    """If the process that moves the bots stops, nothing would tell of a change."""
    if not place.table.bot_is_due:
        return None
    return ui.every(_RETRY_SECONDS, place.visit.on("look-again", lambda: None))
