import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from random import Random

import pytest

from tests.stores import Stored, answer, device_of, fill, member_of, record, refused, sql
from trainer.accounts import device
from trainer.accounts.settings import Settings
from trainer.core.fields import validated
from trainer.core.token import new_token
from trainer.games import GAMES
from trainer.matches.saved import SavedMatch
from trainer.progress.attempts import Attempt
from trainer.progress.lessons import Lessons
from trainer.progress.progress import Progress
from trainer.storage.connections import driver_of
from trainer.storage.keys import fingerprint, hashed
from trainer.storage.schema import metadata

ZANDARI = GAMES["zandari"]


def everything(address):
    return repr([sql(address, f"SELECT * FROM {table}") for table in metadata.tables])


def test_looking_stores_nothing(store, address, token):
    before = everything(address)
    me = store.learner(token)
    assert (me.id, me.settings, me.problem) == (None, Settings(), None)
    assert device_of(store, token).learners() == []
    assert member_of(store, token).membership() is None
    assert everything(address) == before


def test_everything_survives_a_restart(store, address, opened, token):
    fill(store, token)
    before, me = Stored(store, token), (other := opened(address)).learner(token)
    assert Stored(other, token) == before
    assert (me.name, Stored(store, token).language) == ("Željka", "fa")
    assert Stored(store, token).rules_of(ZANDARI).changes() == {"ace_eleven": True, "target": 21}
    assert Stored(store, token).preference("speed", 1) == 2
    assert Stored(store, token).preference("deck", 1) == 1
    assert Stored(store, token).steps("zandari/captures") == {"1": True, "2": False}
    assert Stored(store, token).place().step == "3"
    assert Stored(store, token).saved_games["pedro"].document == {
        "seed": 2**63,
        "moves": ["pass", 7],
    }
    assert Progress(me).latest_answers("zandari", ["sums"], 9)[-1] == answer("a", difficulty=0.25)
    assert token not in everything(address)


def test_records_are_not_undone(store, token):
    me = fill(store, token)
    Lessons(me).finish_step("zandari/captures", "2", True)
    Progress(me).reach_streak("zandari", 3)
    Progress(me).finish_daily("zandari", date(2026, 2, 1))
    practice = Stored(store, token).practice("zandari")
    assert Stored(store, token).steps("zandari/captures")["2"] is False
    assert (practice.best_streak, practice.daily) == (7, date(2026, 3, 1))


def test_a_preference_written_as_text_still_counts():
    state = Settings(preferences={"speed": "۳", "sound": "Off"})
    assert (state.preference("speed", 1), state.preference("sound", True)) == (3, False)


def test_continue_follows_the_game_last_studied(store, token):
    me = store.learner(token)
    for game in ("zandari", "pedro", "zandari"):
        Lessons(me).set_place(game, "first", "1")
        assert Stored(store, token).place().game == game


def test_an_answer_counts_once_across_tabs_and_processes(store, address, opened, token):
    stores = [store, opened(address)]
    with ThreadPoolExecutor(6) as pool:
        saved = list(
            pool.map(
                lambda n: Progress(stores[n % 2].learner(token)).answer(answer(n // 4)), range(40)
            )
        )
    assert sum(counted.first_try for counted in saved) == 10
    assert Stored(store, token).practice("zandari").answered == 10
    assert len(device_of(store, token).learners()) == 1


def test_a_stale_tab_overwrites_nothing(store, token):
    one, other = store.learner(token), store.learner(token)
    one.set_language("fa")
    Lessons(other).finish_step("lesson", "1")
    assert (other.settings.language, Lessons(other).all_steps()) == ("fa", {"lesson": {"1": True}})


def test_a_real_question_is_filed_and_can_be_replayed(store, token):
    kind, rules = ZANDARI.questions["captures"], ZANDARI.rules.read({"target": 21})
    question = kind.read({"table": "9H AS AD", "card": "10C"}, rules)
    verdict = question.judge(question.read_try("9H AS AD"))
    me = store.learner(token)
    record(me, Attempt.of("k", ZANDARI, question, verdict))
    practice = Stored(store, token).practice("zandari")
    [mistake] = practice.mistakes.values()
    assert mistake.rule == verdict.rule
    assert mistake.puzzle == {"game": "zandari", "ask": "captures", "rules": {"target": 21}} | (
        question.position()
    )
    assert practice.skills[ZANDARI.theme_of(verdict.rule).id].misses == 1
    assert fingerprint(question.shape()) in practice.seen


def test_a_played_position_waits_until_solved(store, token):
    kind = ZANDARI.questions["captures"]
    question = next(kind.candidates(Random(1), ZANDARI.rules.read(), kind.themes[0].id))
    me = store.learner(token)
    Progress(me).add_mistake(ZANDARI, question)
    Progress(me).add_mistake(ZANDARI, question)
    assert [m.played for m in Stored(store, token).practice("zandari").mistakes.values()] == [True]
    record(me, answer("k", shape=question.shape(), source="replay"))
    assert Stored(store, token).practice("zandari").mistakes == {}


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"a": "x" * 200_000}, "store-item-too-large"),
        ({"a": float("nan")}, "store-not-plain-data"),
        ({"a": "\ud800"}, "store-not-plain-data"),
        ({"a": json.loads("[" * 25 + "]" * 25)}, "store-too-deep"),
    ],
)
def test_a_document_past_its_limits_is_refused(store, token, document, message):
    with refused(message):
        validated(SavedMatch, {"version": 1, "document": document})


