import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.serving.server import free_port
from trainer.cli import app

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


def test_an_unusable_data_folder_or_database_gets_one_line(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CARD_TRAINER_DATA", str(tmp_path / "file" / "folder"))
    unwritable = run("--port", free_port())
    monkeypatch.setenv("CARD_TRAINER_DB", f"postgresql://me:secret@/cards?host={tmp_path}")
    unreachable = run("--port", free_port())
    for done, advice in ((unwritable, "Make its folder writable"), (unreachable, "it is running")):
        assert (done.exit_code, done.output.count("\n")) == (1, 1)
        assert advice in done.output
    assert "secret" not in unreachable.output


def test_the_readme_example_prints_what_it_shows():
    readme = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    [(given, shown)] = re.findall(
        r"\$ echo '(.*?)' \| python3 run.py solve -\n(.*?)```", readme, re.S
    )
    assert run("solve", "-", given=given).stdout.strip() == shown.strip()
