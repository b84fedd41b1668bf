"""Starts the server."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from trainer.app import assets, coaches, main
from trainer.app.middleware import Doorman
from trainer.app.site import Site
from trainer.core.reason import Reason, Refusal

_CONFIG: dict[str, Any] = {
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.fileWatcherType": "none",
    # With these two on, Streamlit asks an outside host for this machine's address whenever it
    # meets a strange Origin. Doorman checks the Origin instead.
    "server.enableCORS": False,
    "server.enableXsrfProtection": False,
    "server.maxMessageSize": 60,
    "server.maxUploadSize": 1,
    "logger.hideWelcomeMessage": True,
    "logger.level": "error",
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "runner.postScriptGC": False,  # a collection after every tap would quadruple its time
    # An interrupted run could lose a tap, and two at once would share one Session.
    "runner.fastReruns": False,
}


def check_port(host: str, port: int) -> None:
    with socket.socket() as probe:
        if os.name == "posix":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            raise Refusal(Reason("serve-bad-port", port=str(port), busy=busy)) from None


def serve(site: Site, host: str, port: int, ready: Callable[[], None], browse: bool) -> None:
    """Runs until stopped. `ready` is called as the server starts to answer."""

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        ready()
        if browse:
            threading.Timer(0.3, webbrowser.open, [f"http://localhost:{port}"]).start()
        with coaches.warming():
            yield
        site.store.close()

    def script() -> None:
        main.run(site)

    middleware = [Middleware(Doorman), Middleware(GZipMiddleware, compresslevel=6)]
    app = st.App(script, routes=assets.routes(), middleware=middleware, lifespan=lifespan)
    app.run(config=_CONFIG | {"server.address": host, "server.port": port})
