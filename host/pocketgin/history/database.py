"""The SQLite database. docs/reference/formats.md describes its tables."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from pathlib import Path

from gincore import record
from gincore.deal import commitment
from gincore.record import serial_of
from pocketgin.history import connection, copies, damage, rows, tables
from pocketgin.history.connection import transaction
from pocketgin.history.damaged_rows import DamagedRows
from pocketgin.history.entry import FETCHED, IMPORTED, Entry, seed_of, stamp
from pocketgin.history.tables import IS_JOURNAL

__all__ = ["Conflict", "Contents", "Database", "Entry", "each_entry", "opened", "read"]

_SAME_KEY = "WHERE device = ? AND serial = ? AND seed = ?"
_SAME_JOURNAL = "WHERE device = ? AND journal = ?"
_CELLS = ", ".join(rows.CELLS)
_PLACES = ", ".join("?" * len(rows.CELLS))


class Conflict(Exception):
    """The latest entry of a batch differs from the stored copy of the same hand."""


@dataclass(frozen=True)
class Contents:
    """`lost` is as `Database.lost`. `bad_notes` counts damaged rows of `journals` and `deals`."""

    entries: list[Entry] = field(default_factory=list)
    lost: int = 0
    bad_notes: int = 0
    needs_rebuilding: bool = False  # Until `opened` has done that, nothing may be written to it.


def read(path: Path) -> Contents:
    """All that it holds, whatever its version. The file is left as it is. Raises Failure."""
    with connection.for_reading(path, is_ours=True) as db:
        if not tables.version_of(db):
            return Contents()
        hands, needs_rebuilding = Database(db), damage.is_in_rows(db)
        return Contents(list(hands.entries()), hands.lost(), hands.bad_notes(), needs_rebuilding)


def each_entry(path: Path) -> Iterator[Entry]:
    """Those of somebody else's database, one at a time. Raises Failure."""
    with connection.for_reading(path, is_ours=False) as db:
        if tables.version_of(db):
            damage.is_in_rows(db)  # It refuses a file whose damage is worse than that.
            yield from Database(db).entries()


@contextmanager
def opened(path: Path) -> Iterator["Database"]:
    """To write to. Makes it if there is none. Any SQLite error within becomes a Failure."""
    with connection.for_writing(path) as db:
        yield Database(db)


class Database:
    """`mended` counts the damaged rows that a sound copy has put right."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.mended = 0

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM hands").fetchone()[0])

    def lost(self) -> int:
        """Hands that devices no longer held when this database asked for them."""
        cells = self._db.execute("SELECT lost FROM journals")
        return sum(lost for (lost,) in cells if rows.is_count(lost))

    def bad_notes(self) -> int:
        journals = self._db.execute("SELECT next, lost FROM journals").fetchall()
        deals = self._db.execute("SELECT commitment, witnessed FROM deals").fetchall()
        sound = sum(rows.is_cursor(cursor) and rows.is_count(lost) for cursor, lost in journals)
        sound += sum(rows.is_digest(seen) and rows.is_flag(word) for seen, word in deals)
        return len(journals) + len(deals) - sound

    def entries(self) -> Iterator[Entry]:
        """Every row, sound or not, in the order that they were stored."""
        return (rows.entry(row) for _, row in tables.each_row(self._db))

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

    def add_journal(self, device: str, journal: str) -> bool:
        """Returns whether it had not been seen before."""
        query = "INSERT OR IGNORE INTO journals VALUES (?, ?, 1, 0)"
        return self._db.execute(query, (device, journal)).rowcount > 0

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
            damaged = DamagedRows(self._db)
            for entry in entries:
                before, after = self._put(replace(entry, origin=IMPORTED), damaged.row_of(entry))
                if not copies.are_same_hand(after.data, entry.data):
                    raise Conflict
                new += not before
        return new

    def mend(self, device: str, fetch: Callable[[int], bytes]) -> None:
        """Asks the device again for the hand of each damaged row that may be one of its own."""
        damaged = DamagedRows(self._db)
        for serial in damaged.serials_of(device):
            if data := fetch(serial):
                copy = Entry(device, data, commitment(seed_of(data)), False, _now(), FETCHED)
                if (number := damaged.row_of(copy)) is not None:
                    with transaction(self._db):
                        self._put(copy, number)

    def _fetched(self, device: str, journal: str, data: bytes) -> Entry:
        """The hand, with what was seen of its deal. That row of `deals` is then deleted."""
        if len(data) < record.HEAD_SIZE or not 1 <= data[0] <= record.VERSION:
            raise ValueError(f"not a hand record of version {record.VERSION} or less")
        key = (device, journal, serial_of(data))
        where = f"FROM deals {_SAME_JOURNAL} AND serial = ?"
        seen = self._db.execute(f"SELECT commitment, witnessed {where}", key).fetchone()
        self._db.execute(f"DELETE {where}", key)
        if not seen or not rows.is_digest(seen[0]):
            seen = (commitment(seed_of(data)), False)
        return Entry(device, data, seen[0], seen[1] == 1, _now(), FETCHED)

    def _put(self, entry: Entry, damaged_row: int | None = None) -> tuple[Entry | None, Entry]:
        """Adds a hand, or improves its stored copy. Returns what was there, and what is now.

        `damaged_row` is the rowid of a copy that its key may no longer lead to.
        """
        query = f"SELECT rowid, {_CELLS} FROM hands"
        key = (entry.device, serial_of(entry.data), seed_of(entry.data))
        found = self._db.execute(f"{query} {_SAME_KEY}", key).fetchone()
        if not found and damaged_row is not None:
            found = self._db.execute(f"{query} WHERE rowid = ?", (damaged_row,)).fetchone()
        if not found:
            cells = tuple(rows.of(entry).values())
            self._db.execute(f"INSERT INTO hands ({_CELLS}) VALUES ({_PLACES})", cells)
            return None, entry
        row = dict(zip(rows.CELLS, found[1:], strict=True))
        before = rows.entry(row)
        after = copies.better((before.bad_cell and rows.restored(row, entry)) or before, entry)
        if after != before:
            self.mended += bool(before.damage())
            cells = (*rows.of(after).values(), found[0])
            self._db.execute(f"UPDATE hands SET ({_CELLS}) = ({_PLACES}) WHERE rowid = ?", cells)
        return before, after

    def _progress(self, device: str, journal: str) -> tuple[int, int]:
        """Its cursor and its count of lost hands. With a damaged cursor, fetching starts again."""
        query = f"SELECT next, lost FROM journals {_SAME_JOURNAL}"
        cursor, lost = self._db.execute(query, (device, journal)).fetchone() or (1, 0)
        if not rows.is_cursor(cursor):
            return 1, 0
        return cursor, lost if rows.is_count(lost) else 0

    def _set_progress(self, device: str, journal: str, cursor: int, lost: int) -> None:
        self._db.execute(
            """INSERT INTO journals VALUES (?, ?, ?, ?) ON CONFLICT (device, journal)
            DO UPDATE SET next = excluded.next, lost = excluded.lost""",
            (device, journal, cursor, lost),
        )


def _now() -> str:
    return stamp(datetime.now(timezone.utc))
