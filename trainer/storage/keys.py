"""Ids and hashes. They are stored, so none may change."""

import secrets
from hashlib import blake2b, sha256


def new_id() -> str:
    return secrets.token_hex(12)


def fingerprint(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()


def hashed(secret: str) -> str:
    # Secrets are random, so a slow, salted hash would add nothing.
    return sha256(secret.encode(errors="replace")).hexdigest()
