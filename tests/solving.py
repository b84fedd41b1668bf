"""Answers puzzles the way `card-trainer solve --json` does."""

import json

from trainer.course.puzzles.answers import answer
from trainer.course.puzzles.file import read_puzzles
from trainer.language import language


def solve_file(data, name="puzzles.yaml"):
    data = data.encode() if isinstance(data, str) else data
    return [answer(filed, language()) for filed in read_puzzles(data, name)]


def solve(puzzle):
    [result] = solve_file(json.dumps(puzzle))
    return result


def verdict(puzzle, tried):
    result = solve(puzzle | {"try": tried})
    assert "error" not in result, result
    return result["verdict"]
