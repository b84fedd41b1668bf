"""Turns a file's bytes into text."""

import io
import json

from trainer.core.reason import BadInput, Reason


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with plain line ends. Raises BadInput for anything else."""
    try:
        # It knows only Unicode. A guess at an older code page would garble names silently.
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(Reason("not-unicode", line=line)) from None
    return text.replace("\ufeff", "").rstrip("\x1a\0")  # left by joining files, and by old editors
