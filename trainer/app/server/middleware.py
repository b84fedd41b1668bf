"""Sets the cookie and the security headers, checks who opens a socket, and compresses replies."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trainer.app.server.assets import preloads
from trainer.core.token import is_token, new_token

COOKIE = "card_trainer"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
# Addresses, and names that only the local network can give.
_HOME_NAME = re.compile(r"[\d.]+|[^.]+|.+\.(local|localhost)")
# Streamlit needs inline and blob scripts. What matters here is that no other host is named.
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' {sockets} blob: data:; frame-ancestors 'self'; form-action 'self'"
)


class SecurityMiddleware:
    """Refuses sockets from other sites, and gives each page its cookie and headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (
            not _same_origin(Headers(scope=scope)) or _is_rebound(scope)
        ):
            await send({"type": "websocket.close", "code": 1008})
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("content-type", "").startswith("text/html"):
                    _add_page_headers(HTTPConnection(scope), headers)
                elif scope["path"].endswith(".woff2"):  # Streamlit would send it with every page
                    headers["cache-control"] = "max-age=604800"
            await send(message)

        await self._app(scope, receive, send_with_headers)


class CompressionMiddleware:
    """Gzips replies, except to a browser on this machine, where that only costs time."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain, self._compressed = app, GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        here = headers.get("host", "").startswith(("localhost:", "127.0.0.1:"))
        app = self._plain if here and "x-forwarded-for" not in headers else self._compressed
        await app(scope, receive, send)


def _hosts(headers: Headers) -> list[str]:
    hosts = (headers.get("host", ""), headers.get("x-forwarded-host", ""))
    return [host for host in hosts if re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII)]


def _same_origin(headers: Headers) -> bool:
    """Another site's script must not open a socket that carries the learner's cookie."""
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc in _hosts(headers)
    except ValueError:
        return False


def is_proxied(headers: Mapping[str, str]) -> bool:
    """No script can put these on a socket."""
    return any(name.lower().startswith(("x-forwarded-", "forwarded")) for name in headers)


def _is_rebound(scope: Scope) -> bool:
    """Whether a name from the internet leads straight to localhost, as in DNS rebinding."""
    headers, (own_address, _) = Headers(scope=scope), scope.get("server") or ("", None)
    name = re.sub(r":\d+$", "", headers.get("host", "")).lower()
    if _HOME_NAME.fullmatch(name) or is_proxied(headers) or not _is_loopback(own_address):
        return False
    allowed = set(st.get_option("server.allowedHosts")) - {"*"}  # Streamlit checks those itself
    if not allowed:
        _tell_refusal()
    return not allowed


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


@cache
def _tell_refusal() -> None:
    from trainer.language import language

    logging.getLogger("trainer").warning(language()("serve-strange-host", header="X-Forwarded-For"))


def _cookie(request: HTTPConnection) -> str:
    token = request.cookies.get(COOKIE, "")
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    return (
        f"{COOKIE}={token if is_token(token) else new_token()}; Max-Age={_COOKIE_SECONDS}; "
        f"Path=/; HttpOnly; SameSite=Lax{'; Secure' * secure}"
    )


def _add_page_headers(request: HTTPConnection, headers: MutableHeaders) -> None:
    # A missing file such as /favicon.ico gets the page too, but must not replace the cookie.
    if "text/html" in request.headers.get("accept", ""):
        headers.append("set-cookie", _cookie(request))
    sockets = " ".join(f"{s}://{host}" for host in _hosts(request.headers) for s in ("ws", "wss"))
    headers["content-security-policy"] = _POLICY.format(sockets=sockets)
    headers["link"] = preloads()
    headers["referrer-policy"] = "same-origin"
    headers["cache-control"] = "no-store"
