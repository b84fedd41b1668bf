"""`--lan` and `--content`, with the network and the server replaced."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner

from trainer.app.server import start as server
from trainer.cli import app


@pytest.fixture
def start(monkeypatch, tmp_path):
    def run(*options, adapters=None):
        adapters, started = {"lo": "127.0.0.1"} | (adapters or {}), SimpleNamespace()
        entries = {
            n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(server, "check_port", lambda host, port: None)
        monkeypatch.setattr(socket, "socket", None)  # finding the address must open none

        def serve(open_site, host, port, browse_to, lan):
            started.site, started.host = open_site(), host
            started.site.store.close()

        monkeypatch.setattr(server, "serve", serve)
        arguments = ["--db", str(tmp_path / "db"), *map(str, options)]
        started.output = CliRunner().invoke(app, arguments, catch_exceptions=False).output
        return started

    return run


def test_lan_prints_the_likeliest_address_and_its_qr_code(start):
    adapters = {"docker0": "172.17.0.1", "unplugged": "192.168.0.2", "wlan0": "10.0.0.7"}
    started = start("--lan", adapters=adapters)
    assert (started.host, started.site.lan_address) == ("0.0.0.0", "http://10.0.0.7:8501")
    assert "can open http://10.0.0.7:8501" in started.output
    assert "try http://172.17.0.1:8501." in started.output
    assert started.output.count("█") > 200


def test_lan_says_when_there_is_no_network(start):
    started = start("--lan")
    assert started.site.lan_address is None
    assert "on no network" in started.output


def test_without_lan_only_this_machine_is_served(start):
    started = start(adapters={"wlan0": "10.0.0.7"})
    assert (started.host, started.site.lan_address) == ("127.0.0.1", None)


def test_broken_content_is_reported_with_file_line_and_cause_and_the_app_starts(start, tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "good.yaml").write_text("game: pedro\nask: trumps\ntrump: H\nhand: AH 5D\n")
    (folder / "slip.yaml").write_text("game: pedro\nask: trumps\ntrump: H\nhnad: AH 5D\n")
    (folder / "twice.md").write_text(
        "# T\n\n## S\n\n```puzzle\ngame: pedro\nask: trumps\ntrump: H\nhand: AH AH\n```\n"
    )
    started = start("--content", folder)
    assert "slip.yaml, line 4" in started.output
    assert "“hand”" in started.output
    assert "twice.md, line" in started.output
    assert "2 problems" in started.output
    assert started.site.content == folder
