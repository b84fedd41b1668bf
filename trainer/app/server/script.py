"""The Streamlit script. Every address is a page that mounts the one component."""

import json
import threading
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache, partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from trainer.app.runtime.session import Session
from trainer.app.runtime.site import PAGES, Site
from trainer.app.runtime.visit import Tab
from trainer.app.server.gate import Gate
from trainer.app.server.middleware import COOKIE
from trainer.app.server.throttle import Throttle
from trainer.app.server.transfers import Transfers
from trainer.core.token import is_token, new_token

# Streamlit sends a component's code again with every change, so it only loads the real script.
_LOADER = """
export default function (component) {
  import(new URL("/ui/app.js", location.href)).then((app) => app.show(component));
}
"""
_THROTTLE = Throttle()
_PAGES, _TAPS = Gate(), Gate()  # apart, so that no tap waits behind a whole class's pages


@dataclass
class Connection:
    """What passes between one tab and its Session."""

    session: Session
    events: list[Any] = field(default_factory=list)
    transfers: Transfers = field(default_factory=Transfers)
    # A new socket starts a new run, though the last one may still be at work.
    turn: threading.Lock = field(default_factory=threading.Lock)


def run(site: Site) -> None:
    pages = [
        st.Page(partial(_page, site, path), title=module, url_path=path or None, default=not path)
        for path, module in PAGES.items()
    ]
    st.navigation(pages, position="hidden").run()


def _page(site: Site, path: str) -> None:
    if "connection" not in st.session_state:
        token = st.context.cookies.get(COOKIE, "")
        query = urlencode(st.query_params.to_dict(), safe=":,")
        tab = Tab(
            token if is_token(token) else new_token(),
            f"/{path}?{query}".rstrip("?"),
            st.context.headers.get("accept-language", ""),
            st.context.ip_address or "",
            st.context.headers.get("origin", ""),
            utc_offset=timedelta(minutes=-max(-840, min(840, st.context.timezone_offset or 0))),
        )
        st.session_state.connection = Connection(Session(site, tab))
    _screen(st.session_state.connection)


@cache
def _component() -> Any:
    return st.components.v2.component("card_trainer", js=_LOADER, isolate_styles=False)


def _turn_for(events: list[Any]) -> AbstractContextManager[None]:
    loads_page = all(isinstance(one, dict) and one.get("action") == "go" for one in events)
    return (_PAGES if loads_page else _TAPS).turn()


# Only with a timer does Streamlit's page always run the script anew when it reconnects. Otherwise
# it may go on sending taps to a fragment that a restarted server has never heard of.
@st.fragment(run_every=24 * 3600)
def _screen(connection: Connection) -> None:
    session = connection.session
    with connection.turn, _THROTTLE.turn(session.tab.token), _turn_for(connection.events):
        while connection.events:
            session.handle(connection.transfers.receive(connection.events.pop(0)))
        drawing = connection.transfers.send(session.draw())
        page = json.dumps(drawing, ensure_ascii=False, separators=(",", ":"), check_circular=False)

    def receive() -> None:
        # Missing if the tab spoke to a component that has since been replaced. It then sends again.
        connection.events.append(st.session_state.get("screen", {}).get("event"))

    # As bytes, because Streamlit would load pandas to look for tables in anything else.
    _component()(
        key="screen",
        data=page.encode(errors="replace"),
        on_event_change=receive,
    )
