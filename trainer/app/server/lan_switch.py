"""Lets phones in and shuts them out while the app runs.

The app's own server stays on localhost. Each address on the network gets another, in the same
event loop, so that nothing listens there until the host says so.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from trainer.app.runtime.host import LOOK_EVERY, Lan
from trainer.app.server.config import uvicorn_config
from trainer.core.reason import Reason, Refusal


class LanSwitch(Lan):
    can_switch = True

    def __init__(self, find: Callable[[], list[str]], port: int) -> None:
        super().__init__(find, port)
        self._listeners: dict[str, _Listener] = {}
        self._changing = asyncio.Lock()

    @asynccontextmanager
    async def serving(self, app: ASGIApp) -> AsyncIterator[None]:
        self._app, self._loop = app, asyncio.get_running_loop()
        following = asyncio.create_task(self._follow_network())
        try:
            yield
        finally:
            await self._turn(False)
            following.cancel()

    def turn(self, on: bool) -> None:
        asyncio.run_coroutine_threadsafe(self._turn(on), self._loop).result()

    def _listening(self) -> list[str]:
        return list(self._listeners)

    async def _turn(self, on: bool) -> None:
        async with self._changing:
            wanted = await asyncio.to_thread(self._find) if on else []
            await self._listen_on(wanted)
            self.is_open = on and bool(self._listeners or not wanted)
        if on and not self.is_open:
            raise Refusal(Reason("host-port-taken", port=str(self._port)))

    async def _follow_network(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            async with self._changing:
                if self.is_open:
                    await self._listen_on(await asyncio.to_thread(self._find))

    async def _listen_on(self, addresses: list[str]) -> None:
        old, new = dict(self._listeners), dict[str, _Listener]()
        for address in dict.fromkeys(addresses):
            with suppress(OSError):  # another program has the port there, or the address is gone
                kept = old.pop(address, None)
                new[address] = kept or _Listener(self._app, address, self._port)
        self._listeners = new
        await asyncio.gather(*(listener.close() for listener in old.values()))


class _Listener(uvicorn.Server):
    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        bound = socket.create_server((address, port))
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # its connections inherit it
        # The app is running already, so it has no lifespan here.
        super().__init__(uvicorn_config(app, lifespan="off", timeout_graceful_shutdown=1))
        self._serving = asyncio.create_task(self.serve([bound]))

    async def close(self) -> None:
        """With every socket that is open."""
        self.should_exit = True
        await self._serving

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C is for the app's own server."""
        yield
