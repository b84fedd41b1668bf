from tests.stores import member_of, refused, sql
from trainer.storage import keyed_hash as keyed
from trainer.storage.keys import hashed

ADDRESS = "192.168.1.23"


def in_new_process(monkeypatch, folder):
    monkeypatch.setenv("CARD_TRAINER_DATA", str(folder))
    keyed._key.cache_clear()
    return keyed.keyed_hash(ADDRESS)


def test_one_machines_processes_share_a_key_that_the_database_lacks(tmp_path, monkeypatch, opened):
    here, again, other = (in_new_process(monkeypatch, tmp_path / name) for name in "aab")
    assert here == again != other
    assert (tmp_path / "a" / keyed.KEY_FILE).stat().st_mode & 0o077 == 0
    with refused("store-wrong-class-code"):
        member_of(opened(file := str(tmp_path / "db")), "cookie").join("X", "Ana", ADDRESS)
    stored = str(sql(file, "SELECT asker FROM wrong_codes"))
    assert other in stored
    assert hashed(ADDRESS) not in stored


def test_with_no_folder_to_write_to_the_key_lasts_as_long_as_the_process(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    first, second = (in_new_process(monkeypatch, tmp_path / "file" / "data") for _ in range(2))
    assert first != second == keyed.keyed_hash(ADDRESS)
