"""Firefox and WebKit as Debian builds them. Playwright drives only its own builds of these.

Firefox speaks WebDriver BiDi, and WebKitGTK plain WebDriver on a virtual screen.
"""

import json
import os
import shutil
import signal
import subprocess
import time
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from tests.programs import do_without
from tests.serving.server import fetch, free_port

# Firefox would otherwise call home. Addresses on this machine need no look-up.
_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_SPOT = """(() => {
  const node = document.querySelector(%s);
  if (!node || node.disabled || !document.querySelector(".trainer[aria-busy=false]")) return null;
  node.scrollIntoView({ block: "center" });
  const box = node.getBoundingClientRect();
  const spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return node.contains(document.elementFromPoint(...spot)) ? spot : null;
})()"""


def _until(attempt, wanted):
    for _ in range(1200):
        with suppress(OSError):
            if found := attempt():
                return found
        time.sleep(0.1)
    raise AssertionError(f"never came: {wanted}")


class _Browser:
    """Each kind has `open(url)`, `set_cookie(name, value)`, `_evaluate` and `_perform`."""

    def evaluate(self, expression):
        return json.loads(self._evaluate(f"JSON.stringify(({expression}) ?? null)"))

    def text(self, selector):
        """Of the first such element, once there is one and the server has answered."""
        settled = json.dumps(f".trainer[aria-busy=false] :is({selector})")
        return _until(
            lambda: self.evaluate(f"document.querySelector({settled})?.textContent"), selector
        )

    def click(self, selector):
        """With a real pointer, once nothing covers the element."""
        x, y = _until(lambda: self.evaluate(_SPOT % json.dumps(selector)), selector)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": name, "value": key} for key in text for name in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": steps}])


class _Firefox(_Browser):
    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self._call(
            "browsingContext.setViewport", viewport={"width": 390, "height": 664}, **self._tab
        )

    def _call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(timeout=120))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def set_cookie(self, name, value):
        cookie = {"name": name, "value": {"type": "string", "value": value}, "httpOnly": True}
        self._call("storage.setCookie", cookie=cookie | {"domain": "127.0.0.1", "path": "/"})

    def _evaluate(self, expression):
        how = {"target": self._tab, "awaitPromise": False}
        return self._call("script.evaluate", expression=expression, **how)["result"]["value"]

    def _perform(self, actions):
        self._call("input.performActions", actions=actions, **self._tab)


class _WebKit(_Browser):
    def __init__(self, url):
        self._url = f"{url}/session"
        self._url += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, path, **body):
        request = urllib.request.Request(self._url + path, json.dumps(body).encode())
        with fetch(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def open(self, url):
        self._call("/url", url=url)

    def set_cookie(self, name, value):
        self._call("/cookie", cookie={"name": name, "value": value, "path": "/", "httpOnly": True})

    def _evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._call("/actions", actions=actions)


@contextmanager
def _running(command, folder, env=None, **how):
    """In a process group of its own, since a browser starts many processes."""
    env = {k: v for k, v in os.environ.items() if "proxy" not in k.lower()} | (env or {})
    with (
        (folder / f"{command[0]}.log").open("w") as log,
        subprocess.Popen(
            command,
            env=env | {"HOME": str(folder)},
            start_new_session=True,
            **{"stdout": log, "stderr": log} | how,
        ) as process,
    ):
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    if not shutil.which("firefox-esr"):
        do_without("FIREFOX IS NOT TESTED: it needs firefox-esr on PATH")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(v)});\n" for name, v in _OFFLINE.items())
    (folder / "user.js").write_text("".join(lines))
    port = free_port()
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", str(folder)]
    with _running([*command, "--remote-debugging-port", str(port)], folder), ExitStack() as closing:
        url = f"ws://127.0.0.1:{port}/session"
        yield _Firefox(
            _until(lambda: closing.enter_context(connect(url, proxy=None, open_timeout=60)), url)
        )


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        do_without("WEBKIT IS NOT TESTED: it needs WebKitWebDriver and Xvfb on PATH")
    port = free_port()
    with _running(["Xvfb", "-displayfd", "1"], folder, stdout=subprocess.PIPE) as screen:
        env = {"DISPLAY": f":{int(screen.stdout.readline())}"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # the virtual screen has no graphics card
        with _running(["WebKitWebDriver", f"--port={port}"], folder, env):
            url = f"http://127.0.0.1:{port}"
            _until(lambda: fetch(f"{url}/status", timeout=5).read(), url)
            yield _WebKit(url)
