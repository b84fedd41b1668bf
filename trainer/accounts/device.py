"""A browser, known by its cookie, and the learners who share it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from sqlalchemy import Connection, Select, select

from trainer.accounts import codes, queries
from trainer.accounts.learner import Learner
from trainer.accounts.names import LONGEST_NAME, find_named, is_taken, read_name
from trainer.accounts.schema import devices, learners, names
from trainer.accounts.settings import Settings
from trainer.accounts.visitors import would_be_missed
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.storage.clock import DRIFT
from trainer.storage.keys import hashed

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
    """After each change, `me` is whoever is current then. Each method may raise Unavailable."""

    def __init__(self, me: Learner) -> None:
        self._me, self._database, self._device = me, me.database, me.device

    def learners(self) -> list[Profile]:
        with self._database.reading() as connection:
            found = queries.names_on(connection, self._device)
            away = select(names.c.learner).where(
                names.c.learner.in_(found), names.c.device != self._device
            )
            elsewhere = set(connection.execute(away).scalars())
        current = self._me.id
        return [Profile(one, name, one == current, one in elsewhere) for one, name in found.items()]

    def add(self, name: str) -> None:
        """Starts a new learner, in the language now in use, and makes them current."""
        with self._changing() as connection:
            name = _free(name, _with_room(connection, self._device))
            settings = Settings(language=self._me.settings.language)
            queries.add_learner(connection, self._device, name, settings.model_dump_json())

    def switch(self, learner: str) -> None:
        with self._changing() as connection:
            if learner not in queries.names_on(connection, self._device):
                raise Refusal(Reason("store-no-such-learner"))
            queries.make_current(connection, self._device, learner)

    def switch_or_add(self, name: str) -> None:
        if learner := find_named(name, self.learners(), lambda one: one.name):
            self.switch(learner.id)
        else:
            self.add(name)

    def id_of(self, name: str) -> str:
        """The learner of that name, who is added if new. Whoever is current stays so."""
        with self._changing() as connection, self._me.writing():
            current = self._me.id
            self.switch_or_add(read_name(name))
            found = str(self._me.id)
            queries.make_current(connection, self._device, current)
        return found

    def rename(self, name: str) -> None:
        with self._changing() as connection, self._me.writing():
            others = queries.names_on(connection, self._device)
            others.pop(str(self._me.id), None)
            own = names.update().filter_by(device=self._device, learner=self._me.id)
            connection.execute(own.values(name=_free(name, others)))

    def delete(self, learner: str) -> None:
        """Deletes one of this device's learners, with every row of theirs, on every device."""
        with self._database.erasing() as connection:
            holding = select(names.c.device).where(names.c.learner == learner)
            holders = connection.execute(holding.order_by(names.c.device)).scalars().all()
            if self._device not in holders:
                raise Refusal(Reason("store-no-such-learner"))
            current = {device: queries.lock_device(connection, device) for device in holders}
            connection.execute(learners.delete().where(learners.c.id == learner))
            for device in holders:
                _after_leaving(connection, device, current[device] == learner)
            self._me.refresh()

    def remove(self, learner: str) -> None:
        """Takes a learner off this device only. Refuses one who is on no other."""
        with self._changing() as connection:
            was_current = queries.lock_device(connection, self._device) == learner
            if learner in queries.names_on(connection, self._device):
                connection.execute(select(learners.c.id).filter_by(id=learner).with_for_update())
                connection.execute(names.delete().filter_by(device=self._device, learner=learner))
                if not connection.execute(select(names).filter_by(learner=learner)).first():
                    raise Refusal(Reason("store-only-device"))
            _after_leaving(connection, self._device, was_current)

    def is_on_offer(self, code: str) -> bool:
        """Whether a code from `move_code` can still be used."""
        with self._database.read_one() as connection:
            return connection.execute(_offering(code)).first() is not None

    def move_code(self) -> str:
        """A code that brings the current learner to one more device, once."""
        code = codes.new_code(MOVE_CODE_LENGTH)
        offer = {"move_hash": hashed(code), "move_until": time.time() + MOVE_MINUTES * 60}
        with self._me.writing() as connection:
            connection.execute(learners.update().filter_by(id=self._me.id).values(offer))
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

        wrong = Reason("store-wrong-move-code", minutes=MOVE_MINUTES)
        codes.guess(self._database, self._device, address, take, wrong)
        self._me.refresh()

    def receive(self, learner: str, spare_name: str) -> None:
        """The same with no code. If they have no name and need one, they get `spare_name`."""
        with self._changing() as connection:
            self._welcome(connection, learner, spare_name=spare_name)
            queries.make_current(connection, self._device, learner)

    def _welcome(
        self, connection: Connection, learner: str, name: str = "", spare_name: str = ""
    ) -> None:
        self._drop_visitor(connection)
        here = _with_room(connection, self._device)
        name = (
            _free(name, here)
            if name.strip()
            else _usual_name(connection, learner, here, spare_name)
        )
        connection.execute(names.insert().values(device=self._device, learner=learner, name=name))

    def _drop_visitor(self, connection: Connection) -> None:
        """Looking around before typing the code leaves a learner with no name and no work."""
        visitor = self._me
        visitor.refresh()
        if not (visitor.name or would_be_missed(connection, visitor.id, visitor.settings)):
            away = select(names).filter_by(learner=visitor.id).where(names.c.device != self._device)
            connection.execute(learners.delete().where(learners.c.id == visitor.id, ~away.exists()))

    @contextmanager
    def _changing(self) -> Iterator[Connection]:
        with self._database.writing() as connection:
            queries.lock_device(connection, self._device)
            yield connection
            self._me.refresh()


def _offering(code: str) -> Select[Any]:
    # One that was made while the clock was ahead must not last until then.
    good = learners.c.move_until.between(time.time(), time.time() + MOVE_MINUTES * 60 + DRIFT)
    return select(learners.c.id).where(learners.c.move_hash == hashed(codes.read_code(code)), good)


def _after_leaving(connection: Connection, device: str, was_current: bool) -> None:
    if not (left := queries.names_on(connection, device)):
        connection.execute(devices.delete().where(devices.c.hash == device))
    elif was_current:
        queries.make_current(connection, device, next(iter(left)))


def _usual_name(connection: Connection, learner: str, here: dict[str, str], spare: str) -> str:
    """What another device calls them, with a number if someone here has that name."""
    known_as = select(names.c.name).where(names.c.learner == learner)
    name = connection.execute(known_as.order_by(names.c.name.desc())).scalar()
    name = name or (spare if here else "")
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
