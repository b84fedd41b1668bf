"""The server process: starting it, Streamlit's script and settings, middleware and files."""

from typing import Any


def __getattr__(name: str) -> Any:
    """The functions of `start` were released under this package's name."""
    if name not in ("check_port", "own_address", "serve"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from trainer.app.server import start

    return getattr(start, name)
