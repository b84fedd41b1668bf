"""The short codes that people type, and the limit on guessing them."""

import secrets
import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

from sqlalchemy import Connection, select

from trainer.accounts.schema import wrong_codes
from trainer.core.reason import Reason, Refusal
from trainer.core.text import plain
from trainer.storage.clock import not_recent
from trainer.storage.database import Database, insert_new
from trainer.storage.keyed_hash import keyed_hash

T = TypeVar("T")

# No vowels, so no words; and none of 0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V, which get mixed up.
LETTERS = "34679CDFGHJKMNPRTWXY"
_LOOK_ALIKES = str.maketrans("ЗСНЈКМРТХУ", "3CHJKMPTXY")  # on a Cyrillic keyboard
WINDOW = 600  # seconds
TRIES_BY_DEVICE = 8
TRIES_BY_ADDRESS = 60  # a whole class may share one address


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(c for c in plain(typed[:100]) if c.isalnum()).upper().translate(_LOOK_ALIKES)


def guess(
    database: Database,
    device: str,
    address: str,
    use: Callable[[Connection], T | None],
    wrong: Reason,
) -> T:
    """Runs `use`, which gives None for a wrong code, unless there were too many of those."""
    limits = {
        f"address {keyed_hash(address)}": TRIES_BY_ADDRESS,
        f"device {device}": TRIES_BY_DEVICE,
    }
    now = time.time()
    with database.writing() as connection:
        connection.execute(wrong_codes.delete().where(not_recent(wrong_codes.c.since, WINDOW)))
    with database.writing() as connection:
        for asker, most in limits.items():
            insert_new(connection, wrong_codes, asker=asker, tries=0, since=now)
            query = select(wrong_codes).where(wrong_codes.c.asker == asker).with_for_update()
            row = connection.execute(query).first()
            if row and row.tries >= most:
                minutes = max(1, ceil((row.since + WINDOW - now) / 60))
                raise Refusal(Reason("store-too-many-codes", minutes=minutes))
        if (found := use(connection)) is not None:
            return found
        counted = wrong_codes.update().values(tries=wrong_codes.c.tries + 1)
        connection.execute(counted.where(wrong_codes.c.asker.in_(limits)))
    raise Refusal(wrong)
