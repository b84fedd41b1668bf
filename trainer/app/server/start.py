"""Starts the server.

It listens as soon as Streamlit is imported. The rest of the app loads while the browser fetches
its scripts, so nothing that this module imports may bring in pydantic or SQLAlchemy.
"""

import asyncio
import errno
import gc
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any

import streamlit as st
import uvicorn
from starlette.middleware import Middleware

from trainer.app.runtime.host import Lan
from trainer.app.server import change_socket
from trainer.app.server.assets import AssetMiddleware
from trainer.app.server.config import use_own_settings, uvicorn_config
from trainer.app.server.lan_switch import LanSwitch
from trainer.app.server.middleware import CompressionMiddleware, SecurityMiddleware
from trainer.app.server.open_files import raise_limit
from trainer.core.reason import Reason, Refusal
from trainer.core.text import shown

if TYPE_CHECKING:
    from trainer.app.runtime.site import Site
    from trainer.storage.changes import Changes


def check_port(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if (code := getattr(error, "errno", None)) not in (errno.EADDRINUSE, errno.EACCES):
            raise Refusal(Reason("serve-bad-host", host=shown(host))) from None
        busy = code == errno.EADDRINUSE
        raise Refusal(Reason("serve-bad-port", port=str(port), busy=busy)) from None


def own_address(host: str, port: int) -> str:
    """Where a browser on this machine finds the app."""
    name = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def serve(
    open_site: "Callable[[], Site]", host: str, port: int, browse_to: str | None, lan: Lan
) -> None:
    """Runs until stopped. Raises whatever `open_site` raises."""
    use_own_settings()
    loader = _Loader(open_site, browse_to, lan)
    # Streamlit's own `run` binds a socket that lacks TCP_NODELAY unless uvloop is there.
    config = uvicorn_config(st.App(**_app_arguments(loader)), host=host, port=port)
    try:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run()
    finally:
        loader.raise_failure()


def app_arguments(site: "Site") -> dict[str, Any]:
    """The arguments of an `st.App` that serves this site, and closes its store at the end."""
    return _app_arguments(_Loader(lambda: site))


def _app_arguments(loader: "_Loader") -> dict[str, Any]:
    gc.set_threshold(5_000, 10, 100)  # a full collection stops every page, so let it be rare
    raise_limit()
    return {
        "script_path": loader.run_script,
        "lifespan": loader.lifespan,
        "routes": [change_socket.route(loader.changes)],
        "middleware": [
            Middleware(SecurityMiddleware),
            Middleware(CompressionMiddleware),
            Middleware(AssetMiddleware),
        ],
    }


class _Loader:
    """Opens the site and imports the pages in a thread, while the server already listens."""

    def __init__(
        self, open_site: "Callable[[], Site]", browse_to: str | None = None, lan: Lan | None = None
    ) -> None:
        self._open_site, self._browse_to, self._lan = open_site, browse_to, lan
        self._script: Future[Callable[[], None]] | None = None

    @asynccontextmanager
    async def lifespan(self, app: st.App) -> AsyncIterator[None]:
        with ExitStack() as closing, ThreadPoolExecutor(1) as thread:
            self._script = thread.submit(self._load, closing)
            async with (
                self._lan.serving(app) if isinstance(self._lan, LanSwitch) else nullcontext()
            ):
                yield

    def run_script(self) -> None:
        if self._script and not self._script.exception():
            self._script.result()()

    async def changes(self) -> "Changes":
        assert self._script
        await asyncio.shield(asyncio.wrap_future(self._script))
        return self._site.store.changes

    def raise_failure(self) -> None:
        if self._script:
            self._script.result()

    def _load(self, closing: ExitStack) -> Callable[[], None]:
        """Gives the Streamlit script. A site that cannot open stops the server."""
        try:
            site = self._site = self._open_site()
            closing.callback(site.store.close)
            if self._browse_to:
                threading.Thread(
                    target=webbrowser.open, args=[self._browse_to], daemon=True
                ).start()
            from trainer.app.pages.learn import course_progress
            from trainer.app.server import script, warmup

            closing.enter_context(warmup.warming())
            course_progress.read_ahead(site)
        except BaseException:
            signal.raise_signal(signal.SIGINT)
            raise
        gc.freeze()  # what is loaded stays, so no collection need look at it
        gc.enable()
        return lambda: script.run(site)
