"""Records as people write them."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.damage import damaged
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.language import language
from trainer.matches import record

START = "game: zandari\ndealer: 2\ntable: 2H KD 7S 9C\nhand 1: JH 6C 4D QS\n"
ZANDARI = START + "seat 1: JH\nseat 2: 6H\nseat 1: 6C takes 6H\n"
PEDRO = GAMES["pedro"].notes_reader.EXAMPLE


def told(text):
    with pytest.raises(BadInput) as error:
        record.read(text)
    return language().fact(error.value.reason)


def before_each_line(text, start):
    return "".join(start + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("usual", "written"),
    [
        (ZANDARI, "Sunday at 19:30, we lost\n=====\n\n" + ZANDARI),
        (ZANDARI, ZANDARI.replace("seat 1", "Me").replace("hand 1", "My hand")),
        (ZANDARI, ZANDARI.replace("seat 1", "ja").replace("seat 2", "Tetka Mina")),
        (ZANDARI, START.replace("dealer: 2", "dealer: Deda") + "me: JH\nDeda: 6H\nseat 1: 6C"),
        (ZANDARI, before_each_line(ZANDARI, "• ")),
        (ZANDARI, before_each_line("Sunday\n\n" + ZANDARI, "> > ")),
        (ZANDARI, f"```\n{before_each_line(ZANDARI, '1. ')}```"),
        (ZANDARI, ZANDARI.replace("JH 6C 4D QS", "“JH 6C 4D QS”")),
        (ZANDARI, START + "seat 1: dečko srce\nseat 2: srce 6\nseat 1: 6C nosi šest srce"),
        (ZANDARI, START + "seat 1: срце дечко\nseat 2: шестица херц\nplay: 6C НОСИ 6H"),
        (PEDRO, PEDRO.replace("trick:", "Trick #1:", 1).replace("trick:", "trick # ۲ :")),
        (PEDRO, PEDRO.replace("trick: AS 2S 10S 3S", "trick: AS 2S 10S\nseat 3: 3S")),
        (PEDRO, PEDRO.replace("3S\ntrick:", "3S")),
        (PEDRO, PEDRO.replace("trump: S", "trump: S #1: a bold choice")),
    ],
    ids=range(14),
)
def test_a_record_reads_as_it_was_meant(usual, written):
    history = record.read(written)
    assert history.deals == record.read(usual).deals
    assert record.read(record.unpacked(record.to_link(history))).deals == history.deals


def test_a_link_does_not_pass_on_the_title():
    assert record.to_text(record.read("Ana cried\n" + ZANDARI)) == ZANDARI


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (PEDRO.replace("10S 3S", "10S"), "Line 10: This trick has 3 cards, and needs 4"),
        (PEDRO.replace("3S\ntrick: 8D", "3S 8D\ntrick:"), "Line 10: This trick has 5 cards"),
        (ZANDARI + "score: 4 -2", "Line 8: This must be from 0 to"),
        (START + "Ana: JH\nBen: 6H", "Line 5: “Ana” could be seat 1 or 2. Write the seat"),
        (START + "me: JH\nAna: 6H\nme: 6C\nBen: 2C", "Line 8: “Ben” could be seat 1 or 2."),
        (PEDRO + "Ana: QS\nme: 9S", "Line 12: “Ana” could be seat 2, 3 or 4."),
        (START + "Ana: JH\nme: 6H", "Line 5: It is the turn of seat 1, not seat 2."),
        (PEDRO.replace("dealer", "dealr"), "Line 2: There is no field “dealr”. Did you mean"),
        ("rules partners\n" + ZANDARI, "Line 1: “rules partners” could be a title, or a field"),
        (ZANDARI + "and so on", "Line 8: “and so on” is not a line of a record."),
    ],
    ids=range(10),
)
def test_what_cannot_be_or_has_two_readings_is_named(written, message):
    assert told(written).startswith(message)


def test_a_short_trick_is_named_in_a_record_with_its_pack():
    whole = (Path(__file__).parent / "formats/pedro-1.txt").read_text()
    head = re.split(r"seat \d: play", whole)[0]
    line = head.count("\n") + 1
    assert told(head + "trick: AS 2S\ntrick: 3S 4S").startswith(f"Line {line}: This trick has 2")


def test_a_score_below_zero_stays_possible_in_pedro():
    assert record.read(PEDRO + "score: 4 -9").start.score == (4, -9)


FORGETFUL = [(Path(__file__).parent / f"formats/{game}-3.txt").read_text() for game in GAMES]
PIECES = (
    "me: ",
    "Ana: ",
    "• ",
    "> ",
    " #1",
    "trick: ",
    " nosi ",
    " over ",
    "score: -1 ",
    "Title\n",
    " ? ",
    " low trump ",
    " takes ? ",
    "winner: ",
)


@pytest.mark.parametrize("usual", [ZANDARI, PEDRO, *FORGETFUL], ids=range(4))
def test_a_damaged_record_from_memory_is_read_or_refused_with_a_reason(usual):
    rng, refused = Random(1), []
    for _ in range(300):
        try:
            record.read(damaged(usual, PIECES, rng))
        except BadInput as error:
            refused.append(language().fact(error.reason))
    assert 0 < len(refused) < 300
