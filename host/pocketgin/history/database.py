"""The SQLite database. docs/formats.md describes its tables."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from pathlib import Path

from gincore import record
from gincore.deal import commitment
from gincore.record import serial_of
from pocketgin.history import connection, copies, tables
from pocketgin.history.connection import transaction
from pocketgin.history.entry import FETCHED, IMPORTED, UNKNOWN, Entry, seed_of, stamp
from pocketgin.history.tables import CELLS, IS_JOURNAL

__all__ = ["Conflict", "Contents", "Database", "Entry", "opened", "read"]

_SAME_KEY = "WHERE device = ? AND serial = ? AND seed = ?"
_SAME_JOURNAL = "WHERE device = ? AND journal = ?"
_UNREADABLE = "its row is damaged, and cannot be read"


class Conflict(Exception):
    """The entry at this place in a batch differs from the stored copy of the same hand."""


@dataclass(frozen=True)
class Contents:
    """`lost` is as `Database.lost`. `bad_notes` counts damaged rows of `journals` and `deals`."""

    entries: list[Entry] = field(default_factory=list)
    lost: int = 0
    bad_notes: int = 0
    has_bad_page: bool = False  # Then nothing may be written to it.


def read(path: Path, is_ours: bool = True) -> Contents:
    """All that it holds, whatever its version. The file is left as it is. Raises Failure."""
    with connection.for_reading(path, is_ours) as db:
        if not tables.version_of(db):
            return Contents()
        hands, has_bad_page = Database(db), False
        try:
            connection.check_pages(db)
        except sqlite3.DatabaseError:
            # A flipped bit at the start of one row fails the check, yet the others can be read.
            entries = list(hands.entries())
            unreadable = sum(entry.bad_cell == _UNREADABLE for entry in entries)
            if not 0 < unreadable < len(entries):
                raise
            has_bad_page = True
        return Contents(list(hands.entries()), hands.lost(), hands.bad_notes(), has_bad_page)


@contextmanager
def opened(path: Path) -> Iterator["Database"]:
    """To write to. Makes it if there is none. Any SQLite error within becomes a Failure."""
    with connection.for_writing(path) as db:
        yield Database(db)


class Database:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM hands").fetchone()[0])

    def lost(self) -> int:
        """Hands that devices no longer held when this database asked for them."""
        cells = self._db.execute("SELECT lost FROM journals")
        return sum(lost for (lost,) in cells if tables.is_count(lost))

    def bad_notes(self) -> int:
        journals = self._db.execute("SELECT next, lost FROM journals").fetchall()
        deals = self._db.execute("SELECT commitment, witnessed FROM deals").fetchall()
        sound = sum(tables.is_cursor(cursor) and tables.is_count(lost) for cursor, lost in journals)
        sound += sum(tables.is_digest(seen) and tables.is_flag(word) for seen, word in deals)
        return len(journals) + len(deals) - sound

    def entries(self) -> Iterator[Entry]:
        """Every row, sound or not, in the order that they were stored."""
        is_old = tables.version_of(self._db) == 1
        origins = tables.origins_in_version_1(self._db) if is_old else {}
        query = f"SELECT {tables.CELLS_1 if is_old else CELLS} FROM hands WHERE rowid = ?"
        for (row,) in self._db.execute("SELECT rowid FROM hands ORDER BY rowid").fetchall():
            try:
                cells = self._db.execute(query, (row,)).fetchone()
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                cells = None
            if cells:
                yield tables.entry((*cells, origins.get(row, UNKNOWN)) if is_old else cells)
            else:
                yield Entry("", b"", b"", False, "", UNKNOWN, _UNREADABLE)

    def records_after(self, row: int) -> list[tuple[int, object]]:
        """The number and the `record` cell of each later row."""
        return self._db.execute(
            "SELECT rowid, record FROM hands WHERE rowid > ?", (row,)
        ).fetchall()

    def holds(self, device: str, data: bytes) -> bool:
        """Whether it has a row for this hand."""
        key = (device, serial_of(data), seed_of(data))
        return bool(self._db.execute(f"SELECT 1 FROM hands {_SAME_KEY}", key).fetchone())

    def count_between(self, device: str, first: int, end: int) -> int:
        """How many of the device's serial numbers it has, from `first` up to but not `end`."""
        query = """SELECT count(DISTINCT serial) FROM hands
            WHERE device = ? AND serial >= ? AND serial < ?"""
        return int(self._db.execute(query, (device, first, end)).fetchone()[0])

    def cursor(self, device: str, journal: str) -> int:
        """The serial number to ask for next."""
        return self._progress(device, journal)[0]

    def latest_journal(self, device: str) -> str:
        """The name of the newest journal that was seen on the device; or nothing."""
        query = (
            f"SELECT journal FROM journals WHERE device = ? AND {IS_JOURNAL} ORDER BY rowid DESC"
        )
        names = (name for (name,) in self._db.execute(query, (device,)).fetchall())
        return next((name for name in names if isinstance(name, str)), "")

    def rewind(self, device: str, journal: str, serial: int, in_play: bytes) -> None:
        """Fetching is to go on from this number, since the device may use the later ones again.

        Deals that it has forgotten are forgotten here too, or their numbers' next hands would seem
        to break a commitment. `in_play` is the commitment of its hand in play, if any.
        """
        with transaction(self._db):
            cursor, lost = self._progress(device, journal)
            self._set_progress(device, journal, min(cursor, serial), lost)
            query = f"DELETE FROM deals {_SAME_JOURNAL} AND commitment IS NOT ?"
            self._db.execute(query, (device, journal, in_play))

    def saw_deal(
        self, device: str, journal: str, serial: int, committed: bytes, witnessed: bool
    ) -> None:
        """Only the first commitment seen for a hand is kept, so a device cannot change it."""
        values = (device, journal, serial, committed, witnessed)
        self._db.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?)", values)

    def add_fetched(self, device: str, journal: str, data: bytes) -> tuple[Entry, int]:
        """Commits a hand with the cursor. Returns it, and how many before it are gone.

        Raises ValueError if it is no record of a known version.
        """
        serial = serial_of(data)
        with transaction(self._db):
            entry = self._fetched(device, journal, data)
            self._put(entry)
            # A journal with a new name is read from its start, though we may have those hands.
            cursor, lost_before = self._progress(device, journal)
            lost = max(serial - cursor - self.count_between(device, cursor, serial), 0)
            self._set_progress(device, journal, max(cursor, serial + 1), lost_before + lost)
        return entry, lost

    def merge(self, entries: Iterable[Entry]) -> int:
        """Imports all of them or none, and returns how many it lacked. Raises Conflict."""
        new = 0
        with transaction(self._db):
            for place, entry in enumerate(entries):
                before, after = self._put(replace(entry, origin=IMPORTED))
                if not copies.are_same_hand(after.data, entry.data):
                    raise Conflict(place)
                new += not before or (after != before and bool(before.damage()))
        return new

    def _fetched(self, device: str, journal: str, data: bytes) -> Entry:
        """The hand, with what was seen of its deal. That row of `deals` is then deleted."""
        if len(data) < record.HEAD_SIZE or not 1 <= data[0] <= record.VERSION:
            raise ValueError(f"not a hand record of version {record.VERSION} or less")
        key = (device, journal, serial_of(data))
        where = f"FROM deals {_SAME_JOURNAL} AND serial = ?"
        seen = self._db.execute(f"SELECT commitment, witnessed {where}", key).fetchone()
        self._db.execute(f"DELETE {where}", key)
        if not seen or not tables.is_digest(seen[0]):
            seen = (commitment(seed_of(data)), False)
        now = stamp(datetime.now(timezone.utc))
        return Entry(device, data, seen[0], seen[1] == 1, now, FETCHED)

    def _put(self, entry: Entry) -> tuple[Entry | None, Entry]:
        """Adds a hand, or improves its stored copy. Returns what was there, and what is now."""
        key = (entry.device, serial_of(entry.data), seed_of(entry.data))
        row = self._db.execute(f"SELECT {CELLS} FROM hands {_SAME_KEY}", key).fetchone()
        before = tables.entry(row) if row else None
        after = copies.better(before, entry) if before else entry
        values = (after.data, after.commitment, after.witnessed, after.logged, after.origin, *key)
        cells = "record, commitment, witnessed, logged, origin"
        if not before:
            query = f"INSERT INTO hands ({cells}, device, serial, seed) VALUES (?,?,?,?,?,?,?,?)"
            self._db.execute(query, values)
        elif after != before:
            self._db.execute(f"UPDATE hands SET ({cells}) = (?,?,?,?,?) {_SAME_KEY}", values)
        return before, after

    def _progress(self, device: str, journal: str) -> tuple[int, int]:
        """Its cursor and its count of lost hands. With a damaged cursor, fetching starts again."""
        query = f"SELECT next, lost FROM journals {_SAME_JOURNAL}"
        cursor, lost = self._db.execute(query, (device, journal)).fetchone() or (1, 0)
        if not tables.is_cursor(cursor):
            return 1, 0
        return cursor, lost if tables.is_count(lost) else 0

    def _set_progress(self, device: str, journal: str, cursor: int, lost: int) -> None:
        self._db.execute(
            """INSERT INTO journals VALUES (?, ?, ?, ?) ON CONFLICT (device, journal)
            DO UPDATE SET next = excluded.next, lost = excluded.lost""",
            (device, journal, cursor, lost),
        )
