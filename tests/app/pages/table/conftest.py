import pytest

from tests.app.pages.table.party import seed_shuffles


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_shuffles(monkeypatch)
