"""The teacher's secrets that one browser has been given, so that no address need carry them.

They are kept among the learner's preferences, encrypted with the browser's cookie. The database
has only the cookie's hash, so neither it nor a progress file gives a secret away.
"""

from base64 import b64decode, b64encode
from contextlib import suppress
from hashlib import blake2b, shake_256

from nacl.exceptions import CryptoError
from nacl.secret import Aead

from trainer.core.reason import Reason, Refusal
from trainer.progress.codes import hashed
from trainer.progress.learner import Learner

MOST_KEYS = 12


class Keyring:
    def __init__(self, learner: Learner, token: str) -> None:
        self._learner, self._token = learner, token
        # One learner may be on several devices, and each can read only its own.
        self._name = f"teaches-{hashed(token)[:8]}"
        # The cookie is random, so one hash makes a key of it.
        key = blake2b(token.encode(), digest_size=Aead.KEY_SIZE, person=b"keyring").digest()
        self._cipher = Aead(key)

    def secrets(self) -> list[str]:
        """The one last used comes first."""
        held, used = self._held(), self._learner.state.preference(self._name, 0)
        return [held[slot] for slot in sorted(held, key=lambda slot: slot != used)]

    def use(self, secret: str) -> None:
        """Puts a secret first, adding it if it is new."""
        slot = next((slot for slot, held in self._held().items() if held == secret), None)
        if slot is None:
            slot, encrypted = self.free_slot(), self._cipher.encrypt(secret.encode())
            self._learner.set_preference(f"{self._name}-{slot}", b64encode(encrypted).decode())
        self._learner.set_preference(self._name, slot)

    def forget(self, secret: str) -> None:
        for slot, held in self._held().items():
            if held == secret:
                self._learner.set_preference(f"{self._name}-{slot}", "")

    def free_slot(self) -> int:
        """Raises Refusal if there is none."""
        if free := set(range(MOST_KEYS)) - self._held().keys():
            return min(free)
        raise Refusal(Reason("teach-too-many-classes", most=MOST_KEYS))

    def _held(self) -> dict[int, str]:
        held = {}
        for slot in range(MOST_KEYS):
            if stored := self._learner.state.preference(f"{self._name}-{slot}", ""):
                with suppress(ValueError, CryptoError):  # an imported file may hold anything
                    held[slot] = self._decrypt(stored).decode()
        return held

    def _decrypt(self, stored: str) -> bytes:
        if ":" not in stored:
            return self._cipher.decrypt(b64decode(stored))
        # Version 0.1 wrote `salt:hex`, the secret XORed with a SHAKE-256 stream.
        salt, digits = stored.split(":")
        data = bytes.fromhex(digits)
        stream = shake_256(f"{self._token}:{salt}".encode()).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, stream, strict=True))
