"""The databases and progress files that were made through each release's pages."""

import json
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from tests.coaching.leftovers import drop_work_ahead
from tests.stores import connect, sql
from trainer.app.runtime.site import Site
from trainer.storage.connect import MIGRATIONS
from trainer.store import Store

HERE = Path(__file__).parent
KINDS = ["sqlite", "postgres", "sqlite, killed", "postgres, killed"]
_KILLED_HALFWAY = """
import os, sys
from sqlalchemy import Engine, event
from trainer.store import Store

@event.listens_for(Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *_):
    if statement.startswith("UPDATE learners SET settings"):
        os._exit(9)

Store(sys.argv[1])
"""


def facts_of(release):
    return json.loads((HERE / release / "facts.json").read_text(encoding="utf-8"))


def export_of(release):
    return (HERE / release / "export.json").read_bytes()


def released_sqlite(release, folder):
    script = (HERE / release / "database.sql").read_text(encoding="utf-8")
    with connect(address := str(folder / "released.sqlite3")) as connection:
        connection.executescript(script)
        if "game_tables" in script:  # or they would have expired
            connection.execute("UPDATE game_tables SET touched = ?", [time.time()])
    return address


def copy_to_postgres(source, address):
    """With the tables as that release made them."""
    [(revision,)] = sql(source, "SELECT version_num FROM alembic_version")
    old = create_engine(f"sqlite:///{source}")
    new = create_engine(address.replace("postgresql:", "postgresql+psycopg:"))
    with old.connect() as reading, new.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        (tables := MetaData()).reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for row in reading.execute(table.select()).mappings():
                writing.execute(table.insert(), dict(row))
        writing.exec_driver_sql("SELECT setval('attempts_id_seq', max(id)) FROM attempts")
    old.dispose()
    new.dispose()
    return address


@contextmanager
def released_site(release, kind, folder, request):
    """`kind` says which database, and whether a first try at migrating it was killed."""
    address = released_sqlite(release, folder)
    if kind.startswith("postgres"):
        address = copy_to_postgres(address, request.getfixturevalue("postgres").new_database())
    if kind.endswith("killed"):
        before = sql(address, "SELECT * FROM alembic_version")
        assert subprocess.run([sys.executable, "-c", _KILLED_HALFWAY, address]).returncode == 9
        assert sql(address, "SELECT * FROM alembic_version") == before
    with closing(Store(address)) as store:
        yield Site(store)
        drop_work_ahead()
