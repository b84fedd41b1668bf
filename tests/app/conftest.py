import logging

import pytest

from tests.app.driver import Driver
from trainer.app.runtime.site import Site
from trainer.progress import Store


@pytest.fixture
def site(tmp_path, caplog):
    """Fails the test if a page met a fault, which a learner would see only as an apology."""
    store = Store(tmp_path / "progress.db")
    yield Site(store)
    store.close()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults


@pytest.fixture
def learner(site):
    return Driver(site)
