import textwrap
from random import Random

import pytest

from tests.damage import damaged
from trainer.app import ui
from trainer.course.check import check
from trainer.course.lessons.markdown import texts
from trainer.course.lessons.parser import read_lesson
from trainer.course.problem import Problem
from trainer.games.zandari import ZANDARI
from trainer.language import language

LESSON = """\
---
game: zandari
---
# Sums

A summary.

## Add up {#add ace_eleven=false}

We play to {target}, so {target-1} is not enough.

```puzzle
ask: captures
table: 9H AS
card: 10C
```

## Who wins? {#wins}

```puzzle
ask: match
score: "{target} {target-1}"
```
"""


def problems(tmp_path, **files):
    for code, text in files.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "sums.md").write_text(text, encoding="utf-8")
    return [language().fact(problem.reason) for problem in check([tmp_path]).problems]


@pytest.mark.parametrize(
    "data",
    [
        LESSON.encode(),
        LESSON.encode("utf-16"),
        ("\n\n" + LESSON).replace("\n", "\r\n").encode("utf-8-sig"),
        LESSON.replace(" ", "\u00a0").replace("\n#", "\n\u200f#").encode(),
        LESSON.replace("game: zandari", "Game: Žandari").replace("=false", " = No").encode(),
    ],
    ids=range(5),
)
def test_steps_and_numbers_follow_the_rules(data):
    lesson, rules = read_lesson(data, "01-sums.md"), ZANDARI.rules.read({"target": 21})
    add, wins = lesson.steps_for(rules)
    assert lesson.id == "sums"
    assert lesson.text(add, language(), rules).prose == (
        ("p", ("We play to 21, so 20 is not enough.",)),
    )
    assert wins.question(rules).score == (21, 20)
    assert lesson.steps_for(rules.changed(ace_eleven=True)) == (wins,)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("9H AS", "9H 9H", "line 14: table: 9♥ appears twice"),
        ("table:", "tabel:", "line 14: There is no field “tabel”. Did you mean “table”?"),
        ("ace_eleven", "ace_elven", "line 8: There is no field “ace_elven”. Did you mean"),
        ("{target},", "{targt},", "line 8: The rules have no number called “targt”"),
        ("{#wins}", "{#add}", "line 18: Two steps are called “add”"),
        ("```puzzle\nask: match", "```puzle\nask: match", "line 20: “puzle” is not known here"),
        ("We play", "<!-- We play", "line 10: This comment never ends"),
        ("```puzzle\nask: match", "```\nask: match", "line 20: This puzzle would be shown as"),
        ("# Sums", "Sums", "line 1: A lesson starts with its title"),
        ("game: zandari", "game: chess", "line 2: game: “chess” is not known here"),
    ],
)
def test_a_broken_lesson_gets_its_file_line_and_cause(tmp_path, old, new, message):
    [told] = problems(tmp_path, en=LESSON.replace(old, new))
    assert f"sums.md, {message}" in told


@pytest.mark.parametrize(
    ("translation", "message"),
    [
        ("# جمع\n## یک {#add}\n{target} {target-1}", "The step “wins” is missing"),
        ("# جمع\n## یک {#add}\n{target}\n## دو {#wins}", "The placeholders should be"),
        (LESSON, "A translation holds only words"),
    ],
)
def test_a_translation_has_every_step_and_placeholder_and_no_position(
    tmp_path, translation, message
):
    [told] = problems(tmp_path, en=LESSON, fa=translation)
    assert message in told


