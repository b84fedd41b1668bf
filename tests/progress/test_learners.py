import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from random import Random

import pytest

from tests.progress.helpers import answer, fill, refused, sql
from trainer.games import GAMES
from trainer.progress import Attempt, Saved, State, codes, device, new_token
from trainer.progress.storage.tables import metadata

ZANDARI = GAMES["zandari"]


def everything(address):
    return repr([sql(address, f"SELECT * FROM {table}") for table in metadata.tables])


def test_looking_stores_nothing(store, address, token):
    before = everything(address)
    me = store.learner(token)
    assert (me.id, me.state, me.problem) == (None, State(), None)
    assert store.device(token).learners() == []
    assert store.member(token).membership() is None
    assert everything(address) == before


def test_everything_survives_a_restart(store, address, opened, token):
    before = fill(store, token).state
    me = opened(address).learner(token)
    assert me.state == before
    assert (me.name, me.state.language) == ("Željka", "fa")
    assert me.state.rules_of(ZANDARI).changes() == {"ace_eleven": True, "target": 21}
    assert me.state.preference("speed", 1) == 2
    assert me.state.preference("deck", 1) == 1
    assert me.state.steps("zandari/captures") == {"1": True, "2": False}
    assert me.state.place().step == "3"
    assert me.state.saved_games["pedro"].document == {"seed": 2**63, "moves": ["pass", 7]}
    assert me.attempt("a") == answer("a", difficulty=0.25)
    assert me.attempt("z") is None
    assert token not in everything(address)


def test_records_are_not_undone(store, token):
    me = fill(store, token)
    me.finish_step("zandari/captures", "2", True)
    me.reach_streak("zandari", 3)
    me.finish_daily("zandari", date(2026, 2, 1))
    practice = me.state.practice("zandari")
    assert me.state.steps("zandari/captures")["2"] is False
    assert (practice.best_streak, practice.daily) == (7, date(2026, 3, 1))


def test_a_preference_written_as_text_still_counts():
    state = State(preferences={"speed": "۳", "sound": "Off"})
    assert (state.preference("speed", 1), state.preference("sound", True)) == (3, False)


def test_continue_follows_the_game_last_studied(store, token):
    me = store.learner(token)
    for game in ("zandari", "pedro", "zandari"):
        me.set_place(game, "first", "1")
        assert store.learner(token).state.place().game == game


def test_an_answer_counts_once_across_tabs_and_processes(store, address, opened, token):
    stores = [store, opened(address)]
    with ThreadPoolExecutor(6) as pool:
        saved = list(
            pool.map(lambda n: stores[n % 2].learner(token).record(answer(n // 4)), range(40))
        )
    assert (saved.count(Saved.STORED), saved.count(Saved.REPEAT)) == (10, 30)
    assert store.learner(token).state.practice("zandari").answered == 10
    assert len(store.device(token).learners()) == 1


def test_a_stale_tab_overwrites_nothing(store, token):
    one, other = store.learner(token), store.learner(token)
    one.set_language("fa")
    other.finish_step("lesson", "1")
    assert (other.state.language, other.state.lessons) == ("fa", {"lesson": {"1": True}})


def test_a_real_question_is_filed_and_can_be_replayed(store, token):
    kind, rules = ZANDARI.questions["captures"], ZANDARI.rules.read({"target": 21})
    question = kind.read({"table": "9H AS AD", "card": "10C"}, rules)
    verdict = question.judge(question.read_try("9H AS AD"))
    me = store.learner(token)
    me.record(Attempt.of("k", ZANDARI, question, verdict))
    practice = me.state.practice("zandari")
    [mistake] = practice.mistakes.values()
    assert mistake.rule == verdict.rule
    assert mistake.puzzle == {"game": "zandari", "ask": "captures", "rules": {"target": 21}} | (
        question.position()
    )
    assert practice.skills[ZANDARI.theme_of(verdict.rule).id].misses == 1
    assert practice.has_seen(question.shape())


def test_a_played_position_waits_until_solved(store, token):
    kind = ZANDARI.questions["captures"]
    question = next(kind.candidates(Random(1), ZANDARI.rules.read(), kind.themes[0].id))
    me = store.learner(token)
    me.add_mistake(ZANDARI, question)
    me.add_mistake(ZANDARI, question)
    assert [m.played for m in me.state.practice("zandari").mistakes.values()] == [True]
    me.record(answer("k", shape=question.shape(), source="replay"))
    assert me.state.practice("zandari").mistakes == {}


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
        store.learner(token).save_game("pedro", document)


def test_learners_share_a_device_under_their_own_names(store, token):
    first, shared = fill(store, token), store.device(token)
    shared.add("  علی\u202e ")
    second = store.learner(token)
    assert (second.name, second.state) == ("علی", State(language="fa"))
    first.record(answer("from the old tab"))
    assert store.learner(token).state.games == {}
    for name, message in [
        ("ZELJKA", "store-name-taken"),
        ("علي", "store-name-taken"),
        ("\u200c ", "store-name-empty"),
        ("x" * 31, "store-name-too-long"),
    ]:
        with refused(message):
            shared.add(name)
    shared.switch(first.id)
    assert store.learner(token).state == first.state


def test_another_device_cannot_take_or_delete_a_learner(store, token):
    me, stranger = fill(store, token), store.device(new_token())
    with refused("store-no-such-learner"):
        stranger.switch(me.id)
    stranger.delete(me.id)
    assert store.learner(token).state == me.state


def test_deleting_leaves_no_trace_and_spares_the_others(store, address, token):
    me, shared = fill(store, token), store.device(token)
    shared.add("Second")
    shared.switch(me.id)
    shared.delete(me.id)
    shared.delete(me.id)
    assert me.record(answer("late")) is Saved.LOST
    assert me.id not in everything(address)
    assert store.learner(token).name == "Second"
    shared.delete(store.learner(token).id)
    assert codes.hashed(token) not in everything(address)


def test_a_move_code_works_once(store, token):
    me, phone = fill(store, token), new_token()
    store.learner(phone).set_language("en")
    code = store.device(token).move_code()
    store.device(phone).claim(f" {code.lower()} ", token)
    assert [(p.id, p.name) for p in store.device(phone).learners()] == [(me.id, "Željka")]
    assert store.learner(phone).state == me.state
    with refused("store-wrong-move-code"):
        store.device(new_token()).claim(code, token)


def test_moving_keeps_the_work_already_on_the_device(store, token):
    phone = new_token()
    fill(store, token), fill(store, phone)
    store.device(phone).claim(store.device(token).move_code(), token)
    found = [(p.name, p.current) for p in store.device(phone).learners()]
    assert found == [("Željka", False), ("Željka 2", True)]


def test_a_move_code_runs_out(store, token, monkeypatch):
    monkeypatch.setattr(device, "MOVE_MINUTES", -1)
    code = store.device(token).move_code()
    with refused("store-wrong-move-code"):
        store.device(new_token()).claim(code, token)
