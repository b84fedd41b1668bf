"""Starts the server.

It listens as soon as Streamlit is imported. The rest of the app loads while the browser fetches
its scripts, so nothing that this module imports may bring in pydantic or SQLAlchemy.
"""

import errno
import gc
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from typing import TYPE_CHECKING

import streamlit as st
from starlette.middleware import Middleware

from trainer.app.server import assets
from trainer.app.server.config import CONFIG
from trainer.app.server.middleware import CompressionMiddleware, SecurityMiddleware
from trainer.core.reason import Reason, Refusal
from trainer.core.text import shown

if TYPE_CHECKING:
    from trainer.app.runtime.site import Site


def check_port(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # the second is for a name that cannot be one
        if (code := getattr(error, "errno", None)) not in (errno.EADDRINUSE, errno.EACCES):
            raise Refusal(Reason("serve-bad-host", host=shown(host))) from None
        busy = code == errno.EADDRINUSE
        raise Refusal(Reason("serve-bad-port", port=str(port), busy=busy)) from None


def own_address(host: str, port: int) -> str:
    """Where a browser on this machine finds the app."""
    name = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _load(open_site: "Callable[[], Site]", closing: ExitStack) -> Callable[[], None]:
    """Gives the Streamlit script. A site that cannot open stops the server."""
    try:
        site = open_site()
        closing.callback(site.store.close)
        from trainer.app.pages.learn import course_progress
        from trainer.app.server import script, warmup

        closing.enter_context(warmup.warming())
        course_progress.read_ahead(site)
    except BaseException:
        signal.raise_signal(signal.SIGINT)
        raise
    return lambda: script.run(site)


def serve(open_site: "Callable[[], Site]", host: str, port: int, browse: bool) -> None:
    """Runs until stopped. Raises whatever `open_site` raises."""
    loading: list[Future[Callable[[], None]]] = []

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        with ExitStack() as closing, ThreadPoolExecutor(1) as loader:
            loading.append(loader.submit(_load, open_site, closing))
            if browse:
                threading.Timer(0.1, webbrowser.open, [own_address(host, port)]).start()
            yield

    def script() -> None:
        if not loading[0].exception():
            loading[0].result()()

    gc.set_threshold(5_000, 10, 100)  # a full collection stops every page, so let it be rare
    middleware = [Middleware(SecurityMiddleware), Middleware(CompressionMiddleware)]
    app = st.App(script, routes=assets.routes(), middleware=middleware, lifespan=lifespan)
    try:
        app.run(config=CONFIG | {"server.address": host, "server.port": port})
    finally:
        for loaded in loading:
            loaded.result()
