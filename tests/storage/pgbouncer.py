"""A real PgBouncer in transaction mode, in front of the tests' PostgreSQL."""

import shutil
import subprocess
from contextlib import contextmanager

from tests.programs import do_without
from tests.stores import eventually

SETTINGS = """
[databases]
* = host={folder} user=trainer
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""


@contextmanager
def pooled(postgres):
    """Gives the URL of an empty database. It listens only on a socket in PostgreSQL's folder."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        do_without("PGBOUNCER IS NOT TESTED: no pgbouncer on PATH or in /usr/sbin")
    settings = postgres.folder / "pgbouncer.ini"
    settings.write_text(SETTINGS.format(folder=postgres.folder))
    with subprocess.Popen([program, settings], user=postgres.user) as pooler:
        try:
            eventually((postgres.folder / ".s.PGSQL.6432").exists)
            yield f"{postgres.new_database()}&port=6432"
        finally:
            pooler.terminate()
