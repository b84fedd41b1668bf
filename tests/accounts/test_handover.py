"""The host gives a learner back to a phone, on SQLite and PostgreSQL."""

import time

import pytest
from sqlalchemy import func, select

from tests.stored_data.releases import facts_of, released_site
from tests.stores import (
    Stored,
    answer,
    device_of,
    fill,
    member_of,
    new_class,
    record,
    refused,
)
from trainer import directory
from trainer.accounts import codes, handover
from trainer.core.token import new_token
from trainer.matches.played_deals import deals
from trainer.progress.attempts import attempts


@pytest.fixture
def store(new_address, opened):
    return opened(new_address())


def asking(store, token):
    handover.ask(me := store.learner(token))
    return handover.find_phone(store.learner("host"), f" {handover.own_code(me).lower()} ")


def give(store, token, learner):
    handover.hand_over(store.database, asking(store, token), learner, "Earlier")
    return handover.latest(store.database, 0, 1)[0]


def listed(store, name="", not_on=""):
    return directory.find_learners(store.database, name, not_on, 0, 100)


def names(store, token):
    return {one.name: one.current for one in device_of(store, token).learners()}


def test_a_phone_gets_the_whole_learner_and_an_undo_loses_nothing(store, token):
    old, phone = fill(store, token), new_token()
    record(store.learner(phone), answer("meanwhile"))
    for name in ("Ana", "Zora"):
        device_of(store, phone).add(name)
    before = names(store, phone)

    done = give(store, phone, old.id)
    assert Stored(store, phone) == Stored(store, token)
    assert names(store, phone) == dict.fromkeys(before, False) | {"Željka": True}
    record(me := store.learner(phone), answer("after"))
    move_code = device_of(store, phone).move_code()
    with refused("handover-no-deleting"):
        store.delete_learner(me)

    for _ in range(2):
        handover.undo(store.database, done)
    assert names(store, phone) == before
    assert {one.names: one.answers for one in listed(store)} == {
        ("Željka",): 4,
        (): 1,
        ("Ana",): 0,
        ("Zora",): 0,
    }
    assert handover.latest(store.database, 0, 1) == []
    with refused("store-wrong-move-code"):
        device_of(store, phone).claim(move_code)


@pytest.mark.parametrize(
    ("has_worked", "after"), [(False, {"": True}), (True, {"": False, "Earlier": True})]
)
def test_a_learner_with_no_name_gets_one_only_beside_another(store, token, has_worked, after):
    record(old := store.learner(token), answer("old"))
    (new := store.learner("phone")).set_language("bs")
    if has_worked:
        record(new, answer("new"))
    done = give(store, "phone", old.id)
    assert names(store, "phone") == after
    handover.undo(store.database, done)
    assert store.learner("phone").id == (new.id if has_worked else None)


def test_a_learner_who_is_left_on_no_device_can_be_given_back_again(store, token):
    old = fill(store, token)
    learner, whole = old.id, Stored(store, token)
    done = give(store, "wrong phone", learner)
    store.remove_from_device(old, token)
    handover.undo(store.database, done)
    give(store, "right phone", learner)
    assert (names(store, "right phone"), Stored(store, "right phone")) == ({"Željka": True}, whole)


def test_a_code_works_once_and_for_a_while(store, token, monkeypatch):
    old, phone = fill(store, token), asking(store, "phone")
    assert asking(store, "phone") == phone
    with refused("host-learner-gone"):
        handover.hand_over(store.database, phone, "nobody", "")
    handover.hand_over(store.database, phone, old.id, "")
    with refused("host-code-over"):
        handover.hand_over(store.database, phone, old.id, "")
    with refused("host-has-learner"):
        give(store, "phone", old.id)

    code, later = handover.own_code(me := store.learner("phone")), time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert handover.own_code(me) is None
    for _ in range(codes.TRIES_BY_DEVICE):
        with refused("host-wrong-code"):
            handover.find_phone(store.learner("host"), code)
    with refused("store-too-many-codes"):
        asking(store, "phone")
    store.delete_learner(me)
    assert listed(store) == handover.latest(store.database, 0, 1) == []


def test_the_host_tells_learners_apart_by_name_nickname_and_last_activity(store, token):
    code = store.teacher(new_class(store, "Friday")).classroom().code
    member_of(store, "pupil").join(code, "Đorđe")
    device_of(store, "pupil").rename("Brother")
    old = fill(store, token)
    store.learner("only looked").set_language("fa")
    store.learner("own rules").change_settings(lambda _: {"rules": {"pedro": {}}})
    assert [one.names for one in listed(store)] == [(), ("Željka",), ("Brother", "Đorđe")]
    record(store.learner("pupil"), answer("a"))
    pupil = listed(store)[0]
    assert (pupil.classroom, pupil.answers) == ("Friday", 1)
    assert time.time() - pupil.seen < 60
    assert listed(store, " djor") == [pupil]
    assert [one.id for one in listed(store, "ZELJ")] == [old.id]
    assert listed(store, "zelj", not_on=old.device) == listed(store, "%") == []
    [friday] = directory.list_classes(store.database, 0, 10)
    assert (friday.title, friday.code, friday.members, friday.sets) == ("Friday", code, 1, 0)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_released_learner_is_listed_by_their_last_answer_or_deal(kind, tmp_path, request):
    cookie = facts_of("78ef65a")["cookies"]["learner"]
    with released_site("78ef65a", kind, tmp_path, request) as site:
        old = (store := site.store).learner(cookie)
        with store.database.reading() as link:
            times = [
                link.execute(select(func.max(table.c.at)).filter_by(learner=old.id)).scalar() or 0
                for table in (attempts, deals)
            ]
        assert {one.id: one.seen for one in listed(store)}[old.id] == max(times) > 0
        give(store, "phone", old.id)
        assert Stored(store, "phone") == Stored(store, cookie)


def test_an_undo_leaves_a_new_phone_its_language(store, token):
    (old := store.learner(token)).set_language("fa")
    handover.undo(store.database, give(store, phone := new_token(), old.id))
    assert store.learner(phone).settings.language == "fa" and store.learner(phone).id != old.id