def test_a_lesson_can_carry_no_markup_picture_or_outside_link():
    hostile = (
        "<script>alert(1)</script> ![a](http://example.org/a.png) [b](http://example.org) "
        "[c](javascript:alert(1)) [d](//example.org) [e](/rules?game=pedro)"
    )
    lesson = read_lesson(LESSON.replace("A summary.", hostile).encode(), "sums.md")
    [(tag, parts)] = lesson.text(None, language(), ZANDARI.rules.read()).prose
    assert tag == "p"
    assert [part for part in parts if not isinstance(part, str)] == [
        ("a", ("/rules?game=pedro", "e"))
    ]
    assert parts[0].startswith("<script>")
    assert "example.org" not in str(parts)


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ("players=4 ace_eleven=true", "“ZZ” is not a card"),
        ("target=40 teams=true", "“ZZ” is not a card"),
        ("players=5", "line 8: No rules meet the marks"),
        ("lesson=nothing", "line 8: This step points back to “nothing”"),
    ],
)
def test_a_step_is_checked_whatever_its_marks(tmp_path, marks, message):
    text = LESSON.replace("ace_eleven=false", marks).replace("9H AS", "ZZ")
    assert any(message in problem for problem in problems(tmp_path, en=text))


def test_a_number_from_the_rules_needs_no_quotes(tmp_path):
    assert not problems(tmp_path, en=LESSON.replace('"{target} {target-1}"', "[{target-1}, 0]"))


def read(text):
    return read_lesson(text.encode(), "sums.md")


def prose_of(text, step=0):
    lesson = read(text)
    return lesson.text(lesson.steps[step], language(), ZANDARI.rules.read()).prose


FENCE = "```puzzle\nask: captures\ntable: 9H AS\ncard: 10C\n```\n"


@pytest.mark.parametrize("start", ["   ", "> "], ids=["list", "quotation"])
def test_a_puzzle_inside_a_list_is_asked(start):
    text = LESSON.replace(FENCE, "1. Try:\n\n" + textwrap.indent(FENCE, start))
    assert read(text).steps[0].puzzle == read(LESSON).steps[0].puzzle
    assert "ask:" not in str(prose_of(text))


def test_a_comment_is_hidden_and_lines_keep_their_numbers(tmp_path):
    text = LESSON.replace("enough.", "enough.<!-- both -->\n\n<!-- the nine\n## and\nthe ace -->")
    assert prose_of(text) == prose_of(LESSON)
    [told] = problems(tmp_path, en=text.replace("9H AS", "9H 9H"))
    assert "line 18: table" in told


def test_a_list_goes_on_at_its_number():
    text = prose_of(LESSON.replace("We play", "3. Add.\n4. We play"))
    assert ui.prose(text)[2][:2] == ["ol", {"start": "3"}]
    assert "".join(texts(text)).startswith("Add.We play")


@pytest.mark.parametrize("mark", ["{ace_eleven=false}", "{# ace_eleven = false }"])
def test_a_mark_needs_no_id(mark):
    lesson = read(LESSON.replace("{#add ace_eleven=false}", mark))
    assert (lesson.steps[0].id, lesson.words["en"]["1"].title) == ("1", "Add up")
    assert lesson.steps_for(ZANDARI.rules.read({"ace_eleven": True})) == lesson.steps[1:]


def test_a_heading_needs_no_space():
    assert [step.id for step in read(LESSON.replace("## ", "##")).steps] == ["add", "wins"]


def test_a_suffix_may_be_in_capitals_and_checking_nothing_is_a_fault(tmp_path):
    (tmp_path / "01-sums.txt").write_text(LESSON)
    [told] = problems(tmp_path)
    assert told.startswith(f"There is no lesson or puzzle in {tmp_path}.")
    (tmp_path / "01-sums.txt").rename(tmp_path / "01-sums.MD")
    report = check([tmp_path])
    assert (report.lessons, report.problems) == (1, [])


PIECES = (
    "<!--",
    "-->",
    "##",
    "3. ",
    "> ",
    "   ",
    "```",
    "```cards\n",
    "{players=2}",
    "{#",
    "---\n",
)


def test_a_damaged_lesson_is_drawn_or_refused_with_a_reason():
    rng, refused = Random(1), []
    for _ in range(400):
        try:
            ui.prose(prose_of(damaged(LESSON, PIECES, rng)))
        except Problem as problem:
            refused.append(problem.told(language()))
    assert 0 < len(refused) < 400
    assert all(told.startswith("sums.md, line ") for told in refused)
