import pytest

from trainer.core.advice import Level
from trainer.games.pedro.coach.bots import levels
from trainer.games.pedro.coach.values import analysis


@pytest.fixture
def hasty(monkeypatch):
    """Few deals a move, for tests that do not look at the values."""
    monkeypatch.setattr(analysis, "COACH", analysis.SampleSizes(60, 40))
    monkeypatch.setattr(levels, "SAMPLE_SIZES", dict.fromkeys(Level, analysis.SampleSizes(20, 10)))
    analysis.analysed.cache_clear()
    yield
    analysis.analysed.cache_clear()
