"""The way in: one Store for a process, shared by all its threads."""

from contextlib import suppress
from pathlib import Path

from trainer.progress.codes import hashed
from trainer.progress.device import Device
from trainer.progress.learner import Learner
from trainer.progress.ledger import Ledger
from trainer.progress.storage.database import Unavailable
from trainer.progress.storage.opening import open_database


class Store:
    def __init__(self, address: str | Path | None = None) -> None:
        """Opens a URL, a SQLite file, or the file in the data folder. Raises Refusal."""
        self._ledger = Ledger(open_database(address))

    def learner(self, token: str) -> Learner:
        """The current learner of the device with this cookie. It writes nothing."""
        return Learner(self._ledger, hashed(token))

    def device(self, token: str) -> Device:
        return Device(self._ledger, hashed(token))

    def waiting(self, token: str | None = None) -> int:
        """How many writes of one device, or of all, wait for the database."""
        return self._ledger.outbox.waiting(None if token is None else hashed(token))

    def close(self) -> None:
        """Makes a last try at what waits."""
        with suppress(Unavailable):
            self._ledger.outbox.flush()
        self._ledger.database.close()
