"""The teacher's secrets that one browser has been given, so that no address need carry them.

They are kept among the learner's preferences, encrypted with the browser's cookie. The database
has only the cookie's hash, so neither it nor a progress file gives a secret away.
"""

from contextlib import suppress
from hashlib import shake_256

from trainer.core.reason import Reason, Refusal
from trainer.progress.codes import hashed, new_id
from trainer.progress.learner import Learner

MOST_KEYS = 12


class Keyring:
    def __init__(self, learner: Learner, token: str) -> None:
        self._learner, self._token = learner, token
        # One learner may be on several devices, and each can read only its own.
        self._name = f"teaches-{hashed(token)[:8]}"

    def secrets(self) -> list[str]:
        """The one last used comes first."""
        held, used = self._held(), self._learner.state.preference(self._name, 0)
        return [held[slot] for slot in sorted(held, key=lambda slot: slot != used)]

    def use(self, secret: str) -> None:
        """Puts a secret first, adding it if it is new."""
        slot = next((slot for slot, held in self._held().items() if held == secret), None)
        if slot is None:
            slot, salt = self.free_slot(), new_id()
            sealed = self._mask(secret.encode(), salt).hex()
            self._learner.set_preference(f"{self._name}-{slot}", f"{salt}:{sealed}")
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
            with suppress(ValueError):  # an empty slot, or nonsense from an imported file
                salt, sealed = self._learner.state.preference(f"{self._name}-{slot}", "").split(":")
                held[slot] = self._mask(bytes.fromhex(sealed), salt).decode()
        return held

    def _mask(self, data: bytes, salt: str) -> bytes:
        pad = shake_256(f"{self._token}:{salt}".encode()).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, pad, strict=True))
