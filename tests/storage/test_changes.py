from queue import SimpleQueue

import pytest

from tests.storage.pgbouncer import pooled
from tests.stores import eventually
from trainer.core.token import new_token
from trainer.storage import changes as module
from trainer.storage.topics import bump, key_of

PATIENCE = 30


@pytest.fixture
def topic():
    return f"table {new_token()}"


def changes_of(store):
    return store.changes


def change(store, *topics):
    with store.database.writing() as connection:
        bump(connection, *topics)


def listening(store, topic):
    news = SimpleQueue()
    changes_of(store).listen(news.put, [key_of(topic)])
    return lambda: news.get(timeout=PATIENCE)[key_of(topic)]


def test_a_version_rises_with_each_commit_and_only_then(store, topic):
    versions = [changes_of(store).version(topic)]
    for _ in range(5):
        change(store, topic)
        versions.append(changes_of(store).version(topic))
    assert versions == sorted(set(versions))
    with pytest.raises(ZeroDivisionError), store.database.writing() as connection:
        bump(connection, topic)
        raise ZeroDivisionError
    change(store, "another")
    assert changes_of(store).version(topic) == versions[-1]


def test_a_change_is_heard_in_another_process(store, address, opened, topic):
    heard = listening(opened(address), topic)
    assert heard() == 0
    change(store, topic)
    assert heard() == changes_of(store).version(topic) > 0


def test_a_change_in_this_process_is_heard_without_a_look(address, opened, topic, monkeypatch):
    monkeypatch.setattr(module, "LOOK_EVERY", 10 * PATIENCE)
    heard = listening(own := opened(address), topic)
    assert heard() == 0
    change(own, topic)
    assert heard() > 0


def test_changes_and_presence_pass_through_pgbouncer(postgres, opened, topic):
    with pooled(postgres) as address:
        one, other = opened(address), opened(address)
        heard = listening(other, topic)
        assert heard() == 0
        changes_of(one).attend(topic, "ann")
        assert heard() > 0
        assert not changes_of(other).away(topic, ["ann"])


def test_an_outage_is_sat_out(postgres, opened, topic, caplog):
    store = opened(postgres.new_database())
    heard, database = listening(store, topic), store.database
    assert heard() == 0
    postgres.stop()
    try:
        eventually(lambda: database.fault)
        changes_of(store).attend(topic, "ann")
        assert (changes_of(store).version(topic), changes_of(store).away(topic, ["a"])) == (
            0,
            set(),
        )
    finally:
        postgres.start()
    eventually(lambda: not database.fault)
    change(store, topic)
    assert heard() > 0
    assert {one.levelname for one in caplog.records if one.name == "trainer"} == {"WARNING"}


def test_going_away_and_coming_back_are_changes(address, opened, topic, monkeypatch):
    one, other = changes_of(opened(address)), changes_of(opened(address))
    one.attend(topic, "ann")
    assert other.away(topic, ["ann", "bob"]) == {"bob"}
    versions = [one.version(topic)]
    other.call_roll()
    assert one.version(topic) == versions[0]

    with monkeypatch.context() as later:
        later.setattr(module, "AWAY_AFTER", 0)
        other.call_roll()
    assert one.away(topic, ["ann"]) == {"ann"}
    versions.append(one.version(topic))

    other.hear([key_of(topic, "ann"), key_of(topic, "bob")])
    other.call_roll()
    assert one.away(topic, ["ann", "bob"]) == {"bob"}
    assert 0 < versions[0] < versions[1] < one.version(topic)


def test_a_process_that_has_just_started_calls_nobody_away(address, opened, topic, monkeypatch):
    hour_ago = module.time.time() - 3600
    with monkeypatch.context() as earlier:
        earlier.setattr(module.time, "time", lambda: hour_ago)
        changes_of(opened(address)).attend(topic, "ann")
    restarted = changes_of(opened(address))
    restarted.call_roll()
    assert not restarted.away(topic, ["ann"])
