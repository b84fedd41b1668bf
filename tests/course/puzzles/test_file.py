import json

import pytest

from tests.solving import solve, solve_file
from trainer.course.puzzles.file import read_puzzles

YAML = "game: zandari\nask: captures\ntable: 9H AS AD\ncard: 10C\n"
PUZZLE = {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"}
LINE = json.dumps(PUZZLE)
ANSWER = [["9H", "AS"], ["9H", "AD"]]
AS_ITEM = "- " + YAML.replace("\n", "\n  ").rstrip() + "\n"


@pytest.mark.parametrize(
    "data",
    [
        YAML.encode("utf-8-sig"),
        YAML.encode("utf-16"),
        YAML.encode("utf-16-be"),
        YAML.replace("\n", "\r\n\r\n"),
        YAML.replace(" ", "\u00a0"),
        YAML.replace("\n", "\u200f\n\u200e"),
        YAML.upper(),
        "Game: Žandari\nAsk: Captures\nTable: ۹♥️، a♤،A♦\nCard: t♣\n",
        "game: zandari\nask: captures\ntable: [٩h، as, ad]\ncard: ١٠C",
        "{game: zandari, ask: captures, table: [9H, AS, AD], card: 10C}",
        json.dumps([PUZZLE], indent="\t"),
        LINE.encode("utf-16"),
        f"```yaml\n{YAML}```\n",
        f"// from class\n{LINE}",
        AS_ITEM.replace("  ", "\t"),
        LINE.replace(",", "،"),
        YAML + "rules: {target: 21، ace_eleven: no}",
    ],
    ids=range(17),
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(data):
    assert [result.get("answer", result) for result in solve_file(data)] == [ANSWER]


@pytest.mark.parametrize(
    "text",
    [f"{YAML}---\n{YAML}", AS_ITEM * 2, f"{LINE}\n\n{LINE}\n", f"[{LINE}, {LINE}]", LINE * 2],
    ids=["documents", "list", "lines", "array", "run together"],
)
def test_puzzles_may_come_in_a_list_or_one_after_another(text):
    assert [result["answer"] for result in solve_file(text)] == [ANSWER, ANSWER]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{YAML}---\ntable: [9H\n---\n{YAML}", 6),
        (f"{AS_ITEM}- table: '9H\n{AS_ITEM}", 5),
        (f'{LINE}\n{{"game": \n{LINE}', 2),
        (f"[\n{LINE},\n7,\n{LINE}]", 3),
        (f'[{LINE},\n{{"game": "pedro" "ask": "bid"}},\n{LINE}\n]', 2),
        (f"# mine\n{LINE}\nhello\n{LINE}", 3),
    ],
    ids=["documents", "list", "lines", "array", "array in lines", "lines with a comment"],
)
def test_a_broken_puzzle_does_not_hide_the_others(text, line):
    first, broken, last = solve_file(text)
    assert first["answer"] == last["answer"] == ANSWER
    assert broken["error"].startswith(f"puzzles.yaml, line {line}: ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (YAML.replace("AS", "1S"), "line 3: table: “1S” is not a card"),
        (
            YAML.replace("table", "tabel"),
            "line 3: There is no field “tabel”. Did you mean “table”?",
        ),
        (YAML.replace("game", "gmae"), "line 1: There is no field “gmae”. Did you mean “game”?"),
        (YAML.replace("10C", "AD"), "line 4: card: A♦ appears twice"),
        (YAML.replace("captures", "capture"), "line 2: ask: “capture” is not known here. Did you"),
        (YAML.replace("card: 10C", ""), "line 1: The field “card” is missing"),
        (YAML + "Card: 9C", "line 5: The field “card” is given twice"),
        (
            YAML + "rules: {players: 5}",
            "line 5: rules: players: Žandari is for 2, 3, 4, 6, 8 or 12",
        ),
        (YAML + "try: 9X", "line 5: try: “9X” is not a card"),
        (json.dumps(PUZZLE | {"card": "ZZ"}, indent=1), "line 5: card: “ZZ” is not a card"),
        (YAML.replace("9H AS AD", "&t 9H") + "try: *t", "line 5: YAML aliases"),
        (YAML + "try: " + "[" * 25 + "]" * 25, "nested at most 20 levels"),
        ("[" * 100_000 + "]" * 100_000, "nested at most 20 levels"),
        ((LINE + "\n") * 20_001, "at most 20000 puzzles"),
        ("- {}\n" * 20_001, "at most 20000 puzzles"),
        (YAML + "#" * 10_000_000, "larger than 10 MB"),
        ("title: Žandari".encode("cp1250"), "Save the file as plain text, in UTF-8"),
        ("", "There is no puzzle here"),
        ("---\ngame: pedro\n" * 20_001, "at most 20000 puzzles"),
        ("---\n" * 100_000, "at most 20000 puzzles"),
        ("a: " + "[" * 100_000, "nested at most 20 levels"),
        (YAML.replace("10C", ""), "line 4: card: “” is not a card"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Line 1 is not Unicode text"),
        (f"{LINE}\n" * 20 + "#\n" * 50_000, "at most 20000 puzzles"),
        (f"# mine\n{LINE}\n{'[' * 5000}\n{LINE}", "nested at most 20 levels"),
    ],
    ids=range(25),
)
def test_an_error_names_the_file_the_line_and_the_cause(text, message):
    [result] = solve_file(text)
    assert result["error"].startswith("puzzles.yaml, line ")
    assert message in result["error"]


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (PUZZLE | {"table": [f"{n}{s}" for n in range(2, 8) for s in "CDH"]}, "at most 16"),
        ({"game": "zandari", "ask": "score", "piles": ["AS", "KS"]}, "must hold all 52"),
        ({"game": "pedro", "ask": "trick", "trump": "H", "trick": "AH 2H"}, "has 2"),
        ({"game": "pedro", "ask": "legal-bids", "bids": [9, 8]}, "Call number 2 was not allowed"),
        (
            {"game": "pedro", "ask": "score", "score": [0, 0], "bid": 7, "taken": [9, 9]},
            "exactly 14",
        ),
    ],
)
def test_a_count_that_cannot_occur_is_refused(puzzle, message):
    assert message in solve(puzzle)["error"]


