"""One browser tab: where it is, what it may do, and what it remembers. It needs no Streamlit."""

import importlib
import logging
import secrets
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from trainer.accounts.learner import Learner
from trainer.accounts.visitors import came_first
from trainer.app import ui
from trainer.app.runtime.readiness import wait_for_coach
from trainer.app.runtime.site import PAGES, Site
from trainer.app.runtime.visit import Handler, Tab, Visit
from trainer.app.ui.layout import layout
from trainer.core.cards import PACK
from trainer.core.reason import Reason, Refusal
from trainer.course.puzzles.links import LONGEST_LINK, rules_to_link
from trainer.language import Language, language
from trainer.storage.database import Unavailable

log = logging.getLogger("trainer")
_BROWSER_WORDS = (
    "offline",
    "offline-waiting",
    "busy",
    "copied",
    "copied-here",
    "copy-by-hand",
    "download-stopped",
    "sending",
    "receiving",
    "sending-stopped",
    "too-large",
    "not-text",
    "unreadable",
    "unsaved",
)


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
        self._me = site.store.learner(tab.token, tab.utc_offset)
        self._is_fresh = True  # whether the learner has been read since the last drawing
        self._handlers: dict[str, Handler] = {}
        self._outage = False  # whether the last drawing lacks what the database could not give
        self._unsaved = False  # whether the browser must send the last event again
        self._handled = ""
        self._drawn: Visit | None = None
        self._learner: str | None = None  # whose page was last drawn
        self._rules_drawn: deque[str] = deque(maxlen=20)  # the latest, each as `_rules_mark`
        self._language_drawn = self._language_shown = ""  # last sent; last reported by the browser

    def gives_way_to(self, token: str) -> bool:
        """Whether that token's learner is the older of the two, and so the browser's real one."""
        with suppress(Unavailable):
            return came_first(self.site.store.learner(token), self._me) and not self._me.problem
        return False

    def handle(self, event: Any) -> None:
        """Does what the browser asks, if the page last drawn offers it. A repeat does nothing."""
        if not isinstance(event, Mapping) or (number := ui.typed(event, "n")) == self._handled:
            return
        self._handled, action = number[:40], ui.typed(event, "action")
        self._language_shown = ui.typed(event, "language")
        if not (event.get("quiet") or event.get("resent")):
            self.tab.flash, self.tab.effects = None, []
        self.tab.push = self._unsaved = False
        if action == "go":
            self._arrive(ui.typed(event, "value"))
        elif action == "reloaded":
            self._learner = ui.typed(event, "value")  # whom the tab showed before
        elif event.get("resent"):
            self._handle_resent(event, action)
        else:
            if event.get("session", self._id) != self._id:
                self._draw_origin(event, action)
            self._act(event, action)

    def _handle_resent(self, event: Mapping[str, Any], action: str) -> None:
        """A tap that could not be stored. The learner may have gone to another page since."""
        origin, shown = ui.typed(event, "from"), ui.typed(event, "resent")
        if self.site.store.database.fault:
            self._unsaved = True
        else:
            self._draw_origin(event, action)
            if action not in self._handlers and not self._outage:
                self.tab.flash = (Reason("app-too-late"), "info")
            self._act(event, action)
        if self._unsaved or shown != origin:
            self._arrive(shown)
            self.tab.push = False

    def _act(self, event: Mapping[str, Any], action: str) -> None:
        value, quiet, visit = event.get("value"), event.get("quiet"), self._drawn
        try:
            if visit and not quiet and action not in visit.for_anyone:
                self._check_still_true(visit, event)
            if handler := self._handlers.get(action):
                handler(value)
            else:
                self._unsaved = self._outage and not quiet
            return
        except Unavailable as outage:
            is_upload = isinstance(value, Mapping) and "data" in value  # whose parts are used up
            self._unsaved = not (quiet or is_upload)
            if is_upload:
                self.tab.flash = (outage.reason, "bad")
        except Refusal as refusal:
            self.tab.flash = (refusal.reason, "bad")
        except Exception:
            log.exception("action %r failed", action)
            self.tab.flash = (Reason("app-fault"), "bad")
        self._is_fresh = False

    def _draw_origin(self, event: Mapping[str, Any], action: str) -> None:
        """The page that the event was given on, which is not the one last drawn."""
        self._arrive(ui.typed(event, "from"))
        self.draw()
        game = self._drawn and self._drawn.awaits_coach
        if game and action not in self._handlers and not event.get("quiet"):
            wait_for_coach(game)
            self.draw()

    def _check_still_true(self, visit: Visit, event: Mapping[str, Any]) -> None:
        """Another tab may have changed the player, the class or the rules. Raises Refusal."""
        changed, me = visit.changed_elsewhere(), visit.me
        self._is_fresh = True
        shown = event.get("learner", self._learner)
        # A tap may be sent before the reply to the first one, which made the learner.
        if _is_other(self._learner, me) or (shown and _is_other(shown, me)):
            raise Refusal(Reason("app-player-changed", named=bool(me.name), name=me.name))
        if changed:
            raise Refusal(changed)
        # After a restart, only the browser knows which rules its page showed.
        rules = ui.typed(event, "rules")
        if rules.startswith(f"{visit.game.id} ") and rules not in self._rules_drawn:
            raise Refusal(Reason("app-rules-changed"))

    def _arrive(self, href: str) -> None:
        self.tab.address = href[: 3 * LONGEST_LINK]
        self.tab.arrivals += 1

    def draw(self) -> dict[str, Any]:
        """The whole page, as the browser's script takes it."""
        try:
            self.site.store.clear_expired()
            if not self._is_fresh:
                self._me.refresh()
            self._is_fresh = False
            for _ in range(3):  # a page may send its visitor on
                visit = self._new_visit()
                content = self._content(visit)
                if self.tab.address == visit.address:
                    break
            self._drawn, self._handlers = visit, visit.handlers
            self._learner = visit.me.id or (self._learner if visit.me.problem else None)
            return self._data(visit.say, layout(visit, content), visit)
        except Exception:
            log.exception("the menu of %r failed", self.tab.address.partition("?")[0])
            self._drawn, self._handlers, say = None, {}, language()
            return self._data(say, ui.el("main", _apology(say, Reason("app-fault"), "/")), None)

    def _content(self, visit: Visit) -> ui.Node:
        self._outage = False
        try:
            page = importlib.import_module(f"trainer.app.pages.{PAGES[visit.page]}")
            content: ui.Node = page.view(visit)
            return content
        except Unavailable as outage:
            self._outage = True
            return _waiting_for_database(visit, outage.reason)
        except Refusal as refusal:
            reason = refusal.reason
        except Exception:
            log.exception("page %r failed", visit.page)
            reason = Reason("app-fault")
        asked_for_more = visit.query.keys() - {"game", "rules", "by"}
        return _apology(visit.say, reason, visit.link(visit.page if asked_for_more else ""))

    def _new_visit(self) -> Visit:
        try:
            parts = urlsplit(self.tab.address)
            page, query = parts.path.strip("/"), dict(parse_qsl(parts.query, max_num_fields=30))
        except ValueError:
            page, query = "", {}
        visit = Visit(self.site, self.tab, self._me, page if page in PAGES else "", query)
        me = visit.me
        if self._drawn and _is_other(self._learner, me):
            self.tab.memory.clear()
            told = Reason("app-now-playing", named=bool(me.name), name=me.name)
            self.tab.flash = self.tab.flash or (told, "info")
            self._learner = me.id
        return visit

    def _data(self, say: Language, page: ui.Node, visit: Visit | None) -> dict[str, Any]:
        title, settings = visit and visit.title, self._me.settings
        has_words = say.code == self._language_drawn == self._language_shown
        self._language_drawn = say.code
        rules = _rules_mark(visit) if visit else ""
        if rules not in self._rules_drawn:
            self._rules_drawn.append(rules)
        return {
            "session": self._id,
            "learner": self._learner,
            "rules": rules,
            "handled": self._handled,
            "unsaved": self._unsaved,
            "address": self.tab.address,
            "push": self.tab.push,
            "effects": self.tab.effects,
            "title": say("app-title", page=title) if title else say("app-name"),
            "announce": visit.announcement if visit else "",
            "language": say.code,
            "direction": say.direction,
            "theme": settings.preference("theme", "auto"),
            "deck": settings.preference("deck", "classic"),
            "faces": settings.preference("faces", "drawn"),
            **({} if has_words else _browser_words(say)),
            "page": page,
        }


def _rules_mark(visit: Visit) -> str:
    return f"{visit.game.id} {rules_to_link(visit.rules)}"


def _is_other(shown: object, me: Learner) -> bool:
    """Whether the browser's current learner is someone else than a page showed."""
    if shown is None:  # nothing was stored yet, and the first write makes a learner
        return me.shares_device
    return shown != me.id and not (me.id is None and me.problem)


def _waiting_for_database(visit: Visit, cause: Reason) -> ui.Node:
    say = visit.say
    return ui.stack(
        ui.heading(visit.title or say("app-name")),
        None if visit.me.problem else ui.notice(say.fact(cause), "bad"),
        ui.paragraph(say("app-paused")),
        ui.every(2, visit.on("look-again", lambda: None)),
        cls="narrow",
    )


def _apology(say: Language, reason: Reason, onward: str) -> ui.Node:
    return ui.stack(
        ui.heading(say("app-cannot-show")),
        ui.notice(say.fact(reason), "bad"),
        ui.row(ui.link(say("app-go-on"), onward, "primary")),
        cls="narrow",
    )
