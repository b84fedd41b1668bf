from tests.app.pages.table.conftest import seeded  # noqa: F401
from tests.progress.conftest import address, new_address, opened, postgres, store  # noqa: F401
