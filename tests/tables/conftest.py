from tests.app.pages.table.conftest import seeded  # noqa: F401
