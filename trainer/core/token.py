"""The secret in a device's cookie or a teacher's link."""

import re
import secrets


def with_secret(href: str, secret: str) -> str:
    """As a fragment, which no browser sends to a server, so that no proxy logs it."""
    return f"{href}#key={secret}"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9_-]{20,100}", text) is not None