def test_a_persian_comma_in_a_title_stays():
    [filed] = read_puzzles(f'{YAML}title: دو "الف"، "ب"'.encode(), "")
    assert filed.puzzle.title == 'دو "الف"، "ب"'


@pytest.mark.parametrize(
    "text",
    [
        YAML.replace("9H AS AD", "“9H AS AD”").replace("zandari", "„Žandari“"),
        YAML.replace("9H AS AD", "[‘9H’, ‘AS’, ‘AD’]"),
        "{“game”: “zandari”, “ask”: “captures”, “table”: “9H, AS, AD”, “card”: “10C”}",
        f"Tens, Monday 18:30\n-----\n\n{YAML}",
        f"# mine\nTens\n---\n{AS_ITEM}",
        f"Tens\n{LINE}",
    ],
    ids=range(6),
)
def test_curly_quotes_and_a_title_above_make_no_difference(text):
    assert [result.get("answer", result) for result in solve_file(text)] == [ANSWER]


def test_lines_count_from_the_title_and_a_field_is_never_taken_for_one():
    [fault] = solve_file("Tens\n\n" + YAML.replace("AS", "1S"))
    assert "line 5: table" in fault["error"]
    [doubt] = solve_file("rules big-captures\n" + YAML)
    assert "line 1: “rules big-captures” could be a title, or a field" in doubt["error"]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("no", "no"),
        ("010", "010"),
        ("“Tens”", "“Tens”"),
        ("|\n  Making ten\n  with two cards", "Making ten with two cards"),
        ('"Making ten\\r\\nwith two cards"', "Making ten with two cards"),
    ],
)
def test_a_title_is_its_text_on_one_line(written, title):
    [filed] = read_puzzles(f"{YAML}title: {written}".encode(), "")
    assert filed.puzzle.title == title


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- " * 100_000 + "a", "nested at most 20 levels"),
        ("a: [" + "b," * 1_000_000 + "]", "at most 2000 values"),
        ("[" + "b," * 1_000_000 + "]", "at most 20000 puzzles"),
    ],
    ids=["deep", "wide", "long"],
)
def test_yaml_past_a_limit_is_refused_before_it_is_built(text, message):
    [result] = solve_file(text)
    assert message in result["error"]
