"""Turns a file's bytes into text, however an editor saved it."""

import codecs

from trainer.core.reason import BadInput, Reason

# The UTF-32 marks come first, because one of them begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 as text with plain line ends. Raises BadInput for anything else."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None and b"\0" in data[:100]:  # a picture, say
            raise BadInput(Reason("not-text", line=1)) from None
        # Older code pages cannot be told apart, and a wrong guess would garble names silently.
        raise BadInput(Reason("not-unicode", line=data.count(b"\n", 0, error.start) + 1)) from None
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
