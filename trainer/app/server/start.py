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
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING, Any

import streamlit as st
from starlette.middleware import Middleware

from trainer.app.runtime.host import Lan
from trainer.app.server import assets, change_socket
from trainer.app.server.config import CONFIG
from trainer.app.server.lan_switch import LanSwitch
from trainer.app.server.middleware import CompressionMiddleware, SecurityMiddleware
from trainer.app.server.open_files import AdmissionMiddleware, raise_limit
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
    _ignore_config_files()
    loader = _Loader(open_site, browse_to, lan)
    app = st.App(**_app_arguments(loader))
    try:
        app.run(config=CONFIG | {"server.address": host, "server.port": port})
    finally:
        loader.raise_failure()


def app_arguments(site: "Site") -> dict[str, Any]:
    """The arguments of an `st.App` that serves this site, and closes its store at the end."""
    return _app_arguments(_Loader(lambda: site))


def _app_arguments(loader: "_Loader") -> dict[str, Any]:
    gc.set_threshold(5_000, 10, 100)  # a full collection stops every page, so let it be rare
    return {
        "script_path": loader.run_script,
        "lifespan": loader.lifespan,
        "routes": [change_socket.route(loader.changes), *assets.routes()],
        "middleware": [
            Middleware(SecurityMiddleware),
            Middleware(AdmissionMiddleware, limit=raise_limit()),
            Middleware(CompressionMiddleware),
        ],
    }


def _ignore_config_files() -> None:
    """Streamlit would read other projects' settings, from the home and the current folder."""
    st.config.get_config_files = lambda file_name: []


@contextmanager
def _remembering_theme() -> Iterator[None]:
    """Streamlit would search all its settings for the theme, six times for each tap."""
    search = st.config.get_options_for_section
    st.config.get_options_for_section = cache(search)
    try:
        yield
    finally:
        st.config.get_options_for_section = search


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
            closing.enter_context(_remembering_theme())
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
        return lambda: script.run(site)
