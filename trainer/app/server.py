"""Starts the server."""

import errno
import gc
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from trainer.app import assets, coaches, main
from trainer.app.config import CONFIG
from trainer.app.middleware import Compressor, Doorman
from trainer.app.site import Site
from trainer.core.reason import Reason, Refusal
from trainer.core.text import shown
from trainer.course.library import shelf
from trainer.games import GAMES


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


def _read_lessons(site: Site) -> None:
    """While the browser is still fetching its scripts."""
    for game in GAMES.values():
        shelf(game, site.content)


def serve(site: Site, host: str, port: int, ready: Callable[[], None], browse: bool) -> None:
    """Runs until stopped. `ready` is called as the server starts to answer."""

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        ready()
        threading.Thread(target=_read_lessons, args=[site], daemon=True).start()
        if browse:
            threading.Timer(0.3, webbrowser.open, [own_address(host, port)]).start()
        with coaches.warming():
            yield
        site.store.close()

    gc.set_threshold(5_000, 10, 100)  # a full collection stops every page, so let it be rare

    def script() -> None:
        main.run(site)

    middleware = [Middleware(Doorman), Middleware(Compressor)]
    app = st.App(script, routes=assets.routes(), middleware=middleware, lifespan=lifespan)
    app.run(config=CONFIG | {"server.address": host, "server.port": port})
