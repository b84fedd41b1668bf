import json
from pathlib import Path

import pytest

from tests.progress.helpers import connect
from trainer.progress import new_token
from trainer.progress.classes.keyring import Keyring

RELEASED = Path(__file__).parents[2] / "stored_data"


@pytest.fixture
def learner(tmp_path, opened, token):
    return opened(tmp_path / "progress.sqlite3").learner(token)


def slot_of(learner):
    [slot] = [item for item in learner.state.preferences.items() if item[0].endswith("-0")]
    return slot


def test_a_released_secret_opens_its_class_beside_a_new_one(tmp_path, opened):
    facts = json.loads((RELEASED / "facts.json").read_text(encoding="utf-8"))
    address, cookie = str(tmp_path / "old.sqlite3"), facts["cookies"]["teacher"]
    with connect(address) as connection:
        connection.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    store = opened(address)
    Keyring(store.learner(cookie), cookie).use(store.create_class("New"))
    secrets = Keyring(store.learner(cookie), cookie).secrets()
    assert [store.teacher(one).classroom().title for one in secrets] == ["New", facts["class"]]


def test_the_longest_secret_fits_in_a_preference(learner, token):
    Keyring(learner, token).use("s" * 100)
    assert Keyring(learner, token).secrets() == ["s" * 100]


def test_a_changed_value_is_dropped_and_never_misread(learner, token):
    Keyring(learner, token).use(new_token())
    name, stored = slot_of(learner)
    changed = [f"{stored[:at]}{'AB'[stored[at] == 'A']}{stored[at + 1 :]}" for at in (0, 40, 95)]
    for value in (*changed, stored[:-4], stored[:36], "AAAA", "ž", "a:b:c", "a:zz", 7):
        learner.set_preference(name, value)
        assert Keyring(learner, token).secrets() == []


def test_another_cookie_cannot_read_a_value_put_under_its_own_name(learner, token):
    Keyring(learner, token).use(new_token())
    name, stored = slot_of(learner)
    other = Keyring(learner, new_token())
    other.use(new_token())
    [theirs] = {key for key in learner.state.preferences if key.endswith("-0")} - {name}
    learner.set_preference(theirs, stored)
    assert other.secrets() == []
