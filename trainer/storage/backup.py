"""Copies a SQLite database while it is in use, and puts a copy back while it is not.

Each file is made in a private folder beside its place, checked, and only then moved there.
"""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import Timeout
from sqlalchemy import Connection, NullPool, create_engine, exc

from trainer.core.reason import Reason, Refusal
from trainer.storage.connect import lock_file, open_database, read_revision, use_lock
from trainer.storage.connections import PATIENCE
from trainer.storage.database import cause

_HEADER = b"SQLite format 3\0"
_JOURNALS = ("-wal", "-journal")  # they may hold the latest changes of the file that they follow
_DRAFT = ".unfinished-"
_READ_WAIT = 30  # seconds
_ABOUT_DATABASE = {"store-damaged": "store-open-damaged", "store-locked": "store-open-locked"}
# What a refusal to open a database says about a backup.
_ABOUT_BACKUP = {
    "store-open-damaged": "restore-damaged",
    "store-open-foreign": "restore-not-a-backup",
    "store-open-newer": "restore-newer",
    "store-open-migration": "restore-migration",
    "store-open-full": "backup-full",
}


def back_up(database: Path, file: Path) -> None:
    """Copies the database as it stands at one moment, and leaves it unmigrated. Raises Refusal."""
    where = str(database)
    with _writing(file):
        if os.path.lexists(file):
            raise Refusal(Reason("backup-exists", file=str(file)))
        if not os.access(database, os.R_OK) or not database.is_file():
            raise Refusal(Reason("backup-no-database", where=where))
        with _draft_of(file) as draft:
            try:
                with _connected(database, _READ_WAIT) as connection:
                    if read_revision(connection, where) is None:
                        raise Refusal(Reason("backup-no-database", where=where))
                    # One read transaction. SQLite's backup API starts again at every write.
                    connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
                if not _is_whole(draft):
                    raise Refusal(Reason("store-open-damaged", where=where))
            except exc.DBAPIError as failure:
                if message := _ABOUT_DATABASE.get(cause(failure)):
                    raise Refusal(Reason(message, where=where)) from None
                raise
            _publish(draft, file)


