"""A long list, ten at a time. `?page=` counts from 1."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.fields import read_number
from trainer.core.reason import BadInput

T = TypeVar("T")

PAGE_SIZE = 10


def paged(visit: Visit, fetch: Callable[[int, int], Sequence[T]]) -> tuple[Sequence[T], ui.Node]:
    """This page's items, and the way to the others. `fetch` takes how many to skip and to give."""
    page = 1
    with suppress(BadInput):
        page = max(1, read_number(visit.query.get("page", 1)))
    found = fetch((page - 1) * PAGE_SIZE, PAGE_SIZE + 1)

    def button(label: str, to: int) -> ui.Node:
        href = visit.here(page=to if to > 1 else None)
        action = visit.on(f"page {to}", lambda: visit.go(href, replace=True))
        return ui.button(visit.say(label), action, "quiet", key=label)

    newer = button("app-newer", page - 1) if page > 1 else None
    older = button("app-older", page + 1) if len(found) > PAGE_SIZE else None
    return found[:PAGE_SIZE], ui.row(newer, older, cls="centred") if newer or older else None
