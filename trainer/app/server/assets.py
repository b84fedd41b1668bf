"""Serves the scripts and styles of `static/`, and the font, under /ui."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parents[1] / "static"
_FONTS = Path(__file__).parents[2] / "language" / "fonts"
# Fetched beside Streamlit's own scripts, and not one after another once those have run.
PRELOADS = ", ".join(
    [f"</ui/{path.name}>; rel=modulepreload" for path in sorted(FOLDER.glob("*.js"))]
    + ["</ui/all.css>; rel=preload; as=style"]
)
# Checked on every load, so that an upgrade never meets an old script.
_ALWAYS_ASK = {"cache-control": "no-cache"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_ALWAYS_ASK)
        if path.endswith(".js"):  # Windows may not know this type
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response


def _styles(request: Request) -> Response:
    sheets = sorted(FOLDER.glob("*.css"), key=lambda path: (path.stem != "base", path.stem))
    text = "\n".join(path.read_text(encoding="utf-8") for path in sheets)
    return Response(text, media_type="text/css", headers=_ALWAYS_ASK)


def routes() -> list[BaseRoute]:
    return [
        Route("/ui/all.css", _styles),
        Mount("/ui/fonts", _Files(directory=_FONTS)),
        Mount("/ui", _Files(directory=FOLDER)),
    ]
