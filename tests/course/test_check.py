"""A lesson may not recommend what the engine would mark wrong."""

import pytest
from typer.testing import CliRunner

from trainer.cli import app
from trainer.core.reason import Reason
from trainer.course import check as checking
from trainer.games import GAMES

LESSON = """\
---
game: zandari
teaches: {teaches}
---
# Sums

## Add up

```puzzle
ask: captures
table: 9H AS
card: 10C
try: {move}
```
"""


@pytest.fixture
def checked(tmp_path):
    def run(move="9H AS", teaches=""):
        (tmp_path / "sums.md").write_text(LESSON.format(move=move, teaches=teaches))
        return CliRunner().invoke(app, ["check", str(tmp_path)], catch_exceptions=False)

    return run


def test_a_right_move_and_a_known_idea_pass(checked):
    done = checked(teaches=GAMES["zandari"].themes["sums"].faults[0])
    assert (done.exit_code, len(done.stdout.splitlines())) == (0, 1)


def test_a_teacher_is_only_warned_of_a_wrong_move(checked):
    done = checked("9H")
    assert done.exit_code == 0
    assert done.stdout.startswith("Warning: ")
    assert "line 13: try: This step recommends a move that is marked wrong." in done.stdout


def test_a_built_in_lesson_fails_for_it(checked, tmp_path, monkeypatch):
    monkeypatch.setattr(checking, "built_in_folders", lambda: [tmp_path])
    monkeypatch.setattr(checking, "language_codes", lambda: ["en"])
    assert checked().exit_code == 0
    done = checked("9H")
    assert done.exit_code == 1
    assert "marked wrong" in done.stdout


def test_the_coachs_objection_to_a_rule_is_told(checked, monkeypatch):
    kind = GAMES["zandari"].questions["captures"]
    monkeypatch.setattr(kind, "coach_objection", lambda self: Reason("just", fact="Too timid."))
    assert "marked wrong. Too timid." in checked().stdout


def test_an_unknown_idea_is_refused_with_the_nearest_known_one(checked):
    idea = GAMES["zandari"].themes["sums"].faults[0]
    done = checked(teaches=idea + "x")
    assert done.exit_code == 1
    assert f"Did you mean “{idea}”?" in done.stdout


FIVES = """\
---
game: pedro
part: tactics
---
# Fives

## Bring it home

```puzzle
ask: best-card
trump: H
hand: 6H 5D 2H 10S 9S 2D
trick: 3D KD JS
try: 5D
```
"""
STAND_IN = """
```puzzle {marks}
ask: best-card
trump: H
hand: 6H 5D 2H 10S 9S 2C
trick: 3D KD JS
try: {move}
```
"""


def objected(tmp_path, text):
    """Each objection's line and cause, under strict following."""
    (tmp_path / "fives.md").write_text(text.replace("part:", "when: {follow: strict}\npart:"))
    report = checking.check([tmp_path])
    assert report.problems == []
    return [(one.place.line, one.cause.facts["cause"].id) for one in report.warnings]


def test_tactics_need_a_real_choice_and_a_stand_in_can_give_one(tmp_path):
    only_pedro = FIVES.replace("it home", "it home {variant=standard}")
    forced = only_pedro.replace("try: 5D", "try: 2D")
    assert objected(tmp_path, forced) == [(11, "no-real-choice")]
    assert objected(tmp_path, forced + STAND_IN.format(marks="follow=strict", move="5D")) == []
    wrong = forced + STAND_IN.format(marks="follow=strict", move="2C")
    assert objected(tmp_path, wrong) == [(23, "recommends-wrong-move")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIVES + STAND_IN.format(marks="", move="5D"), "one-puzzle-a-step"),
        (FIVES.replace("```puzzle", "```puzzle follow=free"), "marks-on-first-puzzle"),
        (FIVES + STAND_IN.format(marks="folow=free", move="5D"), "unknown-field"),
        (FIVES.replace("part: tactics", "assumes: {dealt: 7}"), "unknown-field"),
    ],
    ids=["no marks", "marks on the first", "a slip", "not an option"],
)
def test_a_stand_in_or_an_assumption_that_cannot_be_read_is_named(tmp_path, text, cause):
    (tmp_path / "fives.md").write_text(text)
    assert [one.cause.id for one in checking.check([tmp_path]).problems] == [cause]
