"""`streamlit run streamlit_app.py`, and the settings of other Streamlit projects."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import Request

import psutil
import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.app.solver import solve
from tests.serving.phone import watch_socket
from tests.serving.remote import Remote
from tests.serving.server import ASSETS, Server, fetch, free_port
from tests.serving.watchman import WATCHMAN
from tests.stores import sql
from trainer.app.server.middleware import COOKIE

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "streamlit_app.py"
OTHER_PROJECT = """
browser.gatherUsageStats = true
logger.hideWelcomeMessage = false
[server]
address = "0.0.0.0"
baseUrlPath = "dashboard"
sslCertFile = "missing.pem"
sslKeyFile = "missing.key"
allowedHosts = ["dashboard.invalid"]
enableCORS = true
"""


@pytest.fixture
def elsewhere(tmp_path):
    """A current folder, and a home in it, that each hold another project's settings."""
    for folder in (tmp_path, tmp_path / "home"):
        (folder / ".streamlit").mkdir(parents=True)
        (folder / ".streamlit" / "config.toml").write_text(OTHER_PROJECT)
    return tmp_path


def test_with_no_flags_it_serves_the_whole_app_on_localhost_and_asks_no_other_host(elsewhere):
    (elsewhere / "sitecustomize.py").write_text(WATCHMAN)
    database = str(elsewhere / "chosen.sqlite3")
    env = {"PYTHONPATH": str(elsewhere), "HOME": str(elsewhere / "home"), "DISPLAY": ""}
    env |= {"CARD_TRAINER_DB": database, "CARD_TRAINER_LANG": "fa"}
    with Server.by_streamlit(elsewhere, SCRIPT, env, cwd=elsewhere) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [one.laddr.ip for one in sockets if one.status == "LISTEN"] == ["127.0.0.1"]
        assert "set-cookie" not in fetch(f"{server.url}/favicon.ico").headers
        headers = fetch(Request(f"{server.url}/puzzles", headers={"Accept": "text/html"})).headers
        assert headers["set-cookie"].startswith(f"{COOKIE}=")
        assert headers["content-security-policy"].startswith("default-src 'self'")
        assert fetch(f"{server.url}{ASSETS}/app.js").status == 200
        with Remote(server.url) as learner:
            assert learner.data["language"] == "fa"
            solve(learner.go("/puzzles?game=zandari&theme=sums&lang=en"))
        with watch_socket(server.url) as watch:
            watch.send('{"topics": [], "who": []}')
            assert watch.recv(60) == "{}"
        with pytest.raises(InvalidStatus):
            Remote(server.url, origin="http://elsewhere.invalid")
    assert sql(database, "SELECT count(*) FROM attempts") == [(1,)]
    log = server.log.read_text(encoding="utf-8")
    assert "watching" in log and f"http://localhost:{server.port}" in log
    assert "OUTSIDE" not in log and "Traceback" not in log


def test_the_watchman_stops_what_python_announces():
    announce = "sys.audit('socket.connect', None, ('elsewhere.invalid', 80))"  # opens no socket
    done = subprocess.run([sys.executable, "-c", WATCHMAN + announce], capture_output=True)
    assert b"OUTSIDE socket.connect" in done.stderr and done.returncode


def test_a_bad_setting_gets_one_line(tmp_path):
    env = {"CARD_TRAINER_CONTENT": "missing", "STREAMLIT_SERVER_PORT": str(free_port())}
    command = [sys.executable, "-m", "streamlit", "run", SCRIPT]
    done = subprocess.run(command, env=os.environ | env, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)
    assert b"There is no folder missing" in done.stderr


def test_card_trainer_ignores_other_projects_settings(elsewhere):
    (elsewhere / "home/.streamlit/config.toml").write_text("theme.base = 'missing.toml'")
    with (
        Server(elsewhere, env={"HOME": str(elsewhere / "home")}, cwd=elsewhere) as server,
        Remote(server.url) as learner,
    ):
        assert fetch(server.url).status == 200
        assert "Learn Pedro" in learner.text


@pytest.mark.parametrize("allowed", ["", "cards.invalid"])
def test_a_strange_name_reaches_localhost_only_by_a_proxy_or_by_leave(tmp_path, allowed):
    def opens(name, **headers):
        line = socket.create_connection(("127.0.0.1", server.port))
        address, origin = f"ws://{name}/_stcore/stream", f"http://{name}"
        try:
            with connect(address, sock=line, origin=origin, additional_headers=headers):
                return True
        except InvalidStatus:
            return False

    env = {"STREAMLIT_SERVER_ALLOWED_HOSTS": allowed}
    with Server.by_streamlit(tmp_path, SCRIPT, env) if allowed else Server(tmp_path) as server:
        assert opens("cards.invalid") is bool(allowed)
        assert not opens("other.invalid")
        assert opens("cards.invalid", **{"X-Forwarded-Proto": "https"})
    assert ("X-Forwarded" in server.log.read_text()) is not bool(allowed)
