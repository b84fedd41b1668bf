"""The socket on which a page hears that a topic has changed. It carries nothing but versions.

The page sends `{"topics": [key, ...], "who": [key, ...]}` every few seconds. Each such message
is answered, and each change is told, with `{key: version, ...}`.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from trainer.app.server.config import base_path

if TYPE_CHECKING:
    from trainer.storage.changes import Changes

PATH = "/ui/watch"
MOST_TOPICS = 128
MOST_WATCHERS = 4
LONGEST_MESSAGE = 4096  # characters
SILENCE = 30  # seconds until a socket is closed
_PAUSE = 0.1  # seconds between one socket's messages
_KEY = re.compile(r"[0-9a-f]{24}")


def route(find_changes: "Callable[[], Awaitable[Changes]]") -> WebSocketRoute:
    async def serve(socket: WebSocket) -> None:
        changes = await find_changes()
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await _Watcher(socket, changes).run()

    return WebSocketRoute(base_path() + PATH, serve)


class _Watcher:
    def __init__(self, socket: WebSocket, changes: "Changes") -> None:
        self._socket, self._changes = socket, changes
        self._loop = asyncio.get_running_loop()
        self._news: dict[str, int] = {}  # merged, so that a slow phone builds up no queue
        self._due = asyncio.Event()

    async def run(self) -> None:
        sending = asyncio.create_task(self._send())
        try:
            await self._receive()
        except (ValueError, TimeoutError):
            with suppress(RuntimeError):  # closed already
                await self._socket.close(1008)
        finally:
            self._changes.listen(self._tell, ())
            sending.cancel()

    async def _receive(self) -> None:
        watched: set[str] = set()
        while True:
            async with asyncio.timeout(SILENCE):
                message = await self._socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            topics, who = _read(message.get("text") or "")
            self._changes.hear(who)
            if topics == watched:
                self._due.set()
            else:
                watched = topics
                self._changes.listen(self._tell, topics)
            await asyncio.sleep(_PAUSE)

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._due.wait():
                self._due.clear()
                news, self._news = self._news, {}
                await self._socket.send_json(news)

    def _tell(self, news: dict[str, int]) -> None:
        """Called from another thread."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._note, news)

    def _note(self, news: dict[str, int]) -> None:
        self._news |= news
        self._due.set()


def _read(text: str) -> tuple[set[str], set[str]]:
    """Raises ValueError."""
    if len(text) <= LONGEST_MESSAGE:
        with suppress(RecursionError):
            match json.loads(text):
                case {"topics": list(topics), "who": list(who)}:
                    return _keys(topics, MOST_TOPICS), _keys(who, MOST_WATCHERS)
    raise ValueError


def _keys(given: list[object], most: int) -> set[str]:
    keys = [key for key in given if isinstance(key, str) and _KEY.fullmatch(key)]
    if not len(keys) == len(given) <= most:
        raise ValueError
    return set(keys)
