import doctest
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

import trainer
from trainer.cli import app
from trainer.core.reason import Reason
from trainer.games import GAMES

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "api.md"
PUZZLE = {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C", "try": "9H"}


def test_the_examples_run_and_every_name_is_described():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted > 15
    assert not result.failed
    for name in trainer.__all__:
        assert getattr(trainer, name)
        assert f"`{name}" in PAGE.read_text(encoding="utf-8")


def test_importing_loads_no_other_library_and_solving_no_server_or_compiler():
    script = f"""
import sys, trainer
print(*{{"pydantic", "fluent", "yaml"}} & set(sys.modules), end="")
assert trainer.solve({PUZZLE})["answer"]
print(*{{"streamlit", "sqlalchemy", "numba"}} & set(sys.modules), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == ""


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_solve_gives_what_the_command_prints(lang):
    text = json.dumps(PUZZLE)
    printed = CliRunner().invoke(app, ["solve", "-", "--json", "--lang", lang], text).stdout
    as_objects = PUZZLE | {"table": trainer.cards("9H AS AD"), "rules": trainer.rules("zandari")}
    for given in (PUZZLE, text, as_objects):
        assert trainer.solve(given, lang) == json.loads(printed)


@pytest.mark.parametrize("given", [None, 7, "", "{", "\ud800", {(1, 2): 3}, [PUZZLE, PUZZLE], b"x"])
def test_what_is_not_one_puzzle_gives_an_error(given):
    assert list(trainer.solve(given)) == ["error"]


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: trainer.cards("AS as"), "A♠ appears twice"),
        (lambda: trainer.rules("pedro", target=0), "target: The target must be 1 or more."),
        (lambda: trainer.rules("pedro", "pich"), "Did you mean “pitch”?"),
        (lambda: trainer.deal("pedro", dealer=4), "dealer: This must be from 0 to 3"),
        (lambda: trainer.deal("pedro", score=[1]), "This needs 2 numbers"),
        (lambda: trainer.deal("pedro").view(-1), "seat: This must be from 0 to 3"),
        (lambda: trainer.deal("pedro").points, "The deal is not over yet."),
        (lambda: trainer.deal("zandari").play(None), "is not a card"),
        (lambda: trainer.bot("exprt"), "Did you mean “expert”?"),
        (lambda: trainer.solve(PUZZLE, "xx"), "Use en, bs or fa."),
    ],
)
def test_an_error_prints_as_a_sentence(call, sentence):
    with pytest.raises(trainer.BadInput) as raised:
        call()
    assert sentence in str(raised.value)


def test_an_error_with_no_message_still_prints():
    assert "nowhere" in str(trainer.Illegal(Reason("nowhere")))


@pytest.mark.parametrize(
    ("game", "preset"), [(game.id, preset) for game in GAMES.values() for preset in game.presets]
)
def test_a_match_can_be_played_under_every_preset(game, preset):
    rules, rng = trainer.rules(game, preset, target=3), Random(0)
    score = None
    for number in range(100):
        deal = trainer.deal(rules, number, number % 2, score).play_out(
            trainer.bot("beginner"), lambda view: rng.choice(list(view.moves()))
        )
        before, score = score or (0,) * len(deal.score), deal.score
        assert score == tuple(map(sum, zip(before, deal.points, strict=True)))
        if deal.winner is not None:
            break
    assert deal.winner is not None
    assert deal.moves() == []
    with pytest.raises(trainer.Illegal, match="The deal is over"):
        deal.play("pass")
