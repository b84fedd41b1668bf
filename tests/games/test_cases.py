"""Worked cases whose answers were settled from the rules, apart from this code."""

import json
from pathlib import Path

import pytest

from tests.solving import solve

FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def unordered(answer):
    return (
        sorted((unordered(item) for item in answer), key=str)
        if isinstance(answer, list)
        else answer
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    result = solve(case["puzzle"])
    if "correct" in case:
        assert result["verdict"]["correct"] == case["correct"]
    elif case["puzzle"]["ask"] == "score":
        assert result["answer"] == case["answer"]
    else:
        assert unordered(result["answer"]) == unordered(case["answer"])
    assert result["explanation"].endswith(".")
