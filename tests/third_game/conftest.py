from dataclasses import replace

import pytest

from tests.app.conftest import learner, site  # noqa: F401
from tests.third_game.duel import DUEL
from trainer.games import GAMES
from trainer.language import catalogue


@pytest.fixture
def uncoached(duel, monkeypatch):
    game = replace(duel, load_coach=None, plain_bot=lambda view, level, seed: max(view.moves()))
    monkeypatch.setitem(GAMES, game.id, game)
    catalogue._language.cache_clear()
    return game


@pytest.fixture(autouse=True)
def duel(monkeypatch):
    """Stands for the one line in `trainer/games/__init__.py`."""
    monkeypatch.setitem(GAMES, DUEL.id, DUEL)
    catalogue._language.cache_clear()
    yield DUEL
    catalogue._language.cache_clear()
