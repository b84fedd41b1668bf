"""Tells what has changed at a table, where the cards do not show it."""

from collections.abc import Iterator
from dataclasses import dataclass

from trainer.app.pages.table.own_place import Place
from trainer.core.reason import Reason
from trainer.tables.names import isolated
from trainer.tables.table import Table


@dataclass
class _Seen:
    table: Table
    is_host: bool
    told: Reason | None = None


def tell_news(place: Place) -> None:
    """A notice goes at the next move, since some screens are never tapped."""
    visit, table = place.visit, place.table
    seen = visit.remember(f"news {table.id}", lambda: _Seen(table, place.is_host))
    if seen.table.step != table.step and visit.tab.flash == (seen.told, "info"):
        visit.tab.flash = None
    if news := [visit.say.fact(one) for one in _news(place, seen.table, seen.is_host)]:
        seen.told = Reason("just", fact=" ".join(news))
        visit.tell(seen.told, "info")
    seen.table, seen.is_host = table, place.is_host


def _news(place: Place, old: Table, was_host: bool) -> Iterator[Reason]:
    table, deal = place.table, place.table.deal
    if deal and old.deal and deal.began == old.deal.began and not deal.goes_on_from(old.deal):
        yield Reason("table-taken-back")
    if old.deal and not old.finished and deal is None and not place.is_host:
        yield Reason("table-game-ended")
    names = {player.nickname for player in table.players}
    if gone := [player for player in old.players if player.nickname not in names]:
        yield Reason("table-have-left")  # with no name, since they may have deleted it
    if place.host and (old.host() in gone or place.is_host > was_host):
        own = place.is_host and not place.is_passed
        yield Reason("table-new-host", own=own, name=isolated(place.host.nickname))
    for player in table.players if place.is_host and table.in_play else ():
        if player.seat is None and player not in place.here and not old.player(player.id):
            yield Reason("table-latecomer", name=isolated(player.nickname))
