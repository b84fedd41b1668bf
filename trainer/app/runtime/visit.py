"""All that a page needs for one drawing: the learner, their language, game and rules."""

import base64
import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import Any, Literal, TypeVar

from cachetools import LRUCache

from trainer.accounts.learner import Learner
from trainer.app.runtime.link_rules import (
    OF_POSITION,
    came_with_position,
    link_mark,
    own_mark,
    still_apply,
)
from trainer.app.runtime.site import Site
from trainer.app.runtime.slim_bar import SlimBar
from trainer.classroom.member import Member, Membership
from trainer.core.fields import read_word
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.core.text import plain
from trainer.course.puzzles.links import address, rules_from_link, rules_to_link
from trainer.games import GAMES
from trainer.language import DEFAULT_LANGUAGE, language, language_codes, language_for
from trainer.progress.lessons import Lessons
from trainer.progress.progress import Progress

T = TypeVar("T")
Handler = Callable[[Any], object]
Tone = Literal["info", "good", "bad"]
MOST_REMEMBERED = 24
# Their address alone brings house rules along, for whoever is sent it.
_SHARED_PAGES = ("learn", "rules", "ask")


@dataclass
class Tab:
    """What lasts from one drawing to the next. A restart wipes it, so nothing vital lives here."""

    token: str
    address: str = "/"
    languages: str = ""  # the browser's Accept-Language
    client: str = ""  # its network address
    origin: str = ""  # the scheme, host and base path by which it reached the app
    arrivals: int = 0  # how often the browser has gone to an address, as by a link or Back
    push: bool = False  # whether `address` is a new step in the browser's history
    flash: tuple[Reason, Tone] | None = None
    effects: list[dict[str, str]] = field(default_factory=list)
    memory: LRUCache[str, Any] = field(default_factory=lambda: LRUCache(MOST_REMEMBERED))
    utc_offset: timedelta = timedelta()  # of the browser's clock
    is_proxied: bool = False
    is_kept: bool = True  # whether the browser will know its token after a reload


class Visit:
    def __init__(
        self, site: Site, tab: Tab, me: Learner, page: str, query: Mapping[str, str]
    ) -> None:
        self.site, self.tab, self.me, self.page, self.query = site, tab, me, page, query
        self.progress, self.lessons, self.member = Progress(me), Lessons(me), Member(me)
        self.handlers: dict[str, Handler] = {}
        self.for_anyone: set[str] = set()  # the actions that need not be the shown learner's
        self.title = ""  # for the browser's tab
        self.announcement = ""  # for screen readers, spoken when it changes
        self.bare = False  # True leaves out the menus, as on a projector
        self.bar: SlimBar | None = None  # in place of the menus
        self.keeps_score = True  # False in a game of one deal, which has no target
        self.awaits_coach: Game | None = None
        self.problems: list[Reason] = []  # with the address
        self.game = self._game()
        self.say = language(self._language()).of(self.game)
        self.address = tab.address  # of what is drawn; `go` changes only the tab's
        self._settle_address()

    def _language(self) -> str:
        codes, saved = language_codes(), self.me.settings.language
        asked = language_for(plain(self.query.get("lang", "")))
        if asked and asked != saved:
            with suppress(Refusal):  # the address then keeps it
                self.me.set_language(asked)
        spoken = map(language_for, self.tab.languages.split(","))
        wishes = (asked, saved, self.site.language, *spoken)
        return next((code for code in wishes if code and code in codes), DEFAULT_LANGUAGE)

    def _game(self) -> Game:
        last = GAMES.get(self.me.settings.preference("game", "")) or next(iter(GAMES.values()))
        try:
            game = GAMES[read_word(self.query.get("game", last.id), GAMES)]
        except BadInput as error:
            self.problems.append(error.reason)
            return last
        if game is not last:
            with suppress(Refusal):  # the address has it
                self.me.set_preference("game", game.id)
        return game

    def _settle_address(self) -> None:
        """Leaves nothing in the address that would undo a later choice of language or rules."""
        changes = self._carried_rules()
        shared = self.page in _SHARED_PAGES and self.rules.changes()
        if not self.link_rules and (shared or ("p" in self.query and self.page != "teach")):
            text = rules_to_link(self.rules)
            changes = {"rules": text, "by": own_mark(self.tab.token, text)}
        if self.problems:  # the address stays, to be corrected
            return
        game = {"game": self.game.id} if changes["rules"] else {}
        unsaved = self.query.get("lang") if self.me.problem else None
        self.amend(**game, **changes, lang=unsaved)

    @property
    def today(self) -> date:
        return self.me.today

    @property
    def is_host(self) -> bool:
        """Whether this browser is that of whoever started the server."""
        return self.site.host is not None and self.me.device in self.site.host.devices

    # The rules in force: the link's, else the class's, else the learner's

    @cached_property
    def membership(self) -> Membership | None:
        """The learner's place in a class, if they are in one."""
        return self.member.membership()

    def class_rules(self, game: Game) -> Rules | None:
        options = self.membership.classroom.rules.get(game.id) if self.membership else None
        return None if options is None else game.rules.read(options)

    def usual_rules(self, game: Game) -> Rules:
        return self.class_rules(game) or self.me.settings.rules_of(game)

    @cached_property
    def link_rules(self) -> Rules | None:
        """The address's rules, where they differ from the usual ones."""
        if not still_apply(self.query, self.tab.token, self._choices):
            return None
        try:
            rules = rules_from_link(self.game, self.query["rules"])
        except BadInput as error:
            self.problems.append(Reason("app-bad-link-rules", cause=error.reason))
            return None
        return None if rules == self.usual_rules(self.game) else rules

    @cached_property
    def rules(self) -> Rules:
        return self.link_rules or self.usual_rules(self.game)

    @cached_property
    def page_rules(self) -> Rules:
        """With `?under=`, rules for this page alone, such as a lesson's own. Raises BadInput."""
        text = self.query.get("under")
        return rules_from_link(self.game, text) if text else self.rules

    def choose_rules(self, rules: Rules | None = None) -> None:
        """Makes these the learner's own, or keeps theirs. Either way, links opened so far lapse."""
        with self.me.writing():
            self.me.set_preference(f"rules-chosen-{self.game.id}", self._choices + 1)
            if rules is not None:
                self.me.set_rules(self.game.id, rules)

    @property
    def _choices(self) -> int:
        return self.me.settings.preference(f"rules-chosen-{self.game.id}", 0) % 1_000_000

    def _carried_rules(self) -> dict[str, str | None]:
        text = rules_to_link(self.link_rules) if self.link_rules else None
        mark = text and link_mark(self.tab.token, text, self._choices)
        if mark and came_with_position(self.query, self.tab.token):
            mark += OF_POSITION
        return {"rules": text, "by": mark}

    def changed_elsewhere(self) -> Reason | None:
        """Reads the learner afresh, and says if their class or rules are no longer as drawn."""

        def drawn() -> tuple[str | None, Rules]:
            return self.membership.classroom.id if self.membership else None, self.rules

        old_class, old_rules = drawn()
        self.me.refresh()
        for name in ("membership", "link_rules", "rules"):
            del vars(self)[name]
        new_class, new_rules = drawn()
        if new_class != old_class and self.page == "class":
            return Reason("app-class-changed")
        return Reason("app-rules-changed") if new_rules != old_rules else None

    # Addresses

    def link(self, page: str, game: Game | None = None, **query: str | int | None) -> str:
        """The address of a page, for this game unless told otherwise. A link's rules go along."""
        game = game or self.game
        carried = self._carried_rules() if game is self.game and "rules" not in query else {}
        keeps_position = "p" in query or page == "house-rules"
        if not keeps_position and came_with_position(self.query, self.tab.token):
            carried = {}
        return address(page, **{"game": game.id, **carried, **query})

    def link_under(self, page: str, game: Game, rules: Rules, **query: str | int | None) -> str:
        """The address of a page that reads `page_rules`. The rules in force stay as they are."""
        carries = game is self.game and not came_with_position(self.query, self.tab.token)
        in_force = (
            self.rules
            if carries or ("p" in query and game is self.game)
            else self.usual_rules(game)
        )
        under = None if rules == in_force else rules_to_link(rules)
        return self.link(page, game, under=under, **query)

    def here(self, **changes: str | int | None) -> str:
        """This address with some parameters changed; None takes one away."""
        return address(self.page, **{**self.query, "lang": None, **changes})

    def amend(self, **changes: str | None) -> None:
        """Changes the address of the page being drawn, with no new step in the history."""
        if any(self.query.get(name) != value for name, value in changes.items()):
            query = {**self.query, **changes}
            self.query = {name: value for name, value in query.items() if value is not None}
            self.address = self.tab.address = address(self.page, **self.query)

    def way_back(self) -> str | None:
        """The address in `?back=`, if it is one of ours."""
        back = self.query.get("back", "")
        return back if re.fullmatch(r"/[a-z-]*(\?.*)?", back) else None

    def go(self, href: str, replace: bool = False) -> None:
        self.tab.address = href
        self.tab.push |= not replace

    # Actions

    def on(self, name: str, handler: Callable[[], object]) -> str:
        """Offers an action until the next drawing, and gives its name for a button.

        Put into the name whatever the action is about, such as the puzzle's key. A second
        click, or a late one, then finds no such action and does nothing.
        """
        return self.on_value(name, lambda _: handler())

    def on_value(self, name: str, handler: Handler) -> str:
        """The same for a field, form, upload or card table. The value may be forged."""
        self.handlers[name] = handler
        return name

    def on_secret(self, handler: Callable[[str], object]) -> None:
        """Takes the secret of a link to this page that was made by `with_secret`."""
        self.for_anyone.add("secret")
        self.on_value("secret", lambda value: handler(str(value)[:200].strip()))

    def remember(self, key: str, make: Callable[[], T]) -> T:
        """This tab's value under a key, made if it is new. The longest unused are forgotten."""
        if key not in self.tab.memory:
            self.tab.memory[key] = make()
        value: T = self.tab.memory[key]
        return value

    def forget(self, key: str) -> None:
        self.tab.memory.pop(key, None)

    def tell(self, reason: Reason, tone: Tone = "good") -> None:
        """Shows a line until the next action. An action that raises Refusal does the same."""
        self.tab.flash = (reason, tone)

    def download(self, name: str, data: bytes, mime: str) -> None:
        content = base64.b64encode(data).decode()
        self.tab.effects.append(
            {"n": secrets.token_hex(4), "name": name, "data": content, "type": mime}
        )


def uploaded(value: Any) -> tuple[str, bytes]:
    """The name and bytes of a file from `ui.upload`: at most one byte past its limit."""
    try:
        return str(value["name"])[:200], base64.b64decode(value["data"])
    except (KeyError, TypeError, ValueError):
        raise BadInput(Reason("app-bad-upload")) from None
