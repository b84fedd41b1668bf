import pytest

from trainer.coaching import queue as coach_queue


@pytest.fixture(autouse=True)
def no_work_ahead(monkeypatch):
    """These tests play many deals, and the coach would review each in the background."""
    monkeypatch.setattr(coach_queue, "AHEAD_SECONDS", -1)
