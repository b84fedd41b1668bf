"""Has the component's scripts and styles in the browser by the time that Streamlit asks for them.

Streamlit's own route still serves every other file, and all of them for `st_puzzle`.
"""

import re
from functools import cache

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from card_trainer import ASSETS, COMPONENT
from trainer.app.server.config import base_path

_FOLDER = f"_stcore/bidi-components/{COMPONENT}"


def _text(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _scripts() -> list[str]:
    return sorted(path.name for path in ASSETS.glob("*.js") if not path.match("puzzle*"))


@cache
def preloads() -> str:
    """A page's Link header. A base path is left to the browser, since nginx takes 4 kB of headers.

    Without one the paths start at the root, as WebKit may resolve them against the page before.
    """
    folder = _FOLDER if base_path() else f"/{_FOLDER}"
    scripts = (f"<{folder}/{name}>; rel=modulepreload" for name in _scripts())
    return ", ".join((f"<{folder}/all.css>; rel=preload; as=style", *scripts))


class AssetMiddleware:
    """Answers from memory, with the style sheets as one. Each read of a file would wait its turn
    behind the thread that loads the app.
    """

    def __init__(self, app: ASGIApp) -> None:
        styles = re.sub('@import "(.+)";', lambda found: _text(found[1]), _text("all.css"))
        files = {name: (_text(name), "text/javascript") for name in _scripts()}
        files["all.css"] = styles, "text/css"
        self._app = app
        self._files = {f"{base_path()}/{_FOLDER}/{name}": file for name, file in files.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "GET" and (file := self._files.get(scope["path"])):
            await Response(file[0], media_type=file[1])(scope, receive, send)
        else:
            await self._app(scope, receive, send)
