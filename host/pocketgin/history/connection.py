"""Opens the database's file: to write to it, or to read it and leave it as it is."""

import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pocketgin.errors import Failure
from pocketgin.history import damage, tables
from pocketgin.printable import shown

_WAIT_S, _BRIEF_WAIT_S = 60, 2
_SMALLEST_PAGE = 512
_NO_ACCESS = re.compile("readonly|unable to open")
_BAD_TABLES = re.compile("no such|has no column|duplicate column|already exists|values were|format")


@contextmanager
def for_writing(path: Path) -> Iterator[sqlite3.Connection]:
    """Makes the database if there is none, and brings an old one up to date."""
    with _sqlite_errors(path), ExitStack() as stack:
        with _file_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                _refuse_truncated(path, may_be_empty=True)
                _refuse_if_read_only(path)
            db = stack.enter_context(closing(_connect(path)))
            version = _version(db, path)
            _rebuild_if_damaged(db)
            if not version:
                _turn_on_wal(db)
            db.execute("PRAGMA synchronous = FULL")
            if version < tables.VERSION:
                with transaction(db):
                    tables.migrate(db)
        yield db


@contextmanager
def for_notes(path: Path) -> Iterator[sqlite3.Connection]:
    """For writing grades, which can be made again. It keeps the version, and waits only briefly."""
    with _sqlite_errors(path), _file_errors(path):
        _refuse_truncated(path, may_be_empty=False)
        _refuse_if_read_only(path)
        with closing(_connect(path, wait=_BRIEF_WAIT_S)) as db:
            if not _version(db, path):
                raise sqlite3.DatabaseError("it has no tables")
            yield db


@contextmanager
def for_reading(path: Path, is_ours: bool) -> Iterator[sqlite3.Connection]:
    """A snapshot of the database, of whichever version. It has not been checked for damage.

    Even to read, SQLite makes files beside a database, and moves their contents into it. So one
    that is read-only, or is not ours, is read from a copy.
    """
    with _sqlite_errors(path), _file_errors(path), ExitStack() as stack:
        _refuse_truncated(path, may_be_empty=False)
        db = None
        if is_ours and os.access(path, os.W_OK):
            try:
                db = stack.enter_context(closing(_connect(path)))
                _begin_reading(db, path)
            except sqlite3.OperationalError as error:
                if not _NO_ACCESS.search(str(error)):
                    raise
                db = None
        if not db:
            db = stack.enter_context(closing(_connect(None)))
            _back_up(path, db)
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _rebuild_if_damaged(db: sqlite3.Connection) -> None:
    unchanged = db.execute("PRAGMA data_version").fetchall()
    if damage.is_in_rows(db):
        salvaged = damage.salvage(db)
        with transaction(db):
            # Otherwise another command has just done this, and may have added hands since.
            if db.execute("PRAGMA data_version").fetchall() == unchanged:
                damage.rebuild(db, salvaged)
        db.execute("VACUUM")  # It frees the old tables' pages.


def _begin_reading(db: sqlite3.Connection, path: Path) -> None:
    db.execute("PRAGMA query_only = ON")
    db.execute("BEGIN")
    _version(db, path)


def _back_up(path: Path, copy: sqlite3.Connection) -> None:
    """Copies the database, and neither makes nor changes any file beside it."""
    with ExitStack() as stack:
        file, options = path, "immutable=1"
        may_be_open = all(_beside(path, ending).exists() for ending in ("-wal", "-shm"))
        if may_be_open or _beside(path, "-journal").exists():
            options = "mode=ro&readonly_shm=1"  # These take SQLite's locks, and write nothing.
        elif _has_wal(path):
            # SQLite can read a write-ahead file only where it may make a -shm file beside it.
            file, options = Path(stack.enter_context(TemporaryDirectory()), "copy"), ""
            shutil.copyfile(path, file)
            shutil.copyfile(_beside(path, "-wal"), _beside(file, "-wal"))
        source = stack.enter_context(closing(_connect(file, options)))
        _begin_reading(source, path)
        source.backup(copy)


def _connect(path: Path | None, options: str = "", wait: float = _WAIT_S) -> sqlite3.Connection:
    """With no path, SQLite makes a temporary database."""
    # The name is given in full, since SQLite gives names such as :memory: a meaning of its own.
    name = quote(os.fsencode(os.path.realpath(path))) if path else ""
    db = sqlite3.connect(f"file:{name}?{options}", timeout=wait, isolation_level=None, uri=True)
    db.text_factory = lambda text: text.decode("utf-8", "replace")
    return db


def _version(db: sqlite3.Connection, path: Path) -> int:
    """0 if it has no tables yet. Raises Failure unless this program can use it."""
    query = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master),
        page_count * page_size
        FROM pragma_application_id, pragma_user_version, pragma_page_count, pragma_page_size"""
    application, version, parts, size = db.execute(query).fetchone()
    if (application, version, parts) == (0, 0, 0):
        return 0
    if application != tables.APPLICATION:
        raise Failure(f"{shown(path)} is another program's database: name a different file")
    if version > tables.VERSION:
        raise Failure(
            f"{shown(path)} is from a newer Pocket Gin (schema {version}) and was left untouched: "
            "update pocketgin"
        )
    if version < 1:
        raise sqlite3.DatabaseError(f"its version is {version}")
    # SQLite reads the missing end of a page as zeros.
    if not _has_wal(path) and path.stat().st_size < size:
        raise sqlite3.DatabaseError("it was cut short")
    return int(version)


def _refuse_truncated(path: Path, may_be_empty: bool) -> None:
    """SQLite takes a file of one byte, or none, for a new database."""
    may_be_empty = may_be_empty and not _has_wal(path)
    size = path.stat().st_size
    if not path.is_file():
        raise sqlite3.DatabaseError("it is a folder or a device")
    if size < _SMALLEST_PAGE and (size or not may_be_empty):
        raise sqlite3.DatabaseError("it is too short" if size else "it is empty")


def _refuse_if_read_only(path: Path) -> None:
    """Opening a read-only one leaves a read-only -shm file, which stops later writers."""
    for file in (_beside(path, ""), _beside(path, "-shm")):
        if not os.access(file, os.W_OK) and file.exists():
            raise _unusable(path, f"{file.name} is read-only")


def _beside(path: Path, ending: str) -> Path:
    return Path(os.path.realpath(path) + ending)


def _has_wal(path: Path) -> bool:
    """Whether some of its newest pages are still in the write-ahead file."""
    with suppress(OSError):
        return _beside(path, "-wal").stat().st_size > 0
    return False


def _turn_on_wal(db: sqlite3.Connection) -> None:
    """Turns on write-ahead mode, so that one command can read while another writes.

    SQLite does not wait for a lock when it changes the mode, so this tries again.
    """
    for _ in range(100):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error):
                raise
            time.sleep(0.05)


@contextmanager
def _sqlite_errors(path: Path) -> Iterator[None]:
    """Any SQLite error within becomes a Failure."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError) and not _BAD_TABLES.search(str(error)):
            raise _unusable(path, error) from None
        raise _damaged(path, error) from None


@contextmanager
def _file_errors(path: Path) -> Iterator[None]:
    """Use it only around work on the database, since other code raises these errors too."""
    try:
        yield
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    except UnicodeDecodeError:
        # SQLite's message quotes the damaged description of a table.
        raise _damaged(path, "its tables cannot be read") from None


def _unusable(path: Path, why: object) -> Failure:
    fix = "check the path, its permissions and free space, and what else has it open"
    return Failure(f"cannot use the database {shown(path)} ({shown(why)}): {fix}")


def _damaged(path: Path, why: object) -> Failure:
    fix = "it was left untouched; restore a copy, or name another file"
    return Failure(f"{shown(path)} is damaged or is not a database ({shown(why)}): {fix}")
