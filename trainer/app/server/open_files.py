"""Keeps the server within the system's limit on open files.

A tab holds four: its socket, and three for the event loop that Streamlit gives each session.
Streamlit keeps 128 closed sessions in case they return, and the others hold their files until the
garbage is collected.
"""

import gc
import sys
from contextlib import suppress
from itertools import count

_WANTED = (65_536, 10_240)  # older Macs allow no more than the second
_COLLECT_EVERY = 128  # sessions
_sessions = count(1)


def raise_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return
    for wanted in _WANTED:
        limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return


def note_new_session() -> None:
    if next(_sessions) % _COLLECT_EVERY == 0:
        gc.collect()