def test_learners_share_a_device_under_their_own_names(store, token):
    first, shared = fill(store, token), device_of(store, token)
    before = Stored(store, token).practice("zandari").answered
    shared.add("  علی\u202e ")
    second = store.learner(token)
    assert (second.name, second.settings) == ("علی", Settings(language="fa"))
    record(first, answer("from the old tab"))
    assert Stored(store, token).games == {}
    for name, message in [
        ("ZELJKA", "store-name-taken"),
        ("علي", "store-name-taken"),
        ("\u200c ", "store-name-empty"),
        ("x" * 31, "store-name-too-long"),
    ]:
        with refused(message):
            shared.add(name)
    shared.switch(first.id)
    assert Stored(store, token).practice("zandari").answered == before + 1


def test_a_learner_is_found_from_a_keyboard_with_no_dj(store, token):
    shared = device_of(store, token)
    first, second = shared.id_of("Đorđe"), shared.id_of("Ana")
    assert shared.id_of("djordje") == first != second


def test_another_device_cannot_take_or_delete_a_learner(store, token):
    me, stranger = fill(store, token), device_of(store, new_token())
    with refused("store-no-such-learner"):
        stranger.switch(me.id)
    with refused("store-no-such-learner"):
        stranger.delete(me.id)
    assert Stored(store, token).practice("zandari").answered == 2


def test_deleting_leaves_no_trace_and_spares_the_others(store, address, token):
    me, shared = fill(store, token), device_of(store, token)
    shared.add("Second")
    shared.switch(me.id)
    store.delete_learner(store.learner(token))
    with refused("store-no-such-learner"):
        record(me, answer("late"))
    assert me.id not in everything(address)
    assert store.learner(token).name == "Second"
    store.delete_learner(store.learner(token))
    assert hashed(token) not in everything(address)


def test_a_move_code_works_once(store, token):
    me, phone = fill(store, token), new_token()
    store.learner(phone).set_language("en")
    code = device_of(store, token).move_code()
    device_of(store, phone).claim(f" {code.lower()} ", token)
    assert [(p.id, p.name) for p in device_of(store, phone).learners()] == [(me.id, "Željka")]
    assert Stored(store, phone) == Stored(store, token)
    with refused("store-wrong-move-code"):
        device_of(store, new_token()).claim(code, token)


def test_moving_keeps_the_work_already_on_the_device(store, token):
    phone = new_token()
    fill(store, token), fill(store, phone)
    device_of(store, phone).claim(device_of(store, token).move_code(), token)
    found = [(p.name, p.current) for p in device_of(store, phone).learners()]
    assert found == [("Željka", False), ("Željka 2", True)]


def test_a_move_code_runs_out(store, token, monkeypatch):
    monkeypatch.setattr(device, "MOVE_MINUTES", -1)
    code = device_of(store, token).move_code()
    with refused("store-wrong-move-code"):
        device_of(store, new_token()).claim(code, token)


def test_a_tap_writes_only_what_it_changes(tmp_path, opened, token):
    store, statements = opened(tmp_path / "progress.sqlite3"), []
    me = fill(store, token)
    record(me, answer("so that all has been read"))
    with store.database.read_one() as connection:  # the one that it uses next
        driver_of(connection).set_trace_callback(statements.append)
    record(me, answer("right"))
    touched = {word for text in statements for word in text.split() if word in metadata.tables}
    assert touched == {"learners", "attempts", "positions", "practice"}


def test_a_tab_sees_what_another_has_stored_since(store, token):
    one, other = fill(store, token), store.learner(token)
    assert Progress(other).practice("zandari").answered == 2
    record(one, answer("third"))
    record(other, answer("fourth"))
    one.refresh()
    assert [Progress(me).practice("zandari").answered for me in (one, other)] == [4, 4]


def test_a_change_that_fails_halfway_is_not_shown(store, token):
    me = fill(store, token)
    with pytest.raises(ZeroDivisionError), me.writing():
        me.set_language("bs")
        record(me, answer("third"))
        raise ZeroDivisionError
    assert (me.settings.language, Progress(me).practice("zandari").answered) == ("fa", 2)
