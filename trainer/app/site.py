"""What one running server shares among all its visitors."""

from dataclasses import dataclass
from pathlib import Path

from trainer.progress import Store

# Each page's address, and the module under `views` that draws it.
PAGES = {
    "": "home",
    "learn": "learn",
    "puzzles": "puzzles",
    "play": "play",
    "ask": "ask",
    "rules": "rules",
    "progress": "progress",
    "teach": "teach",
    "class": "classroom",
    "house-rules": "house_rules",
    "more": "more",
}


@dataclass(frozen=True)
class Site:
    store: Store
    content: Path | None = None  # a teacher's own lessons and puzzles
    language: str | None = None  # from `--lang`
    lan_address: str | None = None  # where phones reach the app, with `--lan`
