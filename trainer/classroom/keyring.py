"""The teacher's secrets that one browser has been given, so that no address need carry them.

They belong to the browser, whoever is learning on it, and are encrypted with its cookie. The
database has only the cookie's hash, so it gives no secret away.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b, shake_256

from nacl.exceptions import CryptoError
from nacl.secret import Aead
from sqlalchemy import func, select

from trainer.accounts.learner import Learner
from trainer.accounts.visitors import never_clear
from trainer.classroom.schema import teacher_keys
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Setting

MOST_KEYS = 12
# Progress files up to version 2 hold keys as preferences, named after the device's hash.
KEY_PREFERENCE = re.compile(r"teaches-([0-9a-f]{8})(-[0-9]+)?")


class Keyring:
    """Each method may raise Unavailable."""

    def __init__(self, me: Learner, token: str) -> None:
        self._me, self._token = me, token
        self._own = teacher_keys.c.device == me.device
        # The cookie is random, so one hash makes a key of it.
        key = blake2b(token.encode(), digest_size=Aead.KEY_SIZE, person=b"keyring").digest()
        self._cipher = Aead(key)

    def secrets(self) -> list[str]:
        """The one last used comes first."""
        return list(dict.fromkeys(self._held().values()))

    def use(self, secret: str) -> None:
        """Puts a secret first, adding it if it is new. Raises Refusal if there is no room."""
        with self._me.writing() as connection:
            self.forget(secret)
            self._check_room()
            never_clear(connection, self._me.id)
            last = connection.execute(select(func.max(teacher_keys.c.serial)).where(self._own))
            encrypted = b64encode(self._cipher.encrypt(secret.encode())).decode()
            key = {"device": self._me.device, "secret": encrypted, "learner": self._me.id}
            connection.execute(teacher_keys.insert().values(serial=(last.scalar() or 0) + 1, **key))

    def forget(self, secret: str) -> None:
        with self._me.database.writing() as connection:
            stored = [encrypted for encrypted, held in self._held().items() if held == secret]
            connection.execute(
                teacher_keys.delete().where(self._own, teacher_keys.c.secret.in_(stored))
            )

    def forget_own(self) -> None:
        """Those that the current learner used last."""
        with self._me.database.writing() as connection:
            connection.execute(
                teacher_keys.delete().where(self._own).filter_by(learner=self._me.id)
            )

    def take_from(self, preferences: Mapping[str, Setting]) -> None:
        """Those in an old progress file that this browser has made."""
        for name, stored in preferences.items():
            found = KEY_PREFERENCE.fullmatch(name)
            ours = found and found[2] and self._me.device.startswith(found[1])
            if ours and (secret := self._decrypt(str(stored))):
                with suppress(Refusal):
                    self.use(secret)

    def _check_room(self) -> None:
        if len(self.secrets()) >= MOST_KEYS:
            raise Refusal(Reason("teach-too-many-classes", most=MOST_KEYS))

    def _held(self) -> dict[str, str]:
        """Each secret by its stored form."""
        query = (
            select(teacher_keys.c.secret).where(self._own).order_by(teacher_keys.c.serial.desc())
        )
        with self._me.database.read_one() as connection:
            stored = connection.execute(query).scalars().all()
        return {one: secret for one in stored if (secret := self._decrypt(one))}

    def _decrypt(self, stored: str) -> str | None:
        with suppress(ValueError, CryptoError):
            if ":" not in stored:
                return self._cipher.decrypt(b64decode(stored)).decode()
            # Version 0.1 wrote `salt:hex`, the secret XORed with a SHAKE-256 stream.
            salt, digits = stored.split(":")
            data = bytes.fromhex(digits)
            stream = shake_256(f"{self._token}:{salt}".encode()).digest(len(data))
            return bytes(a ^ b for a, b in zip(data, stream, strict=True)).decode()
        return None
