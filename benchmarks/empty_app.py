"""The baseline: one Streamlit fragment whose component has a button, and counts its taps.

It is started like `card-trainer`, with the same settings, and answers the same messages.
"""

import json
import sys
from functools import cache
from typing import Any

import streamlit as st

from trainer.app.server.config import use_own_settings

SCRIPT = """
export default function ({ data, parentElement, setTriggerValue }) {
  const button = parentElement.querySelector("button");
  button.textContent = JSON.parse(new TextDecoder().decode(data)).handled || "tap";
  button.onclick = () => setTriggerValue("event", { n: String(Math.random()) });
}
"""


@cache
def component() -> Any:
    html = "<button class=card></button>"
    return st.components.v2.component("empty", html=html, js=SCRIPT, isolate_styles=False)


@st.fragment
def screen() -> None:
    def handle() -> None:
        st.session_state.handled = st.session_state.screen["event"]["n"]

    data = {"handled": st.session_state.get("handled", ""), "session": "", "address": "/"}
    component()(key="screen", data=json.dumps(data).encode(), on_event_change=handle)


def main() -> None:
    screen()


if __name__ == "__main__":
    port = int(sys.argv[sys.argv.index("--port") + 1])
    use_own_settings()
    st.App(main).run(config={"server.port": port})
