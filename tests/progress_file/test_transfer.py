import json
from contextlib import suppress
from datetime import timedelta
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.veteran import veteran_file
from tests.stores import NOON, Stored, answer, exported, fill, imported, record
from trainer.core.reason import Refusal
from trainer.core.token import new_token
from trainer.language import language
from trainer.progress.lessons import Lessons
from trainer.progress.practice import Practice
from trainer.progress.scheduling import totals
from trainer.progress_file import file, importing
from trainer.progress_file.contents import State
from trainer.progress_file.file import read_file
from trainer.progress_file.importing import Imported

TEXT = (Path(__file__).parents[1] / "stored_data/formats/export-1.json").read_text(encoding="utf-8")


def edited(path, value):
    whole = json.loads(TEXT)
    reduce(getitem, path[:-1], whole)[path[-1]] = value
    return json.dumps(whole).encode()


def paths(value, above=()):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield (*above, key)
        if isinstance(value[key], dict | list):
            yield from paths(value[key], (*above, key))


def test_an_export_comes_back_whole_and_only_once(store, token):
    _, phone = fill(store, token), new_token()
    data = exported(store, token)
    assert imported(store, phone, data).added == {"answers": 3, "steps": 2, "games": 1}
    assert imported(store, phone, data) == imported(store, token, data) == Imported()
    assert Stored(store, phone) == Stored(store, token)
    assert exported(store, phone) == data


def test_an_export_of_version_1_opens_whole(store, token):
    imported(store, token, TEXT.encode())
    old = json.loads(TEXT)
    old["state"] |= {"exercises": {}, "retries": {}, "retakes": {}, "scorepads": {}, "days": []}
    old["state"] |= {"drafts": {}, "first_deals": {}}
    for practice in old["state"]["games"].values():
        practice |= {"session": None, "deals": {}, "checked_up": False, "habits": {}}
    old["attempts"] = [attempt | {"guess": 0} for attempt in old["attempts"]]
    assert json.loads(exported(store, token)) == old | {"version": 4, "helped": {}}


def test_an_import_adds_to_what_is_there(store, token):
    me = store.learner(token)
    me.set_language("en")
    record(me, answer("mine", False, at=NOON + timedelta(days=9), skill="aces"))
    Lessons(me).finish_step("zandari/captures", "9")
    for _ in range(2):
        imported(store, token, TEXT.encode())
        state = Stored(store, token)
        assert (state.language, state.preference("speed", 0)) == ("en", 2)
        assert state.steps("zandari/captures").keys() == {"1", "2", "9"}
        assert (state.practice("zandari").answered, state.practice("zandari").best_streak) == (4, 7)


def test_an_import_rates_answers_as_they_were_rated_when_they_were_given(store, token):
    answers = [answer(n, n % 3 > 0, difficulty=n / 9, guess=n % 4 / 6) for n in range(9)]
    phone = new_token()
    for one in answers:
        record(store.learner(token), one)
    record(store.learner(phone), answers[0])  # so that the file's totals cannot be taken over
    imported(store, phone, exported(store, token))
    assert Stored(store, phone).practice("zandari") == Stored(store, token).practice("zandari")


def test_answers_from_before_guessing_was_allowed_for_give_their_old_rating():
    old = read_file((Path(__file__).parents[1] / "stored_data/78ef65a/export.json").read_bytes())
    practice = Practice()
    for attempt in old.attempts:
        if attempt.game == "zandari":
            totals.count(practice, {}, attempt)
    assert practice.rating == old.state.games["zandari"].rating != Practice().rating


def test_a_long_history_keeps_its_totals_and_newest_attempts(store, token, monkeypatch):
    _, phone = fill(store, token), new_token()
    monkeypatch.setattr(file, "LARGEST_FILE", len(exported(store, token)) - 1)
    assert imported(store, phone, exported(store, token)).added["answers"] == 2
    assert Stored(store, phone) == Stored(store, token)
    assert [one.key for one in read_file(exported(store, phone)).attempts] == ["b", "c"]


def test_an_empty_learner_can_be_exported(store, token):
    assert read_file(exported(store, token)).state == State()


