import gc
import logging

import pytest

from tests.storage.postgres import postgres  # noqa: F401
from tests.stores import address, new_address, opened, store, token  # noqa: F401
from trainer.coaching import queue as coach_queue

# A test waits for the coach, which would otherwise get only the time that other tests leave.
coach_queue.NICENESS = 0
gc.set_threshold(20_000, 10, 100)  # at the default, collecting takes a tenth of the tests' time


def pytest_collection_modifyitems(items):
    """Whatever starts a browser, a server or PostgreSQL is slow, with no mark of its own."""
    for item in items:
        on_postgres = "postgres" in item.fixturenames or "postgres" in item.name
        if on_postgres or item.path.parent.name in ("browser", "serving"):
            item.add_marker(pytest.mark.slow)


class _Failing(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    """So that no test writes to the developer's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARD_TRAINER_DATA", str(tmp_path_factory.mktemp("data folder")))
        yield


@pytest.fixture(autouse=True)
def no_fallback_to_english(monkeypatch):
    """A broken translation is only logged for a learner. In a test it is a failure."""
    monkeypatch.setattr(logging.getLogger("trainer.language"), "handlers", [_Failing()])
