import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.serving.server import TRAINER, free_port
from trainer.cli import app
from trainer.cli.options import speaking

ROOT = Path(__file__).parents[2]
PUZZLE = '{"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C", "try": "9H"}'


def run(*arguments, given=None):
    return CliRunner().invoke(app, list(map(str, arguments)), given, catch_exceptions=False)


def test_solve_answers_the_others_when_one_is_broken_even_on_an_ascii_terminal():
    done = subprocess.run(
        [sys.executable, "-m", "trainer", "solve", "-", "--json"],
        input=f'{{"game": "chess"}}\n{PUZZLE}\n'.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    broken, solved = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (1, b"")
    assert list(broken) == ["error"]
    assert solved["answer"] == [["9H", "AS"], ["9H", "AD"]]
    assert solved["verdict"]["rule"] == "wrong-sum"


def test_solve_in_words():
    done = run("solve", "-", given=PUZZLE)
    assert done.exit_code == 0
    assert "9♥ + A♠ or 9♥ + A♦" in done.stdout
    assert "Your answer is not right. 9♥ counts 9" in done.stdout


def test_generated_puzzles_repeat_by_seed_and_pass_the_check(tmp_path):
    command = ("generate", "--game", "pedro", "--ask", "trick", "--count", 6, "--seed")
    first, again, other = (run(*command, seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    (tmp_path / "new.jsonl").write_text(first)
    assert "6 puzzles: all is well" in run("check", tmp_path).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "nowhere.yaml"], "There is no file nowhere.yaml"),
        (["check", "nowhere"], "There is no file nowhere"),
        (["generate", "--game", "pedor"], "Did you mean “pedro”?"),
        (["--content", "nowhere"], "There is no folder nowhere"),
        (["--host", "::x"], "“::x” is not an address of this computer"),
    ],
)
def test_a_slip_gets_a_plain_message(arguments, message):
    done = run(*arguments)
    assert done.exit_code == 1
    assert message in done.output


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("--port", port)
    assert done.output == f"Port {port} is already in use. Choose another with --port.\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("CARD_TRAINER_DATA", "{}/progress.sqlite3/folder", "Make its folder writable"),
        ("CARD_TRAINER_DATA", "{}", "is damaged"),
        ("CARD_TRAINER_DB", "postgresql://me:secret@/cards?host={}", "it is running"),
    ],
)
def test_an_unusable_data_folder_or_database_gets_one_line(tmp_path, name, value, advice):
    (tmp_path / "progress.sqlite3").write_text("no database" * 100)
    done = subprocess.run(
        [*TRAINER, "--no-browser", "--port", str(free_port())],
        env=os.environ | {name: value.format(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert advice in done.stderr
    assert "secret" not in done.stderr


def test_the_server_listens_before_the_heavy_libraries_load_and_home_needs_no_coach(tmp_path):
    script = f"""
import sys, trainer.cli, trainer.app.server.start
print(*{{"pydantic", "sqlalchemy", "fluent"}} & set(sys.modules), end="")
from tests.app.driver import Driver, Site
from trainer.store import Store
assert "Learn Pedro" in Driver(Site(Store({str(tmp_path / "db")!r}))).text
print(*{{"numpy", "numba"}} & set(sys.modules), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == ""


def test_the_readme_example_prints_what_it_shows():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    [(given, shown)] = re.findall(
        r"\$ echo '(.*?)' \| python3 run.py solve -\n(.*?)```", readme, re.S
    )
    assert run("solve", "-", given=given).stdout.strip() == shown.strip()


def test_a_terminal_is_told_once_that_the_coach_is_compiling(monkeypatch, capsys):
    import numba

    import trainer.coaching.compiling  # noqa: F401

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with speaking("en"):
        for _ in range(2):
            numba.njit(lambda: 1)()
    assert capsys.readouterr().err.count("Getting the coach ready") == 1


def test_generate_says_which_rules_leave_a_theme_without_puzzles():
    arguments = ["generate", "--game", "pedro", "--patience", 1, "--theme"]
    done = run(*arguments, "bid-or-pass", "--rules", "target:10")
    assert (done.exit_code, done.stdout) == (1, "")
    assert (
        "No “bid-or-pass” puzzle turned up under these rules: the match goes to 10" in done.stderr
    )
    assert (
        "does not exist under these rules" in run(*arguments, "off-five", "--rules", "pitch").stderr
    )


@pytest.mark.parametrize("command", ["solve", "check", "generate", "worksheet", "reminder", "mine"])
def test_a_commands_help_names_no_game(command):
    assert not re.search("pedro|andari|pitch|variant", run(command, "--help").stdout, re.I)
