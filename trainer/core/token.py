"""The secret in a device's cookie or a teacher's link."""

import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9_-]{20,100}", text) is not None
