import pytest

from tests.progress.postgres import postgres  # noqa: F401
from trainer.progress import Store, new_token


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_address(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("data") / "progress.sqlite3")


@pytest.fixture(scope="session")
def address(new_address):
    """One database for the tests that keep apart by their tokens."""
    return new_address()


@pytest.fixture(scope="session")
def store(address):
    opened = Store(address)
    yield opened
    opened.close()


@pytest.fixture
def opened():
    """Opens further stores, as other processes would, and closes them afterwards."""
    stores = []
    yield lambda address: stores.append(Store(address)) or stores[-1]
    for one in stores:
        one.close()


@pytest.fixture
def token():
    return new_token()
