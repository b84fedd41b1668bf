import pytest

from trainer.core.advice import Level
from trainer.games.pedro.coach import advisor


@pytest.fixture
def hasty(monkeypatch):
    """Few deals a move, for tests that do not look at the values."""
    monkeypatch.setattr(advisor, "COACH", (60, 40))
    monkeypatch.setattr(advisor, "EFFORT", dict.fromkeys(Level, (20, 10)))
    advisor._weighed.cache_clear()
    yield
    advisor._weighed.cache_clear()
