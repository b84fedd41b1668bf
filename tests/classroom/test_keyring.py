import json
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.stores import (
    connect,
    new_class,
)
from trainer.classroom.keyring import Keyring
from trainer.classroom.schema import teacher_keys
from trainer.core.token import new_token

RELEASED = Path(__file__).parents[1] / "stored_data" / "0c8019c"


@pytest.fixture
def learner(tmp_path, opened, token):
    return opened(tmp_path / "progress.sqlite3").learner(token)


def test_a_released_secret_opens_its_class_beside_a_new_one(tmp_path, opened):
    facts = json.loads((RELEASED / "facts.json").read_text(encoding="utf-8"))
    address, cookie = str(tmp_path / "old.sqlite3"), facts["cookies"]["teacher"]
    with connect(address) as connection:
        connection.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    store = opened(address)
    Keyring(store.learner(cookie), cookie).use(new_class(store, "New"))
    secrets = Keyring(store.learner(cookie), cookie).secrets()
    assert [store.teacher(one).classroom().title for one in secrets] == ["New", facts["class"]]


def stored(learner, value=None):
    with learner.database.writing() as connection:
        if value is not None:
            connection.execute(teacher_keys.update().values(secret=value))
        return connection.execute(select(teacher_keys.c.secret)).scalar_one()


def test_a_changed_value_is_dropped_and_never_misread(learner, token):
    Keyring(learner, token).use(new_token())
    own = stored(learner)
    changed = [f"{own[:at]}{'AB'[own[at] == 'A']}{own[at + 1 :]}" for at in (0, 40, 95)]
    for value in (*changed, own[:-4], own[:36], "AAAA", "ž", "a:b:c", "a:zz"):
        stored(learner, value)
        assert Keyring(learner, token).secrets() == []


def test_another_cookie_cannot_read_a_stored_secret(learner, token):
    Keyring(learner, token).use(secret := new_token())
    assert secret not in stored(learner)
    assert Keyring(learner, new_token()).secrets() == []


def test_an_old_progress_file_brings_back_this_browsers_key_and_no_other(learner, token):
    Keyring(learner, token).use(secret := new_token())
    own, keyring = stored(learner), Keyring(learner, token)
    keyring.forget(secret)
    keyring.take_from({"teaches-00000000-0": own})
    assert keyring.secrets() == []
    keyring.take_from({f"teaches-{learner.device[:8]}-0": own})
    assert keyring.secrets() == [secret]
