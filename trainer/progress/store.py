"""One Store for a process, shared by all its threads."""

import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from trainer.core.rules import Rules
from trainer.progress.classes.member import KnownClasses, Member
from trainer.progress.classes.teacher import Teacher, create_class
from trainer.progress.codes import hashed
from trainer.progress.device import Device
from trainer.progress.game_tables.store import GameTables
from trainer.progress.learner import Learner
from trainer.progress.scorepad_links import ScorepadLinks
from trainer.progress.storage.connect import open_database
from trainer.progress.storage.database import Unavailable
from trainer.progress.storage.repository import Repository
from trainer.progress.storage.visitors import clear_visitors
from trainer.progress.transfer.file import ProgressFile, read_file
from trainer.progress.transfer.merging import Imported, export_learner, import_file


class Store:
    def __init__(self, address: str | Path | None = None) -> None:
        """Opens a URL, a SQLite file, or the file in the data folder. Raises Refusal."""
        self._repository = Repository(open_database(address))
        self.database = self._repository.database
        self.changes = self._repository.changes
        self.game_tables = GameTables(self._repository)  # for `multiplayer`
        self.scorepad_links = ScorepadLinks(self._repository.database)
        self._classes = KnownClasses()
        self._cleared_at: float | None = None

    def learner(self, token: str) -> Learner:
        """The current learner of the device with this cookie. It writes nothing."""
        return Learner(self._repository, hashed(token))

    def device(self, token: str) -> Device:
        return Device(self._repository, hashed(token))

    def export(self, token: str) -> bytes:
        """The current learner as a progress file. Raises Unavailable."""
        return export_learner(self._repository, hashed(token))

    def restore(self, token: str, data: bytes | ProgressFile, name: str | None = None) -> Imported:
        """Adds a progress file to a learner, whole or not at all. Raises Refusal.

        That is the current one, or the one of this `name`, who is added if new and made current.
        """
        file = data if isinstance(data, ProgressFile) else read_file(data)
        return import_file(self._repository, hashed(token), file, name)

    def clear_visitors(self) -> None:
        """Forgets abandoned tables, and those who only looked around long ago.

        Call it often: it acts once an hour.
        """
        if self._cleared_at is None or time.monotonic() - self._cleared_at > 3600:
            self._cleared_at = time.monotonic()
            with suppress(Unavailable):
                self.game_tables.clear_abandoned()
                if clear_visitors(self._repository.database):
                    self._cleared_at = None

    def create_class(self, title: str | None, rules: Mapping[str, Rules] | None = None) -> str:
        """Gives the teacher's secret, which cannot be had again. `rules` are by game.

        With no title it only holds sets: nobody can join until `rename` gives it one.
        """
        return create_class(self._repository.database, title, rules or {})

    def teacher(self, secret: str) -> Teacher:
        return Teacher(self._repository.database, secret)

    def member(self, token: str) -> Member:
        return Member(self._repository, self._classes, hashed(token))

    def waiting(self, token: str | None = None) -> int:
        """How many writes of one device, or of all, wait for the database."""
        return self._repository.outbox.waiting(None if token is None else hashed(token))

    def close(self) -> None:
        """Makes a last try at what waits."""
        with suppress(Unavailable):
            self._repository.outbox.flush()
        self._repository.database.close()
