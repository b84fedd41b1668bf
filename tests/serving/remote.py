"""Uses the pages of a real server over its websocket, with the messages that a browser sends."""

import json
import time
from itertools import count

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.app.driver import Driver
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token
from trainer.games import GAMES

_events = count()


class Remote(Driver):
    """`took` is how many seconds the last event waited for its page."""

    def __init__(self, url, address="/", token=None, headers=None, **options):
        self.token = token or new_token()
        self.socket = connect(
            url.replace("http", "ws", 1) + "/_stcore/stream",
            subprotocols=["streamlit"],
            additional_headers={"Cookie": f"{COOKIE}={self.token}"} | (headers or {}),
            **{"origin": url, "proxy": None, "max_size": None, "open_timeout": 60} | options,
        ).__enter__()
        self._request = BackMsg()
        run = self._request.rerun_script
        run.context_info.url, _, run.query_string = (url + address).partition("?")
        self.socket.send(self._request.SerializeToString())
        self.await_reply("")

    def _push(self, address):
        """It keeps no history."""

    def post(self, action, value=None, quiet=False):
        """Sends an event without waiting, and gives it."""
        event = {"n": f"remote {next(_events)}", "action": action, "value": value, "quiet": quiet}
        shown = {name: self.data[name] for name in ("session", "language") if name in self.data}
        return self.repeat(event | shown | {"from": self.address})

    def repeat(self, event):
        states = self._request.rerun_script.widget_states
        states.Clear()
        states.widgets.add(
            id=f"$$STREAMLIT_INTERNAL_KEY_{self._component}__events",
            json_trigger_value=json.dumps([{"event": "event", "value": event}]),
        )
        self.socket.send(self._request.SerializeToString())
        return event

    def send(self, action, value=None, quiet=False):
        began = time.perf_counter()
        self.await_reply(self.post(action, value, quiet)["n"])
        self.took = self._arrived - began
        return self

    def await_reply(self, number):
        """Reads until the page that answers an event."""
        run = self._request.rerun_script
        while True:
            message = ForwardMsg.FromString(self.socket.recv(timeout=120))
            self._arrived, element = time.perf_counter(), message.delta.new_element
            assert not element.HasField("exception"), element.exception.message
            if element.HasField("bidi_component"):
                self._component = element.bidi_component.id
                run.fragment_id = message.delta.fragment_id
                self.data = json.loads(element.bidi_component.bytes)
                if self.data["handled"] == number:
                    return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()


def wait_for_coaches(server):
    for game in GAMES:
        with Remote(server.url, f"/play?game={game}") as visitor:
            while "look-again" in str(visitor.data["page"]):
                time.sleep(0.5)
                visitor.send("look-again")
