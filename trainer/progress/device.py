"""A browser, known by its cookie, and the learners who share it."""

import time
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from sqlalchemy import Connection, Select, select

from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Setting
from trainer.progress import codes
from trainer.progress.game_tables.rows import announce_players
from trainer.progress.models.records import State
from trainer.progress.models.values import LONGEST_NAME, is_taken, read_name
from trainer.progress.storage import queries
from trainer.progress.storage.queries import Snapshot
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.tables import devices, game_players, learners, names

MOST_LEARNERS = 40
MOVE_CODE_LENGTH = 10
MOVE_MINUTES = 15


@dataclass(frozen=True)
class Profile:
    id: str
    name: str  # empty until the learner gives one
    current: bool
    elsewhere: bool = field(default=False, compare=False)  # on another device too


class Device:
    """None of this can wait in a queue, so each method may raise Unavailable."""

    def __init__(self, repository: Repository, device: str) -> None:
        self._repository = repository
        self._device = device

    def learners(self) -> list[Profile]:
        with self._repository.database.reading() as connection:
            current = queries.current(connection, self._device).id
            found = queries.names_on(connection, self._device)
            away = select(names.c.learner).where(
                names.c.learner.in_(found), names.c.device != self._device
            )
            elsewhere = set(connection.execute(away).scalars())
        return [Profile(one, name, one == current, one in elsewhere) for one, name in found.items()]

    def add(self, name: str) -> None:
        """Starts a new learner, in the language now in use, and makes them current."""
        with self._repository.at_once() as connection:
            add_named(connection, self._device, name)
        self._refresh()

    def switch(self, learner: str) -> None:
        with self._repository.at_once() as connection:
            queries.lock_device(connection, self._device)
            if learner not in queries.names_on(connection, self._device):
                raise Refusal(Reason("store-no-such-learner"))
            queries.make_current(connection, self._device, learner)
        self._refresh()

    def rename(self, name: str) -> None:
        with self._repository.at_once() as connection:
            learner = queries.lock_learner(connection, self._device, None).id
            others = {
                k: v for k, v in queries.names_on(connection, self._device).items() if k != learner
            }
            own = names.update().filter_by(device=self._device, learner=learner)
            connection.execute(own.values(name=_free(name, others)))
        self._refresh()

    def delete(self, learner: str) -> None:
        """Deletes all that is stored of one learner, on every device, in class and at tables.

        It takes an id so that a double click cannot delete the next learner too.
        """
        with self._repository.at_once() as connection:
            if learner in queries.names_on(connection, self._device):
                holding = select(names.c.device).where(names.c.learner == learner)
                holders = connection.execute(holding.order_by(names.c.device)).scalars().all()
                current = {device: queries.lock_device(connection, device) for device in holders}
                announce_players(connection, game_players.c.learner == learner)
                connection.execute(learners.delete().where(learners.c.id == learner))
                for device in holders:
                    self._repository.known.forget(device)
                    _after_leaving(connection, device, current[device] == learner)
        self._refresh()

    def remove(self, learner: str) -> None:
        """Takes a learner off this device only. Refuses one who is on no other."""
        with self._repository.at_once() as connection:
            was_current = queries.lock_device(connection, self._device) == learner
            if learner in queries.names_on(connection, self._device):
                stored = queries.lock_learner(connection, self._device, learner)
                connection.execute(names.delete().filter_by(device=self._device, learner=learner))
                if not connection.execute(select(names).filter_by(learner=learner)).first():
                    raise Refusal(Reason("store-only-device"))
                state = stored.state()
                for name in self._class_keys(state):
                    del state.preferences[name]
                queries.save(connection, stored, state)
            _after_leaving(connection, self._device, was_current)
        self._refresh()

    def is_on_offer(self, code: str) -> bool:
        """Whether a code from `move_code` can still be used."""
        with self._repository.database.read_one() as connection:
            return connection.execute(_offering(code)).first() is not None

    def move_code(self) -> str:
        """A code that brings the current learner to one more device, once."""
        code = codes.new_code(MOVE_CODE_LENGTH)
        offer = {"move_hash": codes.hashed(code), "move_until": time.time() + MOVE_MINUTES * 60}
        with self._repository.at_once() as connection:
            learner = queries.lock_learner(connection, self._device, None).id
            connection.execute(learners.update().where(learners.c.id == learner).values(offer))
        return f"{code[:5]}-{code[5:]}"

    def claim(self, code: str, address: str = "", name: str = "") -> None:
        """Makes the code's learner current here. Both devices then share their progress.

        `address` is the client's network address, by which wrong codes are also counted. A `name`
        is needed if neither they nor someone here has one, and without it the code stays good.
        """

        def take(connection: Connection) -> str | None:
            queries.lock_device(connection, self._device)  # before its learners, or two deadlock
            learner: str | None = connection.execute(_offering(code).with_for_update()).scalar()
            if learner:
                spent = learners.update().values(move_hash=None, move_until=None)
                connection.execute(spent.where(learners.c.id == learner))
                if learner not in queries.names_on(connection, self._device):
                    self._welcome(connection, learner, name)
                queries.make_current(connection, self._device, learner)
            return learner

        self._repository.catch_up()
        wrong = Reason("store-wrong-move-code", minutes=MOVE_MINUTES)
        codes.guess(self._repository.database, self._device, address, take, wrong)
        self._refresh()

    def _welcome(self, connection: Connection, learner: str, name: str) -> None:
        resident = queries.current(connection, self._device)
        _drop_visitor(connection, self._device, resident)
        here = _with_room(connection, self._device)
        name = _free(name, here) if name.strip() else _usual_name(connection, learner, here)
        connection.execute(names.insert().values(device=self._device, learner=learner, name=name))
        # Someone who has given no name here is most likely the same person.
        if not resident.name and (keys := self._class_keys(resident.state())):
            arrived = queries.lock_learner(connection, self._device, learner)
            state = arrived.state()
            state.preferences.update(keys)
            queries.save(connection, arrived, state)

    def _class_keys(self, state: State) -> dict[str, Setting]:
        """The preferences in which this browser's Keyring keeps its teacher's secrets."""
        own = f"teaches-{self._device[:8]}"
        return {name: value for name, value in state.preferences.items() if name.startswith(own)}

    def _refresh(self) -> None:
        self._repository.known.forget(self._device)
        self._repository.read(self._device)


