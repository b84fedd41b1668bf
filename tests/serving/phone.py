"""A Remote that also hears of changes, as `static/watch.js` does."""

import json
import time

from websockets.sync.client import connect

from tests.app.driver import nodes
from tests.serving.remote import Remote
from trainer.app.server.change_socket import PATH, SILENCE

PULSE = 8  # seconds


def watch_socket(url, **options):
    address = url.replace("http", "ws", 1) + PATH
    return connect(address, **{"origin": url, "proxy": None, "open_timeout": 60} | options)


class Phone(Remote):
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, url, address="/", token=None):
        super().__init__(url, address, token, ping_interval=None)
        self._url = url
        self._open()

    def _open(self):
        self._watch = watch_socket(self._url, ping_interval=None).__enter__()
        self._versions, self._wishes, self._pulse_at = {}, None, time.monotonic()

    def listen(self, seconds):
        """Waits for a change, and draws the page again. Says whether one came in time."""
        if time.monotonic() > self._pulse_at + SILENCE / 2:  # the server may have closed it
            self._watch.close()
            self._open()
        until = time.monotonic() + seconds
        marks = [node[1] for node in nodes(self.data["page"]) if "data-watch" in node[1]]
        wishes = {
            "topics": [mark["data-watch"] for mark in marks],
            "who": [mark["data-who"] for mark in marks if "data-who" in mark],
        }
        while True:
            for mark in marks:
                if self._versions.get(mark["data-watch"], 0) > mark["data-version"]:
                    self.send(mark["data-action"], quiet=True)
                    return True
            if (now := time.monotonic()) >= until:
                return False
            if wishes != self._wishes or now >= self._pulse_at:
                self._wishes, self._pulse_at = wishes, now + PULSE
                self._watch.send(json.dumps(wishes))
            self._read(min(until, self._pulse_at) - now)

    def _read(self, seconds):
        """Takes in all that has come, after waiting for the first."""
        try:
            while True:
                self._versions |= json.loads(self._watch.recv(seconds))
                seconds = 0
        except TimeoutError:
            return

    def __exit__(self, *_):
        self._watch.close()
        super().__exit__()
