import base64
import codecs
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.matches.helpers import begun, finished, turns
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.language import language
from trainer.matches import record
from trainer.matches.saved import VERSION, SavedMatch, read_solo, write_solo

FORMATS = Path(__file__).parent / "formats"
TEXTS = {game: (FORMATS / f"{game}-1.txt").read_text() for game in GAMES}
fuzz = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def from_file(data):
    return record.read(record.file_text(data))


def from_link(link):
    return record.read(record.unpacked(link))


def told(text):
    with pytest.raises(BadInput) as error:
        from_file(text.encode())
    return language().fact(error.value.reason)


def read_or_refuse(read, value):
    try:
        history = read(value)
    except BadInput as error:
        assert language().fact(error.reason)
    else:
        assert language().all(history.outcome.lines)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("zandari", {"players": 8, "opening_jacks": "bottom", "multiple_captures": True}),
        ("zandari", {"players": 3}),
        ("pedro", {"variant": "nicaragua", "rob_discards": True}),
        ("pedro", {"dealer_slam": "ace-king", "min_bid": 6}),
    ],
)
def test_text_and_link_replay_the_deal(game, options):
    history = finished(game, **options)
    assert from_file(record.to_text(history).encode()).deals == history.deals
    assert from_link(record.to_link(history)).deals == history.deals


@pytest.mark.parametrize(("game", "score"), [("zandari", (5, 5)), ("pedro", (20, -2))])
def test_version_one_stays_readable(game, score):
    history = from_file(TEXTS[game].encode())
    assert history.outcome.score == score
    assert from_link((FORMATS / f"{game}-1.link").read_text().strip()).deals == history.deals


def read_pedro(version, document):
    return read_solo(GAMES["pedro"], SavedMatch(version=version, document=document))


def test_a_saved_game_of_version_one_goes_on():
    document = {"seed": "2a", "level": "club", "coaching": "warn", "match": True, "number": 3}
    head = TEXTS["pedro"].partition("seat 1: play")[0]
    solo = read_pedro(1, document | {"record": head})
    assert (solo.match.deal.number, solo.history.now.turn, solo.match.finished) == (3, 0, False)
    assert (solo.guide, solo.history.opponents) == ("", "usual")


def test_a_saved_game_of_version_two_keeps_its_guide_and_style():
    head = TEXTS["pedro"].partition("seat 1: play")[0]
    document = {"seed": "2a", "level": "beginner", "coaching": "talk", "match": False, "number": 1}
    added = {"guide": "defender", "opponents": "bold"}
    solo = read_pedro(2, document | added | {"record": head})
    assert (solo.next_guide.id, solo.history.opponents) == ("dealer", "bold")
    assert read_solo(GAMES["pedro"], write_solo(solo)) == solo


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n\r\n").encode(),
        lambda text: text.upper().encode("utf-16"),
        lambda text: text.replace(" ", "\u00a0").replace("\n", "\u200f\n").encode(),
        lambda text: text.translate(str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹،")).encode(),
        lambda text: text.replace("zandari", "Žandari").replace(":", " :\t").encode(),
        lambda text: text.replace("H", "♥").replace("S", "♠").encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(game, save):
    assert from_file(save(TEXTS[game])).deals == record.from_text(TEXTS[game]).deals


def test_a_fault_is_named_with_its_line():
    text = TEXTS["pedro"]
    assert told(text.replace("dealer", "dealr")).endswith("Did you mean “dealer”?")
    assert told(text.replace("record: 1", "record: 4\nnovelty: 1")).startswith("Line 1: This rec")
    assert "Among those missing: A♠" in told(text.replace(" AS", "", 1))
    assert "already over" in told(text + "seat 1: pass")
    with pytest.raises(BadInput, match="stops before the end"):
        record.finished(record.read(text.rstrip().rpartition("\n")[0]))
    assert "at most 50 KB" in told(text + "#" * record.LARGEST_RECORD)
    head = text.partition("\nseat")[0]
    turn = record.from_text(head).now.turn + 1
    assert told(f"{head}\nseat {turn}: bid 2") == "Line 11: The lowest bid is 7, so 2 is too low."
    assert f"turn of seat {turn}" in told(f"{head}\nseat 9: pass")


def test_a_cut_or_swollen_link_is_refused():
    bomb = base64.urlsafe_b64encode(zlib.compress(b"#" * 5_000_000)).decode()
    for link in (record.to_link(finished("pedro"))[:-9], bomb, "", "é"):
        with pytest.raises(BadInput, match="link is damaged"):
            from_link(link)


@st.composite
def edited(draw):
    text = draw(st.sampled_from(sorted(TEXTS.values())))
    pieces = st.sampled_from([*text.split()[:90], "\n", ":", "-", "9" * 5000, "takes", "over"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, 90) | st.integers(0, len(text)))
        text = text[:at] + draw(pieces | st.text(max_size=4)) + text[at + draw(st.integers(0, 6)) :]
    return text.encode()


@fuzz
@given(edited() | st.binary(max_size=200))
def test_any_file_is_read_or_refused_with_a_reason(data):
    read_or_refuse(from_file, data)
    read_or_refuse(from_link, base64.urlsafe_b64encode(zlib.compress(data)).decode())


@fuzz
@given(st.text(max_size=60))
def test_any_link_is_read_or_refused_with_a_reason(text):
    read_or_refuse(from_link, text)


@pytest.mark.parametrize("junk", [None, 7.5, "", "x", [], ["a"], {"a": 1}])
def test_a_damaged_saved_game_is_refused(junk):
    document = write_solo(list(turns(begun("pedro")))[1]).document
    may_be = {"opponents": [None], "to_beat": [None, "", []], "hands_seen": [[]]}
    for name in (name for name in document if junk not in may_be.get(name, ())):
        with pytest.raises(BadInput, match="saved game is damaged"):
            read_pedro(VERSION, document | {name: junk})
