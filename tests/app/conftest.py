from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from tests.app.driver import Driver, logged_faults
from tests.app.teaching import TWO_PUZZLES, joined, load, start_class
from tests.coaching.leftovers import drop_work_ahead
from trainer.app.runtime.site import Site
from trainer.store import Store


@cache
def _empty_database():
    """Copying it is ten times quicker than running the migrations for each test."""
    with TemporaryDirectory() as folder:
        Store(file := Path(folder, "empty.db")).close()
        return file.read_bytes()


@pytest.fixture
def site(tmp_path, caplog):
    """Fails the test if a page met a fault, which a learner would see only as an apology."""
    (file := tmp_path / "progress.db").write_bytes(_empty_database())
    store = Store(file)
    yield Site(store)
    drop_work_ahead()  # or later tests would wait behind it
    store.close()
    assert not logged_faults(caplog)


@pytest.fixture
def learner(site):
    return Driver(site)


@pytest.fixture
def friday(site):
    """A class with two puzzles assigned, its teacher on the set's page, and one member."""
    teacher = Driver(site)
    link, code = start_class(teacher)
    page = load(teacher, TWO_PUZZLES).press("teach-assign").address
    return SimpleNamespace(
        teacher=teacher, link=link, code=code, page=page, ana=joined(site, code, "Ana")
    )
