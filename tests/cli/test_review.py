import json
from pathlib import Path

from typer.testing import CliRunner

from trainer.cli import app

FORMATS = Path(__file__).parents[1] / "matches" / "formats"


def run(*arguments, **how):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], **how)


def test_hands_and_pack_print_the_same_decisions():
    whole, noted = (run(FORMATS / f"pedro-{name}.txt", "--json") for name in ("1", "hands"))
    assert (whole.exit_code, whole.stdout) == (0, noted.stdout)
    decisions = [json.loads(line) for line in whole.stdout.splitlines()]
    assert [one["move"] for one in decisions][:2] == ["pass", "play 2S"]
    assert {one["grade"] for one in decisions} <= {"best", "fine", "doubtful", "mistake", "blunder"}


def test_notes_are_reviewed_in_words():
    assert run("-", input=(FORMATS / "zandari-2.txt").read_text()).stdout.startswith("Move 1: You")


def test_a_fault_ends_the_command(tmp_path):
    missing, faulty = run(tmp_path / "none.txt"), run("-", input="game: pedro\ndealer: 9")
    assert (missing.exit_code, faulty.exit_code) == (1, 1)
    assert "cannot be opened" in missing.stderr
    assert faulty.stderr.startswith("Line 2:")
