"""Keeps the server within the system's limit on open files.

A tab holds four: its socket, and three for the event loop that Streamlit gives each session.
Streamlit keeps those three after the tab has closed, in case it reconnects. A tab that watches
for changes holds a fifth, and falls back on a timer while that socket is refused.
"""

import gc
import sys
import time
from contextlib import suppress
from html import escape

import psutil
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import runtime

_WANTED = (65_536, 10_240)  # older Macs allow no more than the second
# The share of the limit up to which each is let in. A page that was sent needs room for its
# socket, or it stays blank. The rest is for the database, lessons and downloads of scripts.
_NEW_PAGE, _NEW_SOCKET, _RECONNECT = 0.65, 0.75, 0.85
_SWEEP_EVERY = 5  # seconds
_RETRY_AFTER = "10"  # seconds


def raise_limit() -> int | None:
    """Gives the limit now in force, or None on a system that has none."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    for wanted in _WANTED:
        limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft


class AdmissionMiddleware:
    """Makes new tabs wait when files run short, so that the open ones go on working."""

    def __init__(self, app: ASGIApp, limit: int | None) -> None:
        self._app, self._limit = app, limit
        self._next_sweep = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        if scope["type"] == "websocket":
            # A tab that reconnects names its session as a third subprotocol.
            returning = headers.get("sec-websocket-protocol", "").count(",") >= 2
            if not self._has_room(_RECONNECT if returning else _NEW_SOCKET):
                await send({"type": "websocket.close", "code": 1013})
                return
        elif "text/html" in headers.get("accept", "") and not self._has_room(_NEW_PAGE):
            await _busy_page()(scope, receive, send)
            return
        await self._app(scope, receive, send)

    def _has_room(self, share: float) -> bool:
        if self._limit is None:
            return True
        most = self._limit * share
        if _open_files() < most:
            return True
        _close_disconnected_sessions()
        if time.monotonic() > self._next_sweep:
            self._next_sweep = time.monotonic() + _SWEEP_EVERY
            gc.collect()  # a session that Streamlit has dropped holds its files until then
        return _open_files() < most


def _open_files() -> float:
    try:
        return int(psutil.Process().num_fds())
    except (OSError, psutil.Error):  # counting takes a file too
        return float("inf")


def _close_disconnected_sessions() -> None:
    """A tab that does come back draws itself again from its address, as after a restart."""
    streamlit = runtime.get_instance()
    for info in streamlit._session_mgr.list_sessions():
        if not streamlit.is_active_session(info.session.id):
            streamlit.close_session(info.session.id)


def _busy_page() -> HTMLResponse:
    """In every language, since the visitor's own is in the database."""
    from trainer.language import language, language_codes

    page = '<!doctype html><meta name="viewport" content="width=device-width">'
    page += f"<title>{escape(language()('app-name'))}</title>"
    for say in map(language, language_codes()):
        page += f'<p lang="{say.code}" dir="{say.direction}">{escape(say("serve-full"))}</p>'
    headers = {"refresh": _RETRY_AFTER, "retry-after": _RETRY_AFTER, "connection": "close"}
    return HTMLResponse(page, 503, headers)
