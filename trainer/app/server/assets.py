"""Gets the component's files to the browser in fewer steps than Streamlit's own route takes."""

import re

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from card_trainer import ASSETS, COMPONENT
from trainer.app.server.config import base_path


def _address(name: str) -> str:
    return f"{base_path()}/_stcore/bidi-components/{COMPONENT}/{name}"


def _text(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def preloads() -> str:
    """Fetched beside Streamlit's own scripts, and not one after another once those have run."""
    return (
        f"<{_address('app.js')}>; rel=modulepreload, <{_address('all.css')}>; rel=preload; as=style"
    )


class AssetMiddleware:
    """Sends the style sheets as one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        styles = re.sub('@import "(.+)";', lambda found: _text(found[1]), _text("all.css"))
        self._files = {_address("all.css"): (styles.encode(), "text/css")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "GET" and (file := self._files.get(scope["path"])):
            await Response(file[0], media_type=file[1])(scope, receive, send)
        else:
            await self._app(scope, receive, send)