def test_a_failure_half_way_changes_nothing(store, token, monkeypatch):
    monkeypatch.setattr(importing, "add_deals", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        imported(store, token, TEXT.encode())
    assert store.learner(token).id is None


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("\n ", "\n\u00a0\u200f"),
        TEXT.replace('"best_streak": 7', '"Best Streak": "۷"').replace('"state"', '"STATE"'),
        TEXT.replace('"game":"zandari","theme":"sums"', '"Game":"Žandari\u200e","theme":" Sums"'),
        TEXT.replace('"zandari": {\n    "rating"', '"ŽANDARI": {"rating"'),
        TEXT.replace("0.25", '"۰٫۲۵"').replace('"correct":true', '"correct":"Yes"'),
        TEXT.replace("0.25", '"0,25"').replace("2026-03-01T12:00:00Z", "۲۰۲۶-03-01 15:30+03:30"),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_reads_the_same_however_it_is_written(text, encoding):
    assert text != TEXT
    assert read_file(text.encode(encoding)) == read_file(TEXT.encode())


BAD = {
    "not a Card Trainer progress file": [b"", b"[]", b"%PDF", b'{"a": 1}', b"[" * 100_000],
    "cut short, at line 4": [TEXT[:70].encode()],
    "newer Card Trainer": [edited(["version"], 5)],
    "The limit is 20 MB": [b" " * 20_000_001, b"[]," * 10**6, edited(["attempts"], [0] * 30_001)],
    "attempts.2.corect. There is no field “corect”. Did you mean “correct”?": [
        edited(["attempts", 1, "corect"], True)
    ],
    "state.language": [edited(["state", "language"], "x" * 10**6)],
    "Did you mean “pedro”?": [edited(["attempts", 0, "game"], "pedr")],
    "state.rules.zandari": [edited(["state", "rules", "zandari", "players"], 5)],
    "not a clear number": [edited(["state", "games", "pedro", "rating"], "1,234")],
    "not a date": [edited(["attempts", 0, "at"], "01/02/2026")],
    "attempts.1.difficulty": [edited(["attempts", 0, "difficulty"], n) for n in (2, float("nan"))],
    "“name” is given twice": [TEXT.replace('"name"', '"name": "", "name"').encode()],
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_file_says_why_and_changes_nothing(store, token, words):
    for data in BAD[words]:
        with pytest.raises(Refusal) as caught:
            imported(store, token, data)
        assert words in language().fact(caught.value.reason)
    assert store.learner(token).id is None


ODD = st.sampled_from(["\0", "\ud800", "0001-01-01T00:00+23:00", "2499-12-31", 10**400, 10**9, -1])
VALUES = st.recursive(
    ODD | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(path=st.sampled_from(list(paths(json.loads(TEXT)))), value=VALUES)
def test_any_edit_is_refused_clearly_or_leaves_a_working_learner(store, path, value):
    token = new_token()
    try:
        imported(store, token, edited(path, value))
    except Refusal as refusal:
        assert refusal.reason.id != "store-down" and language().fact(refusal.reason)
        return
    me = store.learner(token)
    record(me, answer("next", False, skill="aces"))
    assert b'"next"' in exported(store, token) and store.learner(token).problem is None


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.binary(max_size=6))
def test_any_damage_to_the_bytes_gets_only_a_refusal(start, length, junk):
    data = TEXT.encode()
    with suppress(Refusal):
        assert read_file(data[:start] + junk + data[start + length :]).version == 1


def test_a_learner_with_500_deals_and_50_scorepads_moves_whole(store, token):
    added = imported(store, token, veteran_file(answers=200)).added
    assert (added["deals"], added["scorepads"]) == (500, 50)
    data, phone = exported(store, token), new_token()
    assert imported(store, phone, data) == Imported(added)
    assert exported(store, phone) == data
    assert all(deal.play for deal in Stored(store, phone).practice("pedro").deals.values())


def test_past_the_limit_the_older_deals_go_without_their_records(store, token, monkeypatch):
    imported(store, token, veteran_file(answers=0, deals=40, scorepads=0))
    monkeypatch.setattr(file, "LARGEST_FILE", len(exported(store, token)) - 1000)
    games = read_file(exported(store, token)).state.games.values()
    assert sorted(bool(deal.play) for game in games for deal in game.deals.values()) == (
        [False] * 21 + [True] * 19
    )
