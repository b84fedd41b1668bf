"""Turns Reasons into sentences. Each folder of Fluent files beside this one is a language."""

from trainer.language.catalogue import (
    DEFAULT_LANGUAGE,
    Language,
    language,
    language_codes,
    language_for,
    language_name,
)

__all__ = [
    "DEFAULT_LANGUAGE",
    "Language",
    "language",
    "language_codes",
    "language_for",
    "language_name",
]
