"""What one running server shares among all its visitors."""

from dataclasses import dataclass, field
from pathlib import Path

from trainer.app.runtime.host import Host, Lan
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
    "host": "host.page",
    "handover": "host.asking",
}


@dataclass(frozen=True)
class Site:
    store: Store
    content: Path | None = None  # a teacher's own lessons and puzzles
    language: str | None = None  # from `--lang`
    lan: Lan = field(default_factory=Lan)
    host: Host | None = None  # only the command has one, since it alone can open a browser
    may_be_wiped: bool = False  # `streamlit run` was told of no place for its data

    @property
    def lan_address(self) -> str | None:
        """Where phones reach the app now."""
        return next(iter(self.lan.addresses()), None)
