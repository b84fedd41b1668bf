"""The slides shown since a class's projector was started, so that going back keeps their votes."""

import json
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row

from trainer.storage.clock import is_recent
from trainer.storage.keys import fingerprint

KEPT_SECONDS = 3 * 3600  # a slide shown again after this is asked anew
MOST_SLIDES = 1000


@dataclass(frozen=True)
class Shown:
    turn: int
    exposed: bool = False  # whether its answer or its votes have been on the wall
    at: float = 0.0


class SlideLog:
    """Read from a class's row. Turns only ever grow, so that an old vote fits no new slide."""

    def __init__(self, row: Row[Any]) -> None:
        self._stored = stored = json.loads(row.slides or "{}")
        self._last_turn: int = stored.get("last_turn", row.turn)
        self._slides = {key: Shown(*shown) for key, shown in stored.get("slides", {}).items()}
        if row.live:  # one that was put up before there was a log
            self._slides.setdefault(fingerprint(row.live), Shown(row.turn, row.revealed))

    def of(self, item: str) -> Shown:
        return self._slides[fingerprint(item)]

    def show(self, item: str) -> Shown:
        key, now = fingerprint(item), time.time()
        recent = list(self._slides.items())[-MOST_SLIDES:]
        self._slides = {k: shown for k, shown in recent if is_recent(shown.at, KEPT_SECONDS)}
        if (old := self._slides.pop(key, None)) is None:
            self._last_turn += 1
        self._slides[key] = (
            Shown(old.turn, old.exposed, now) if old else Shown(self._last_turn, False, now)
        )
        return self._slides[key]

    def expose(self, item: str) -> None:
        self._slides[fingerprint(item)] = Shown(self.of(item).turn, True, time.time())

    def clear(self) -> None:
        self._slides = {}

    @property
    def turns(self) -> list[int]:
        return [shown.turn for shown in self._slides.values()]

    def text(self) -> str:
        slides = {key: [shown.turn, shown.exposed, shown.at] for key, shown in self._slides.items()}
        return json.dumps(self._stored | {"last_turn": self._last_turn, "slides": slides})
