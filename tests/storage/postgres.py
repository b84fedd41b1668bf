"""A real PostgreSQL for tests. Import the `postgres` fixture into a conftest.py to use it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.programs import do_without


def find_programs():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.resolve().parent for path in found), default=None)


class Postgres:
    """Listens only on a socket in its own temporary folder."""

    def __init__(self, programs, folder):
        self.programs, self.folder = programs, folder
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.numbers = count()
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "-U", "trainer", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-k {self.folder} -c listen_addresses= -c fsync=off"
        self.run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def stop(self):
        self.run("pg_ctl", "-w", "-m", "fast", "stop")

    def url(self, name):
        return f"postgresql://trainer@/{name}?host={self.folder}"

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        import psycopg

        name = f"test_{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as link:
            link.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self.url(name)


@contextmanager
def running(programs):
    with tempfile.TemporaryDirectory(prefix="pg") as folder:
        server = Postgres(programs, Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs()
    if programs is None:
        do_without("POSTGRESQL IS NOT TESTED: no initdb on PATH or in /usr/lib/postgresql")
    with running(programs) as server:
        yield server
