"""Opening the browser, and the limit on open files."""

import resource
import subprocess
import sys

import pytest

from tests.app.solver import solve
from tests.serving.remote import Remote
from tests.serving.server import Server, free_port
from trainer.app.server.open_files import raise_limit

# Tells what a browser would have opened, and then stops the server.
NO_BROWSER = """
import signal, webbrowser, trainer.cli
webbrowser.open = lambda url: (print("BROWSER", url), signal.raise_signal(signal.SIGINT))
trainer.cli.main()
"""
# As on Windows. Tells whether each connection would hold small messages back.
NO_UVLOOP = """
import socket, sys, asyncio.selector_events as events, trainer.cli
sys.modules["uvloop"] = None
start = events._SelectorSocketTransport.__init__
def tell(transport, loop, line, *more, **named):
    start(transport, loop, line, *more, **named)
    print("NODELAY", bool(line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)), flush=True)
events._SelectorSocketTransport.__init__ = tell
trainer.cli.main()
"""


def limited(soft, hard):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return [sys.executable, "-c", f"{limit}; import trainer.cli; trainer.cli.main()"]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_browser_opens_only_if_the_data_does(tmp_path, monkeypatch, damaged):
    monkeypatch.setenv("CARD_TRAINER_DATA", str(tmp_path))
    (tmp_path / "progress.sqlite3").write_text("no database" * 100 * damaged)
    command = [sys.executable, "-c", NO_BROWSER, "--port", str(port := free_port())]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (f"BROWSER http://localhost:{port}" in done.stdout) is not damaged
    assert ("is damaged" in done.stderr) is damaged


@pytest.mark.parametrize(
    ("soft", "hard", "allowed", "raised"),
    [
        (256, resource.RLIM_INFINITY, 10_240, 10_240),  # a Mac
        (1024, 524_288, 524_288, 65_536),
        (1024, 4096, 4096, 4096),
        (100_000, 100_000, 100_000, 100_000),
        (256, 4096, 256, 256),
    ],
)
def test_the_limit_is_raised_as_far_as_the_system_allows(monkeypatch, soft, hard, allowed, raised):
    limits = [soft, hard]

    def set_limit(kind, wanted):
        if wanted[0] > allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda kind: limits)
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    raise_limit()
    assert limits == [raised, hard]


@pytest.mark.slow
def test_closed_tabs_give_their_files_back(tmp_path):
    with Server(tmp_path, command=limited(64, 1024)) as server, Remote(server.url) as learner:
        for _ in range(400):  # three files each
            with Remote(server.url, "/more"):
                pass
        assert "Read the rule" in solve(learner.go("/puzzles?game=zandari&theme=sums")).text
    assert "Traceback" not in server.log.read_text()


def test_without_uvloop_small_messages_do_not_wait(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", NO_UVLOOP]) as server:
        log = server.log.read_text()
    assert "NODELAY True" in log and "NODELAY False" not in log