def add_named(connection: Connection, device: str, name: str) -> str:
    queries.lock_device(connection, device)
    name = _free(name, _with_room(connection, device))
    state = State(language=queries.current(connection, device).state().language)
    return queries.add_learner(connection, device, name, state.model_dump_json())


def _offering(code: str) -> Select[Any]:
    return select(learners.c.id).where(
        learners.c.move_hash == codes.hashed(codes.read_code(code)),
        learners.c.move_until > time.time(),
    )


def _after_leaving(connection: Connection, device: str, was_current: bool) -> None:
    if not (left := queries.names_on(connection, device)):
        connection.execute(devices.delete().where(devices.c.hash == device))
    elif was_current:
        queries.make_current(connection, device, next(iter(left)))


def _drop_visitor(connection: Connection, device: str, visitor: Snapshot) -> None:
    """Looking around before typing the code leaves a learner with no name and no work."""
    if visitor.name or visitor.in_class or visitor.state().has_work:
        return
    if connection.execute(select(game_players).filter_by(learner=visitor.id)).first():
        return
    elsewhere = select(names).where(names.c.learner == visitor.id, names.c.device != device)
    connection.execute(learners.delete().where(learners.c.id == visitor.id, ~elsewhere.exists()))


def _usual_name(connection: Connection, learner: str, here: dict[str, str]) -> str:
    """What another device calls them, with a number if someone here has that name."""
    known_as = select(names.c.name).where(names.c.learner == learner)
    name = connection.execute(known_as.order_by(names.c.name.desc())).scalar() or ""
    if not name and "" in here.values():
        raise BadInput(Reason("store-move-needs-name"), "name")
    numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in count(2))
    return next(one for one in chain([name], numbered) if not is_taken(one, here.values()))


def _with_room(connection: Connection, device: str) -> dict[str, str]:
    here = queries.names_on(connection, device)
    if len(here) >= MOST_LEARNERS:
        raise Refusal(Reason("store-device-full", most=MOST_LEARNERS))
    return here


def _free(name: str, others: dict[str, str]) -> str:
    name = read_name(name)
    if is_taken(name, others.values()):
        raise BadInput(Reason("store-name-taken", name=name))
    return name
