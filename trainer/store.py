"""One Store for a process, shared by all its threads. It does what takes several features."""

import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from trainer.accounts import handover
from trainer.accounts.device import Device
from trainer.accounts.learner import Learner
from trainer.accounts.visitors import clear_visitors
from trainer.classroom.keyring import Keyring
from trainer.classroom.member import Member
from trainer.classroom.teacher import Teacher
from trainer.core.reason import Reason, Refusal
from trainer.scorepad.pads import Scorepads
from trainer.storage.changes import Changes
from trainer.storage.connect import open_database
from trainer.storage.database import Unavailable
from trainer.storage.keys import hashed
from trainer.tables.service import Tables

_CLEAR_EVERY = 3600  # seconds


class Store:
    def __init__(self, address: str | Path | None = None) -> None:
        """Opens a URL, a SQLite file, or the file in the data folder. Raises Refusal."""
        self.database = open_database(address)
        self.changes = Changes(self.database)
        self.tables = Tables(self.database, self.changes)
        self._clear_at = 0.0
        self.tables.upgrade()

    def learner(self, token: str, utc_offset: timedelta = timedelta()) -> Learner:
        """The current learner of the browser with this cookie. It writes nothing."""
        return Learner(self.database, hashed(token), utc_offset)

    def teacher(self, secret: str) -> Teacher:
        return Teacher(self.database, self.tables, secret)

    def delete_learner(self, me: Learner) -> None:
        """On every device, in class and at tables. The classes that they teach stay."""
        if me.id is None:
            return
        with self.database.writing():
            if handover.is_fresh(me):  # it may have gone to the wrong phone
                raise Refusal(Reason("handover-no-deleting"))
            self.tables.forget(me.id)
            if not me.damaged:
                Member(me).leave()
                Scorepads(me).withdraw(*Scorepads(me).kept)  # so that whoever watches is told
            Device(me).delete(me.id)

    def remove_from_device(self, me: Learner, token: str) -> None:
        """With the keys that they opened classes with, since the device may be borrowed."""
        with self.database.writing():
            Keyring(me, token).forget_own()
            Device(me).remove(str(me.id))

    def clear_expired(self) -> None:
        """Forgets abandoned tables, and those who only looked around long ago.

        Call it often: it acts once an hour.
        """
        if time.monotonic() >= self._clear_at:
            self._clear_at = time.monotonic() + _CLEAR_EVERY
            with suppress(Unavailable):
                self.tables.clear_abandoned()
                if clear_visitors(self.database):
                    self._clear_at = 0.0

    def close(self) -> None:
        self.database.close()
