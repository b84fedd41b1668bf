"""A hash of what has few values, such as a network address, which a plain hash would give away.

Its key is in the data folder, so that one machine's processes agree, and no database or backup
holds it.
"""

import hmac
import os
import secrets
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from trainer.storage.connect import data_folder

KEY_FILE = "addresses.key"
_KEY_BYTES = 32


def keyed_hash(text: str) -> str:
    return hmac.new(_key(data_folder()), text.encode(errors="replace"), "sha256").hexdigest()


@cache
def _key(folder: Path) -> bytes:
    """With no folder to write to, the key is this process's own."""
    key = secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Of two processes that both append a key, both then read the first.
        with open(folder / KEY_FILE, "a+b", opener=partial(os.open, mode=0o600)) as file:
            if file.tell() < _KEY_BYTES:
                file.write(key)
            file.seek(0)
            key = file.read(_KEY_BYTES)
    return key
