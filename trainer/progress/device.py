"""A browser, known by its cookie, and the learners who share it."""

import time
from dataclasses import dataclass
from itertools import count

from sqlalchemy import Connection, select

from trainer._moves import released_argument
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.progress import codes
from trainer.progress.models.records import State
from trainer.progress.models.values import LONGEST_NAME, is_taken, read_name
from trainer.progress.storage import queries
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.tables import devices, learners, members, names

MOST_LEARNERS = 40
MOVE_CODE_LENGTH = 10
MOVE_MINUTES = 15


@dataclass(frozen=True)
class Profile:
    id: str
    name: str  # empty until the learner gives one
    current: bool


class Device:
    """None of this can wait in a queue, so each method may raise Unavailable."""

    @released_argument("ledger", "repository")
    def __init__(self, repository: Repository, device: str) -> None:
        self._repository = repository
        self._device = device

    def learners(self) -> list[Profile]:
        with self._repository.database.reading() as connection:
            current = queries.current(connection, self._device).id
            found = queries.names_on(connection, self._device)
        return [Profile(learner, name, learner == current) for learner, name in found.items()]

    def add(self, name: str) -> None:
        """Starts a new learner, in the language now in use, and makes them current."""
        with self._repository.at_once() as connection:
            queries.lock_device(connection, self._device)
            name = _free(name, self._with_room(connection))
            state = State(language=queries.current(connection, self._device).state().language)
            queries.add_learner(connection, self._device, name, state.model_dump_json())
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
        """Deletes all that is stored of one learner, on every device and in their class.

        It takes an id so that a double click cannot delete the next learner too.
        """
        with self._repository.at_once() as connection:
            if learner in queries.names_on(connection, self._device):
                holding = select(names.c.device).where(names.c.learner == learner)
                holders = connection.execute(holding.order_by(names.c.device)).scalars().all()
                current = {device: queries.lock_device(connection, device) for device in holders}
                connection.execute(learners.delete().where(learners.c.id == learner))
                for device in holders:
                    self._repository.known.forget(device)
                    if not (left := queries.names_on(connection, device)):
                        connection.execute(devices.delete().where(devices.c.hash == device))
                    elif current[device] == learner:
                        queries.make_current(connection, device, next(iter(left)))
        self._refresh()

    def move_code(self) -> str:
        """A code that brings the current learner to one more device, once."""
        code = codes.new_code(MOVE_CODE_LENGTH)
        offer = {"move_hash": codes.hashed(code), "move_until": time.time() + MOVE_MINUTES * 60}
        with self._repository.at_once() as connection:
            learner = queries.lock_learner(connection, self._device, None).id
            connection.execute(learners.update().where(learners.c.id == learner).values(offer))
        return f"{code[:5]}-{code[5:]}"

    def claim(self, code: str, address: str = "") -> None:
        """Makes the code's learner current here. Both devices then share their progress.

        `address` is the client's network address, by which wrong codes are also counted.
        """
        offered = select(learners.c.id).where(
            learners.c.move_hash == codes.hashed(codes.read_code(code)),
            learners.c.move_until > time.time(),
        )

        def take(connection: Connection) -> str | None:
            queries.lock_device(
                connection, self._device
            )  # always before its learners, or two could jam
            learner: str | None = connection.execute(offered.with_for_update()).scalar()
            if learner:
                spent = learners.update().values(move_hash=None, move_until=None)
                connection.execute(spent.where(learners.c.id == learner))
                self._welcome(connection, learner)
            return learner

        self._repository.catch_up()
        wrong = Reason("store-wrong-move-code", minutes=MOVE_MINUTES)
        codes.guess(self._repository.database, self._device, address, take, wrong)
        self._refresh()

    def _welcome(self, connection: Connection, learner: str) -> None:
        if learner not in queries.names_on(connection, self._device):
            self._drop_visitor(connection)
            taken = self._with_room(connection).values()
            known_as = select(names.c.name).where(names.c.learner == learner)
            name = connection.execute(known_as.order_by(names.c.name.desc())).scalar() or ""
            numbered = (f"{name[: LONGEST_NAME - 3]} {n}".strip() for n in count(2))
            while is_taken(name, taken):
                name = next(numbered)
            connection.execute(
                names.insert().values(device=self._device, learner=learner, name=name)
            )
        queries.make_current(connection, self._device, learner)

    def _drop_visitor(self, connection: Connection) -> None:
        """Looking around before typing the code leaves a learner with no name and no work."""
        visitor = queries.current(connection, self._device)
        state = visitor.state()
        if visitor.name or state.lessons or state.games or state.saved_games or state.rules:
            return
        elsewhere = select(names).where(
            names.c.learner == visitor.id, names.c.device != self._device
        )
        in_class = select(members).where(members.c.learner == visitor.id)
        unneeded = learners.delete().where(~elsewhere.exists(), ~in_class.exists())
        connection.execute(unneeded.where(learners.c.id == visitor.id))

    def _with_room(self, connection: Connection) -> dict[str, str]:
        here = queries.names_on(connection, self._device)
        if len(here) >= MOST_LEARNERS:
            raise Refusal(Reason("store-device-full", most=MOST_LEARNERS))
        return here

    def _refresh(self) -> None:
        self._repository.known.forget(self._device)
        self._repository.read(self._device)


def _free(name: str, others: dict[str, str]) -> str:
    name = read_name(name)
    if is_taken(name, others.values()):
        raise BadInput(Reason("store-name-taken", name=name))
    return name
