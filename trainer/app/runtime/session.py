"""One browser tab: where it is, what it may do, and what it remembers. It needs no Streamlit."""

import importlib
import logging
import secrets
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from trainer.app import ui
from trainer.app.runtime.site import PAGES, Site
from trainer.app.runtime.visit import Handler, Tab, Visit
from trainer.app.server import warmup
from trainer.app.ui.layout import layout
from trainer.core.cards import PACK
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.links import LONGEST_LINK
from trainer.language import Language

log = logging.getLogger("trainer")
_BROWSER_WORDS = ("offline", "offline-waiting", "busy", "copied", "copy-by-hand")


@cache
def _browser_words(say: Language) -> dict[str, dict[str, str]]:
    return {
        "words": {name: say(f"app-{name}") for name in _BROWSER_WORDS},
        "cards": {str(card): say.spoken(card) for card in PACK},
    }


class Session:
    def __init__(self, site: Site, tab: Tab) -> None:
        self.site, self.tab = site, tab
        self._id = secrets.token_hex(4)
        self._handlers: dict[str, Handler] = {}
        self._handled = ""
        self._awaits_coach: Game | None = None  # if the page last drawn had to do without

    def handle(self, event: Any) -> None:
        """Does what the browser asks, if the page last drawn offers it. A repeat does nothing."""
        if not isinstance(event, Mapping) or (number := ui.typed(event, "n")) == self._handled:
            return
        self._handled, action = number[:40], ui.typed(event, "action")
        if not event.get("quiet"):
            self.tab.flash, self.tab.effects = None, []
        if action == "go":
            self._arrive(ui.typed(event, "value"))
            return
        if event.get("session", self._id) != self._id:
            # Given before a restart, on a page that this session has yet to draw.
            self._arrive(ui.typed(event, "from"))
            self.draw()
            if action not in self._handlers and not event.get("quiet") and self._awaits_coach:
                warmup.wait_for(self._awaits_coach)
                self.draw()
        if handler := self._handlers.get(action):
            try:
                handler(event.get("value"))
            except Refusal as refusal:
                self.tab.flash = (refusal.reason, "bad")
            except Exception:
                log.exception("action %r failed", action)
                self.tab.flash = (Reason("app-fault"), "bad")

    def _arrive(self, address: str) -> None:
        self.tab.address, self.tab.push = address[: 3 * LONGEST_LINK], False

    def draw(self) -> dict[str, Any]:
        """The whole page, as the browser's script takes it."""
        for _ in range(3):  # a page may send its visitor on
            address = self.tab.address
            visit, content = self._visit(address)
            if self.tab.address == address:
                break
        page = layout(visit, content)
        self._handlers, self._awaits_coach = visit.handlers, visit.awaits_coach
        say = visit.say
        return {
            "session": self._id,
            "handled": self._handled,
            "address": self.tab.address,
            "push": self.tab.push,
            "effects": self.tab.effects,
            "title": say("app-title", page=visit.title) if visit.title else say("app-name"),
            "announce": visit.announcement,
            "language": say.code,
            "direction": say.direction,
            "theme": visit.me.state.preference("theme", "auto"),
            "deck": visit.me.state.preference("deck", "classic"),
            **_browser_words(say),
            "page": page,
        }

    def _visit(self, address: str) -> tuple[Visit, ui.Node]:
        try:
            parts = urlsplit(address)
            page, query = parts.path.strip("/"), dict(parse_qsl(parts.query, max_num_fields=30))
        except ValueError:
            page, query = "", {}
        visit = Visit(self.site, self.tab, page if page in PAGES else "", query)
        try:
            return visit, importlib.import_module(f"trainer.app.pages.{PAGES[visit.page]}").view(
                visit
            )
        except Refusal as refusal:
            reason = refusal.reason
        except Exception:
            log.exception("page %r failed", visit.page)
            reason = Reason("app-fault")
        onward = visit.link(visit.page if query.keys() - {"game"} else "")
        return visit, ui.stack(
            ui.heading(visit.say("app-cannot-show")),
            ui.notice(visit.say.fact(reason), "bad"),
            ui.row(ui.link(visit.say("app-go-on"), onward, "primary")),
            cls="narrow",
        )
