import logging

import pytest


class _Failing(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


@pytest.fixture(autouse=True)
def no_fallback_to_english(monkeypatch):
    """A broken translation is only logged for a learner. In a test it is a failure."""
    monkeypatch.setattr(logging.getLogger("trainer.language"), "handlers", [_Failing()])
