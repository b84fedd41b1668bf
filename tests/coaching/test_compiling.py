from trainer.coaching import compiling
from trainer.games import GAMES

PEDRO, ZANDARI = GAMES["pedro"].folder, GAMES["zandari"].folder


def test_a_coach_counts_as_compiled_only_for_the_python_that_compiled_it(tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "_cache_folder", lambda game: str(tmp_path))
    assert not compiling.is_compiled(PEDRO)
    compiling.note_compiled(PEDRO)
    assert compiling.is_compiled(PEDRO) and not compiling.is_compiled(ZANDARI)
    monkeypatch.setattr(compiling.sys, "version", "another")
    assert not compiling.is_compiled(PEDRO)


def test_with_no_cache_nothing_counts_as_compiled(monkeypatch):
    monkeypatch.setattr(compiling, "_cache_folder", lambda game: "")
    compiling.note_compiled(PEDRO)
    assert not compiling.is_compiled(PEDRO)
