"""Whatever goes into a reader, only an answer or a clear error comes out."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.course.lessons.test_parser import LESSON
from tests.solving import solve, solve_file
from trainer.core.cards import PACK
from trainer.core.fields import read_cards
from trainer.core.reason import Refusal
from trainer.course.check import lesson_problems
from trainer.course.lessons.parser import read_lesson
from trainer.course.puzzles.links import (
    puzzle_from_link,
    puzzle_to_link,
    rules_from_link,
    rules_to_link,
)
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.language import language

fuzz = settings(max_examples=300, derandomize=True, deadline=None, database=None)
PIECES = [*"{}[]:,-#&*!|>'\"\n \t?%@`\\", "---", "game: pedro", "ask: trick", "AS", "۱۰", "null"]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
ODD = [None, "", [], {}, True, -1, 0, 3, 7, 99, 1.5, 1e300, 10**30, "pass", "28-56", "us", "rest"]
ODD += ["\ud800", [[]], [None], {"card": "AS"}, [0, 0], [14, 0], ["", ""], [[], [], [], []], "H"]


def clearly(read, *arguments):
    try:
        return read(*arguments)
    except Refusal as refusal:
        assert language().fact(refusal.reason).strip()
        return None


@fuzz
@given(TEXT.map(str.encode) | st.binary(max_size=40))
def test_a_puzzle_file(data):
    assert all("answer" in result or result["error"] for result in solve_file(data))


@fuzz
@given(TEXT)
def test_cards_rules_and_links(text):
    assert set(clearly(read_cards, text) or ()) <= set(PACK)
    assert clearly(puzzle_from_link, text) is None
    for game in GAMES.values():
        if rules := clearly(rules_from_link, game, text):
            assert rules_from_link(game, rules_to_link(rules)) == rules


@fuzz
@given(st.integers(0, len(LESSON)), st.integers(0, 12), TEXT)
def test_a_damaged_lesson(at, cut, text):
    if lesson := clearly(read_lesson, (LESSON[:at] + text + LESSON[at + cut :]).encode(), "a.md"):
        assert all(language().fact(problem.reason) for problem in lesson_problems(lesson))


KINDS = [(game, kind) for game in GAMES.values() for kind in game.questions.values()]


@pytest.mark.parametrize(("game", "kind"), KINDS, ids=[f"{g.id}-{k.ask}" for g, k in KINDS])
def test_a_real_position_with_one_field_spoilt(game, kind):
    rng, rules, question = Random(5), game.rules.read(), None
    while question is None:
        with suppress(StopIteration):
            question = next(kind.candidates(rng, rules, kind.themes[0].id))
    puzzle = Puzzle.of(game, question)
    assert puzzle_from_link(puzzle_to_link(puzzle)).question() == question
    for field in ["try", *kind.model_fields]:
        cards = [" ".join(map(str, rng.sample(PACK, size))) for size in (1, 2, 4, 7, 13, 52)]
        presets = list(game.presets) if field == "rules" else []
        for value in rng.sample(ODD + cards, 6 if kind.slow else len(ODD + cards)) + presets:
            result = solve(puzzle.written() | {field: value})
            assert result.get("error") or result["explanation"]
            assert json.dumps(result, ensure_ascii=False).encode()
