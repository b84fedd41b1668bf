"""What one running server shares among all its visitors."""

from dataclasses import dataclass
from pathlib import Path

from trainer.store import Store

# Each page's address, and the module under `pages` that draws it.
PAGES = {
    "": "home.page",
    "first-deal": "first_deal.page",
    "learn": "learn.page",
    "puzzles": "puzzles.page",
    "play": "play.page",
    "table": "table.page",
    "scorepad": "scorepad.page",
    "ask": "ask.page",
    "rules": "rules.page",
    "progress": "progress.page",
    "teach": "teach.page",
    "class": "classroom.page",
    "house-rules": "rules.house_rules",
    "more": "more.page",
}


@dataclass(frozen=True)
class Site:
    store: Store
    content: Path | None = None  # a teacher's own lessons and puzzles
    language: str | None = None  # from `--lang`
    lan_address: str | None = None  # where phones reach the app, with `--lan`