def restore(database: Path, file: Path) -> Path | None:
    """Gives the file that keeps the replaced database, if there was one. Raises Refusal."""
    _check_header(file)
    database = database.resolve()
    with _writing(database):
        if database.exists() and database.samefile(file):
            raise Refusal(Reason("restore-same-file", file=str(file)))
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _alone_with(database), _draft_of(database) as draft:
            _copy_with_journals(file, draft)
            _check_and_migrate(draft, file)
            _clear_drafts(database, draft)
            _check_replaceable(database)
            kept = _keep(database) if database.exists() else None
            if kept:
                shutil.copymode(database, draft)
            _give_owner(draft, database)
            _flush(draft)
            # Left in place, these would be played into the restored file.
            for suffix in (*_JOURNALS, "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            draft.replace(database)
            _flush_folder(database.parent)
    return kept


def _check_header(file: Path) -> None:
    try:
        with file.open("rb") as stream:
            header = stream.read(len(_HEADER))
    except OSError:
        raise Refusal(Reason("restore-unreadable", file=str(file))) from None
    if header != _HEADER:
        raise Refusal(Reason("restore-not-a-backup", file=str(file)))


def _check_and_migrate(draft: Path, file: Path) -> None:
    """Opens the copy as the app would, so that nothing is replaced by what cannot start."""
    try:
        if not _is_whole(draft):
            raise Refusal(Reason("store-open-damaged"))
        with _connected(draft) as connection:
            if read_revision(connection, str(file)) is None:
                raise Refusal(Reason("store-open-foreign"))
        open_database(draft).close()
    except Refusal as refusal:
        message = _ABOUT_BACKUP.get(refusal.reason.id, "backup-unwritable")
        raise Refusal(Reason(message, file=str(file), **refusal.reason.facts)) from None


def _is_whole(file: Path) -> bool:
    try:
        with _connected(file) as connection:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
            page = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    except exc.DBAPIError as failure:
        if cause(failure) != "store-damaged":
            raise
        return False
    # SQLite reads a last page that was cut short as if it ended in zeros.
    return bool(verdict == "ok" and file.stat().st_size % page == 0)


@contextmanager
def _alone_with(database: Path) -> Iterator[None]:
    """Meanwhile, an app that starts on this database waits."""
    try:
        lock = use_lock(database)
        lock.acquire_write(PATIENCE)
    except Timeout:
        raise Refusal(Reason("restore-in-use", where=str(database))) from None
    except ValueError:  # how filelock says that its file is read-only
        raise Refusal(Reason("backup-unwritable", file=str(lock_file(database)))) from None
    with closing(lock):
        _give_owner(lock_file(database), database)
        yield


def _check_replaceable(database: Path) -> None:
    """SQLite's own lock shows those who do not take ours, such as an older release."""
    if not database.exists():
        return
    try:
        with _connected(database) as connection:
            connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE").close()
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
            read_revision(connection, str(database))
    except Refusal as refusal:
        if refusal.reason.id != "store-open-newer":  # going back a release is a reason to restore
            raise
    except exc.DBAPIError as failure:
        if cause(failure) == "store-locked":
            raise Refusal(Reason("restore-in-use", where=str(database))) from None
        if cause(failure) != "store-damaged":  # and so is damage
            raise


def _keep(database: Path) -> Path:
    """Copies its bytes, since it may be damaged, and since its place must never be empty."""
    name = f"{database}.replaced-{datetime.now():%Y%m%d-%H%M%S}"
    names = (Path(f"{name}-{number}" if number > 1 else name) for number in count(1))
    kept = next(free for free in names if not os.path.lexists(free))
    with _draft_of(database) as draft:
        for suffix in _copy_with_journals(database, draft):
            _give_owner(Path(f"{draft}{suffix}"), database)
            _publish(Path(f"{draft}{suffix}"), Path(f"{kept}{suffix}"))
    return kept


def _copy_with_journals(source: Path, target: Path) -> list[str]:
    """Gives the suffixes that were copied, the file's own last."""
    suffixes = [*(one for one in _JOURNALS if Path(f"{source}{one}").is_file()), ""]
    for suffix in suffixes:
        Path(f"{target}{suffix}").touch(0o600)
        shutil.copyfile(f"{source}{suffix}", f"{target}{suffix}")
    return suffixes


@contextmanager
def _connected(file: Path, wait: float = PATIENCE) -> Iterator[Connection]:
    """Unlike `open_database`, it neither makes nor migrates anything."""

    def connect() -> sqlite3.Connection:
        return sqlite3.connect(file, timeout=wait, isolation_level=None)

    with create_engine("sqlite://", creator=connect, poolclass=NullPool).connect() as connection:
        yield connection


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, exc.DBAPIError) as failure:
        no_room = getattr(failure, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        message = (
            "backup-full" if no_room or cause(failure) == "store-full" else "backup-unwritable"
        )
        raise Refusal(Reason(message, file=str(file))) from None


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """An empty file on the same disk, which only its owner can read."""
    with TemporaryDirectory(prefix=file.name + _DRAFT, dir=file.absolute().parent) as folder:
        draft = Path(folder, "copy")
        draft.touch(0o600)
        yield draft


def _clear_drafts(database: Path, own: Path) -> None:
    """Those of a restore that was killed. They hold learners' data, and may be large."""
    for folder in database.parent.iterdir():
        if folder.name.startswith(database.name + _DRAFT) and folder != own.parent:
            shutil.rmtree(folder, ignore_errors=True)


def _publish(draft: Path, file: Path) -> None:
    _flush(draft)
    try:
        file.touch(0o600, exist_ok=False)  # claims the name, which a rename would just take
    except FileExistsError:
        raise Refusal(Reason("backup-exists", file=str(file))) from None
    draft.replace(file)
    _flush_folder(file.parent)


def _give_owner(file: Path, database: Path) -> None:
    """After a restore by root, the app's own account must still be able to open its files."""
    if os.name == "posix":
        owner = (database if database.exists() else database.parent).stat()
        with suppress(PermissionError):  # only root may give a file away
            os.chown(file, owner.st_uid, owner.st_gid)


def _flush(file: Path) -> None:
    with file.open("rb+") as stream:
        os.fsync(stream.fileno())


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network folders cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
