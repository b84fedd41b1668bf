"""What passes between one tab and its Session."""

import json
import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.runtime.session import Session
from trainer.app.runtime.site import Site
from trainer.app.runtime.visit import Tab
from trainer.app.server.gate import Gate
from trainer.app.server.throttle import Throttle
from trainer.app.server.transfers import Transfers
from trainer.core.token import is_token, new_token

_THROTTLE = Throttle()
_PAGES, _TAPS = Gate(), Gate()  # apart, so that no tap waits behind a whole class's pages


class Connection:
    """A browser is known by its cookie. Where none arrives, it keeps a token in its own storage."""

    def __init__(self, site: Site, tab: Tab) -> None:
        self.events: list[Any] = []
        self._site, self._tab = site, tab
        self._session = Session(site, tab) if tab.token else None
        self._transfers = Transfers()
        self._last = b"" if tab.token else _encoded({"offer": new_token()})
        self._introduced = False
        self._turn = threading.Lock()  # a new run may start while the last one is still at work

    def reply(self) -> bytes:
        """Handles the events that wait. With none, as when Back reruns the script, it repeats."""
        with self._turn:
            if self.events and not self._introduced:
                self._introduce(self.events[0])
            if self._session is None:
                self.events.clear()
            elif self.events or not self._last:
                self._last = _encoded(self._draw(self._session))
            return self._last

    def _introduce(self, event: Any) -> None:
        browser = event.get("browser") if isinstance(event, Mapping) else None
        if not isinstance(browser, Mapping):
            return
        self._introduced = True
        self._tab.origin = ui.typed(browser, "home")[:300]
        token = ui.typed(browser, "token")
        # A cookie that has come through only lately must not hide what was learned without it.
        if is_token(token) and (not self._session or self._session.gives_way_to(token)):
            self._tab.memory.clear()  # it is of the learner whom the cookie named
            self._tab = replace(self._tab, token=token, is_kept=bool(browser.get("keeps")))
            self._session = Session(self._site, self._tab)

    def _draw(self, session: Session) -> dict[str, Any]:
        loads_page = all(isinstance(one, dict) and one.get("action") == "go" for one in self.events)
        with _THROTTLE.turn(session.tab.token), (_PAGES if loads_page else _TAPS).turn():
            while self.events:
                session.handle(self._transfers.receive(self.events.pop(0)))
            return self._transfers.send(session.draw()) | {"home": session.tab.origin}


def _encoded(drawing: dict[str, Any]) -> bytes:
    text = json.dumps(drawing, ensure_ascii=False, separators=(",", ":"), check_circular=False)
    return text.encode(errors="replace")
