"""Opening the browser, and the limit on open files."""

import resource
import subprocess
import sys
from contextlib import ExitStack, suppress
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from websockets import InvalidStatus

from tests.app.solver import solve
from tests.serving.remote import Remote
from tests.serving.server import Server, fetch, free_port
from tests.stores import eventually
from trainer.app.server.open_files import raise_limit

# Tells what a browser would have opened, and then stops the server.
NO_BROWSER = """
import signal, webbrowser, trainer.cli
webbrowser.open = lambda url: (print("BROWSER", url), signal.raise_signal(signal.SIGINT))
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
    assert (raise_limit(), limits) == (raised, [raised, hard])


def test_at_the_limit_new_tabs_wait_and_open_ones_go_on(tmp_path):
    def opens():
        with suppress(InvalidStatus), Remote(server.url, "/more"):
            return True

    with Server(tmp_path, command=limited(64, 128)) as server, Remote(server.url) as learner:
        with ExitStack() as tabs:
            count = 0
            with pytest.raises(InvalidStatus, match="403"):
                for count in range(40):  # noqa: B007
                    tabs.enter_context(Remote(server.url, "/more"))
            assert count > 64 / 4 - 4  # more than the first limit had room for
            with pytest.raises(HTTPError, match="503") as refused:
                fetch(Request(server.url, headers={"Accept": "text/html"}))
            assert "too many pages open" in refused.value.read().decode()
            assert "Read the rule" in solve(learner.go("/puzzles?game=zandari&theme=sums")).text
        eventually(opens)
        assert all(opens() for _ in range(40))  # closed tabs give their files back
    assert "Traceback" not in server.log.read_text()
