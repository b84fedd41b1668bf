"""The Streamlit script. At every address it mounts the one component.

It has no `st.navigation`, which rewrites the browser's history whenever a reply is late: Back,
pressed twice on a slow line, would then lead forward again.
"""

from functools import cache
from typing import Any

import streamlit as st

from card_trainer import COMPONENT
from trainer.app.runtime.site import Site
from trainer.app.server.connection import Connection
from trainer.app.server.open_files import note_new_session
from trainer.app.server.request import first_request
from trainer.language import language

# A browser never fetches a failed module again, so only a reload helps.
_RECOVERY = """<script>addEventListener("error", ({ target: { src, href } }) => {
if (/card-trainer.page.*[.](js|css)$/.test(src ?? href)) setTimeout(() => location.reload(), 2000)
}, true)</script>"""


def run(site: Site) -> None:
    if "connection" not in st.session_state:
        note_new_session()
        st.set_page_config(page_title=language(site.language or "en")("app-name"))
        st.session_state.connection = Connection(site, first_request())
    _screen(st.session_state.connection)


@cache
def _component() -> Any:
    return st.components.v2.component(COMPONENT, js="app.js", html=_RECOVERY, isolate_styles=False)


# Only with a timer does Streamlit's page always run the script anew when it reconnects. Otherwise
# it may go on sending taps to a fragment that a restarted server has never heard of.
@st.fragment(run_every=24 * 3600)
def _screen(connection: Connection) -> None:
    def receive() -> None:
        # Missing if the tab spoke to a component that has since been replaced. It then sends again.
        connection.events.append(st.session_state.get("screen", {}).get("event"))

    # As bytes, because Streamlit would load pandas to look for tables in anything else.
    _component()(key="screen", data=connection.reply(), on_event_change=receive)
