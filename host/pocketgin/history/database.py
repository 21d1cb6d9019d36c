"""The SQLite database. docs/formats.md describes its tables."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from datetime import datetime, timezone
from pathlib import Path

from gincore.deal import SEED_SIZE, commitment
from gincore.plain import without_additions
from gincore.record import HEAD_SIZE, Record, TooNew, serial_of, unpack
from pocketgin.errors import Failure

VERSION = 1
TIME = "%Y-%m-%dT%H:%M:%SZ"
_APPLICATION = 0x5047696E  # "PGin"
_WAIT_S = 60
# After a journal's name in `journals`, this marks the row for `whole_cursor`.
_WHOLE = "+"
_SELECT = "SELECT device, record, commitment, witnessed, logged FROM hands"
_SAME_KEY = "WHERE device = ? AND serial = ? AND seed = ?"
_SCHEMA = (
    """CREATE TABLE hands (
        device TEXT NOT NULL, record BLOB NOT NULL, commitment BLOB NOT NULL,
        witnessed INTEGER NOT NULL, logged TEXT NOT NULL,
        serial INTEGER NOT NULL, seed BLOB NOT NULL, UNIQUE (device, serial, seed))""",
    """CREATE TABLE journals (
        device TEXT NOT NULL, journal TEXT NOT NULL, next INTEGER NOT NULL,
        lost INTEGER NOT NULL, PRIMARY KEY (device, journal))""",
    """CREATE TABLE deals (
        device TEXT NOT NULL, journal TEXT NOT NULL, serial INTEGER NOT NULL,
        commitment BLOB NOT NULL, witnessed INTEGER NOT NULL,
        PRIMARY KEY (device, journal, serial))""",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)


@dataclass(frozen=True)
class Entry:
    """A hand as it is kept. `commitment` is the one announced at the deal, if that was seen."""

    device: str
    data: bytes
    commitment: bytes
    witnessed: bool
    logged: str

    def record(self) -> Record:
        return unpack(self.data)

    def is_too_new(self) -> bool:
        """Whether only a later version knows its rules. Such a hand is kept, but cannot be read."""
        try:
            if self.data[:1] == b"\x03":
                self.record()
        except (ValueError, TypeError) as error:
            return isinstance(error, TooNew)
        return False


def seed_of(data: bytes) -> bytes:
    """It ends the head, so it can be read even from a record that is too new."""
    return data[HEAD_SIZE - SEED_SIZE : HEAD_SIZE]


class Conflict(Exception):
    """The entry at this place in a batch differs from the stored copy of the same hand."""


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM hands").fetchone()[0])

    def lost(self) -> int:
        """Hands that devices no longer held when this database asked for them."""
        return int(self._db.execute("SELECT total(lost) FROM journals").fetchone()[0])

    def entries(self) -> Iterator[Entry]:
        """In the order that they were stored."""
        for row in self._db.execute(f"{_SELECT} ORDER BY rowid"):
            yield _entry(*row)

    def cursor(self, device: str, journal: str) -> int:
        """The serial number to ask for next."""
        query = "SELECT next FROM journals WHERE device = ? AND journal = ?"
        row = self._db.execute(query, (device, journal)).fetchone()
        return int(row[0]) if row else 1

    def whole_cursor(self, device: str, journal: str) -> int:
        """Hands from this number up to `cursor` were fetched by an older `log`.

        That got them without their additions, and never got those under newer rules.
        """
        return self.cursor(device, journal + _WHOLE)

    def mark_whole(self, device: str, journal: str, serial: int) -> None:
        """Every hand that the device still holds below this number has been fetched whole."""
        self._advance(device, journal + _WHOLE, serial, 0)

    def saw_deal(
        self, device: str, journal: str, serial: int, committed: bytes, witnessed: bool
    ) -> None:
        """Only the first sight counts, so that a device cannot change its word."""
        values = (device, journal, serial, committed, witnessed)
        self._db.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?)", values)

    def add_fetched(self, device: str, journal: str, data: bytes) -> tuple[Entry, int]:
        """Commits a hand with the cursor. Returns it, and how many before it are gone.

        Raises ValueError if it is no record.
        """
        serial = serial_of(data)
        with _transaction(self._db):
            entry = self._fetched(device, journal, data)
            self._put(entry)
            # A journal with a new name is read from its start, though we may have those hands.
            cursor = self.cursor(device, journal)
            query = """SELECT count(DISTINCT serial) FROM hands
                WHERE device = ? AND serial BETWEEN ? AND ?"""
            held = self._db.execute(query, (device, cursor, serial - 1)).fetchone()[0]
            lost = max(serial - cursor, 0) - held
            self._advance(device, journal, serial + 1, lost)
            if self.whole_cursor(device, journal) >= cursor:
                self.mark_whole(device, journal, serial + 1)
        return entry, lost

    def add_refetched(self, device: str, journal: str, data: bytes) -> Entry | None:
        """Commits a hand from `whole_cursor` on. Returns it, if the database lacked any of it."""
        with _transaction(self._db):
            entry = self._fetched(device, journal, data)
            before = self._put(entry)
            if not before:
                # The older `log` took it for lost.
                query = (
                    "UPDATE journals SET lost = max(lost - 1, 0) WHERE device = ? AND journal = ?"
                )
                self._db.execute(query, (device, journal))
            self.mark_whole(device, journal, serial_of(data) + 1)
            after = self._copy_of(entry)
        return after if after != before else None

    def merge(self, entries: Iterable[Entry]) -> int:
        """Adds all of them or none, and returns how many were new. Raises Conflict."""
        new = 0
        with _transaction(self._db):
            for place, entry in enumerate(entries):
                held = self._put(entry)
                if held and not _same_hand(held.data, entry.data):
                    raise Conflict(place)
                new += not held
        return new

    def _fetched(self, device: str, journal: str, data: bytes) -> Entry:
        """The hand, with what was seen of its deal. That row of `deals` is then used up."""
        with suppress(TooNew):
            unpack(data)
        key = (device, journal, serial_of(data))
        where = "FROM deals WHERE device = ? AND journal = ? AND serial = ?"
        seen = self._db.execute(f"SELECT commitment, witnessed {where}", key).fetchone()
        self._db.execute(f"DELETE {where}", key)
        committed, witnessed = seen or (commitment(seed_of(data)), False)
        now = datetime.now(timezone.utc).strftime(TIME)
        return Entry(device, data, committed, bool(witnessed), now)

    def _copy_of(self, entry: Entry) -> Entry | None:
        row = self._db.execute(f"{_SELECT} {_SAME_KEY}", _key(entry)).fetchone()
        return _entry(*row) if row else None

    def _put(self, entry: Entry) -> Entry | None:
        """Adds a new hand, or completes a stored one. Returns the copy that was there before."""
        held = self._copy_of(entry)
        if not held:
            values = (*astuple(entry), serial_of(entry.data), seed_of(entry.data))
            self._db.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        elif _completes(entry.data, held.data):
            self._db.execute(f"UPDATE hands SET record = ? {_SAME_KEY}", (entry.data, *_key(entry)))
        return held

    def _advance(self, device: str, journal: str, serial: int, lost: int) -> None:
        self._db.execute(
            """INSERT INTO journals VALUES (?, ?, ?, ?) ON CONFLICT (device, journal)
            DO UPDATE SET next = max(next, excluded.next), lost = lost + excluded.lost""",
            (device, journal, serial, lost),
        )


def _entry(device: str, data: bytes, committed: bytes, witnessed: int, logged: str) -> Entry:
    return Entry(device, data, committed, bool(witnessed), logged)


def _key(entry: Entry) -> tuple[str, int, bytes]:
    return entry.device, serial_of(entry.data), seed_of(entry.data)


def _completes(whole: bytes, part: bytes) -> bool:
    try:
        return whole != part and without_additions(whole) == part
    except (ValueError, TypeError, IndexError):
        return False  # A damaged row completes nothing.


def _same_hand(one: bytes, other: bytes) -> bool:
    return one == other or _completes(one, other) or _completes(other, one)


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """Makes the database if there is none. Any SQLite error within becomes a Failure."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(
            f"cannot make {path.parent} ({error.strerror}): choose another --db"
        ) from None
    db = None
    try:
        db = sqlite3.connect(path, timeout=_WAIT_S, isolation_level=None)
        _prepare(db, path)
        yield Database(db)
    except sqlite3.OperationalError as error:
        fix = "check the path, its permissions and free space, and what else has it open"
        raise Failure(f"cannot use the database {path} ({error}): {fix}") from None
    except sqlite3.DatabaseError as error:
        fix = "it was left untouched; restore a copy, or name a new file with --db"
        raise Failure(f"{path} is damaged or is not a database ({error}): {fix}") from None
    finally:
        if db:
            db.close()


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    query = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    if db.execute(query).fetchone() == (0, 0, 0):
        _share(db)
        with _transaction(db):
            # Another command may have got there first.
            if db.execute(query).fetchone() == (0, 0, 0):
                for statement in _SCHEMA:
                    db.execute(statement)
    application, version, _ = db.execute(query).fetchone()
    if application != _APPLICATION:
        raise Failure(f"{path} is another program's database: name a different file with --db")
    if version > VERSION:
        raise Failure(
            f"{path} is from a newer Pocket Gin (schema {version}) and was left untouched: "
            "update pocketgin"
        )
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    db.execute("PRAGMA synchronous = FULL")


def _share(db: sqlite3.Connection) -> None:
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
def _transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield
