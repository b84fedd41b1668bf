"""Uses the pages as a browser would, without one."""

import logging
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import chain, count

from tests.labels import label
from tests.stores import Stored
from trainer.app.runtime.session import Session
from trainer.app.runtime.site import Site
from trainer.app.runtime.visit import Tab
from trainer.core.token import new_token

_events = count()
_IN_A_SENTENCE = ("term", "unbroken")


def nodes(node):
    if isinstance(node, list):
        yield node
        for child in node[2:]:
            yield from nodes(child)


def text_of(node):
    if not isinstance(node, list):
        return node or ""
    terms = any(isinstance(c, list) and c[1].get("class") in _IN_A_SENTENCE for c in node[2:])
    inline = terms or " " in node[2:]  # sentences that bring their own spaces
    return ("" if inline else " ").join(filter(None, map(text_of, node[2:])))


def logged_faults(caplog):
    """A learner sees only an apology for these, whose words may change."""
    return [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


def _labels(control):
    """Its name, and each part of it, such as a title above a note."""
    if name := control[1].get("aria-label"):
        return [name]
    parts = [part for node in nodes(control) for part in node[2:]]
    return map(text_of, [control, *parts])


@dataclass
class Driver:
    site: Site
    token: str = field(default_factory=new_token)
    utc_offset: timedelta = timedelta()

    def __post_init__(self):
        self.history, self.at, self.unsaved = ["/"], 0, []
        self.reload("/")

    def reload(self, address=None):
        """A new tab, or the same one after a restart: only the cookie and address remain."""
        address, _, secret = (address or self.address).partition("#key=")
        self.session = Session(self.site, Tab(self.token, address, utc_offset=self.utc_offset))
        return self._draw()._send_secret(secret)

    def _send_secret(self, secret):
        return self.send("secret", secret) if secret else self

    def second_tab(self, address=None):
        return replace(self).go(address or self.address)

    def survive_restart(self, site):
        """The page stays as it is, and its next event reaches a server that has never seen it."""
        self.site, self.session = site, Session(site, Tab(self.token))

    def send(self, action, value=None, quiet=False):
        event = {"n": str(next(_events)), "action": action, "value": value, "quiet": quiet}
        shown = {name: self.data.get(name) for name in ("session", "learner", "rules")}
        if self.unsaved and action != "go" and not quiet:
            self.send_again()
        return self._handle(event | shown | {"from": self.address})

    def send_again(self):
        """The taps that the server could not store, as the browser does every few seconds."""
        taps, self.unsaved = self.unsaved, []
        for tap in taps:
            self._handle(tap | {"n": str(next(_events)), "resent": self.address})
        return self

    def _handle(self, event):
        self.session.handle(event)
        if self._draw().data["unsaved"]:
            self.unsaved.append(event)
        return self

    def wait(self):
        """Lets each timer on the page run once."""
        for node in list(nodes(self.data["page"])):
            if "data-every" in node[1]:
                self.send(node[1]["data-action"], quiet=True)
        return self

    def go(self, address):
        address, _, secret = address.partition("#key=")
        self._push(address)
        return self.send("go", address)._send_secret(secret)

    def back(self):
        self.at = max(0, self.at - 1)
        return self.send("go", self.history[self.at])

    def _push(self, address):
        if address != self.history[self.at]:
            self.history[self.at + 1 :] = [address]
            self.at += 1

    def press(self, message, /, **facts):
        """Clicks the first button or link that shows a message. Facts tell like ones apart."""
        return self._click(self._showing(message, facts), message)

    def press_text(self, text):
        """For what no message words, such as a user's text or a card. Its start is enough."""
        return self._click(self._control(lambda words: words.startswith(text)), text)

    def offers(self, message, /, **facts):
        return self._showing(message, facts) is not None

    def _showing(self, message, facts):
        return self._control(label(message, self.data["language"], **facts).match)

    def _control(self, fits):
        page = self.data["page"]
        main = next(node for node in nodes(page) if node[0] == "main")
        # What is on the screen comes before what waits in the slim bar's menu.
        first = nodes(main) if "one-screen" in page[1].get("class", "") else ()
        for node in chain(first, nodes(page)):
            clickable = node[0] in ("a", "button") and node[1].get("class") != "term"
            if clickable and any(map(fits, _labels(node))):
                return node
        return None

    def _click(self, node, wanted):
        assert node, f"nothing says {wanted!r} in: {self.text}"
        return self.go(node[1]["href"]) if node[0] == "a" else self.send(node[1]["click"])

    def tap(self, taps):
        while self.offers("exercise-run") or self.offers("exercise-ask-me"):  # a drill's moves
            self.press("exercise-ask-me" if self.offers("exercise-ask-me") else "exercise-line-on")
        return self.send(*self.answer(taps))

    def answer(self, taps):
        """The action and the value that the card table sends for these taps."""
        cards, groups = list(map(str, taps.cards)), [list(map(str, g)) for g in taps.groups]
        return self.table["action"], {"cards": cards, "choice": taps.choice, "groups": groups}

    @property
    def address(self):
        return self.data["address"]

    @property
    def text(self):
        return text_of(self.data["page"])

    @property
    def table(self):
        return next(node[1] for node in nodes(self.data["page"]) if node[0] == "x-table")

    @property
    def state(self):
        return Stored(self.site.store, self.token)

    def _draw(self):
        self.data = self.session.draw()
        if self.data["push"]:
            self._push(self.address)
        self.history[self.at] = self.address
        return self
