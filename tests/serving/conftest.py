from tests.progress.postgres import postgres  # noqa: F401
