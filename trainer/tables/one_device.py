"""Several players on one device, which they pass around. Each is one of the device's names."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.accounts.device import Device
from trainer.accounts.learner import Learner
from trainer.accounts.names import find_named, is_taken, read_name
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.tables import changes, rows
from trainer.tables.names import isolated
from trainer.tables.service import Tables, check_room
from trainer.tables.table import Player, Settings, Table


def players_on(me: Learner, table: Table) -> tuple[Player, ...]:
    """Those whose hands this device may show. A name that has left the device is not one."""
    own = table.player(me.id)
    if not any(player.device == me.device for player in table.players):
        return (own,) if own else ()
    names = {profile.id for profile in Device(me).learners()}
    return tuple(p for p in table.players if p == own or (p.device == me.device and p.id in names))


def open_table(
    tables: Tables, me: Learner, names: Sequence[str], game: Game, rules: Rules
) -> Table:
    """`names` are by seat, and a bot takes an empty one. Raises Refusal."""
    seated = {seat: read_name(name) for seat, name in enumerate(names) if name.strip()}
    if len(seated) < 2:
        raise BadInput(Reason("device-needs-two"))
    with me.writing() as connection:
        _clear_finished(tables, me)
        _name_current(me, next(iter(seated.values())))
        table = Table(game, rules, Settings())
        for name in seated.values():
            if table.player(learner := Device(me).id_of(name)):
                raise BadInput(Reason("store-name-taken", name=name))
            check_room(connection, learner)
            table = changes.sit(_enter(table, me, learner, name), learner, None)
        for player, seat in zip(table.players, seated, strict=True):
            table = changes.sit(table, player.id, seat)
        return rows.insert(connection, table)


def add_player(tables: Tables, me: Learner, table_id: str, name: str) -> None:
    """The host's device can also take over from someone of that name whose phone has died."""
    name = read_name(name)
    with me.database.writing() as connection:

        def add(table: Table) -> Table:
            if not (here := players_on(me, table)) or table.round:
                raise Refusal(Reason("table-not-yours"))
            if own := table.player(me.id):
                _name_current(me, own.nickname)
            learner, away = Device(me).id_of(name), tables.away(table)
            if learner in (player.id for player in here):
                raise BadInput(Reason("store-name-taken", name=name))
            for player in here:
                table = changes.share_device(table, player.id, me.device)
            if table.player(learner):
                return changes.share_device(table, learner, me.device)
            check_room(connection, learner)
            gone = find_named(_nickname(name), away, lambda one: one.nickname)
            if gone and (host := table.host(away)):
                if host not in players_on(me, table):
                    names = {"name": isolated(gone.nickname), "host": isolated(host.nickname)}
                    raise Refusal(Reason("device-only-host", **names))
                back = replace(gone, id=learner, device=me.device)
                return changes.take_over(table, gone.id, back)
            if is_taken(_nickname(name), (player.nickname for player in table.players)):
                raise BadInput(Reason("store-name-taken", name=name))
            return _enter(table, me, learner, name)

        tables.change(table_id, add)


def _enter(table: Table, me: Learner, learner: str, name: str) -> Table:
    return changes.share_device(changes.enter(table, learner, _nickname(name)), learner, me.device)


def _nickname(name: str) -> str:
    return name[: changes.LONGEST_NICKNAME]


def _name_current(me: Learner, name: str) -> None:
    """Whoever has used the device with no name keeps their progress under the first one given."""
    device = Device(me)
    if not me.name and not is_taken(name, (profile.name for profile in device.learners())):
        device.rename(name)


def _clear_finished(tables: Tables, me: Learner) -> None:
    """A table with nobody else at it would only use up the room for new ones."""
    for table in tables.of_device(me):
        alone = all(player.device == me.device for player in table.players)
        if alone and (table.finished or table.deal is None):
            tables.change(table.id, lambda old: old.with_players(()))
