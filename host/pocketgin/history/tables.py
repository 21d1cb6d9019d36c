"""The database's tables: making them, bringing old ones up to date, and reading them whole.

See docs/reference/formats.md.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator

from pocketgin.history import rows
from pocketgin.history.entry import IMPORTED, INFERRED, UNKNOWN
from pocketgin.history.rows import Row, is_count, is_cursor

VERSION = 3
APPLICATION = 0x5047696E  # "PGin"
# A stored database may also have rows whose `journal` ends in a plus sign. They are no journals.
IS_JOURNAL = "journal NOT LIKE '%+'"
_CELLS_OF_VERSION = {1: rows.CHECKED[:-1], 2: rows.CHECKED, 3: rows.CELLS}
_VERSION_1 = (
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
    f"PRAGMA application_id = {APPLICATION}",
)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Call it in a transaction. A new database goes through every step, just as an old one does."""
    version = version_of(db)
    if version < 1:
        for statement in _VERSION_1:
            db.execute(statement)
    if version < 2:
        db.execute(f"ALTER TABLE hands ADD COLUMN origin TEXT NOT NULL DEFAULT '{UNKNOWN}'")
        origins = [(origin, row) for row, origin in origins_in_version_1(db).items()]
        db.executemany("UPDATE hands SET origin = ? WHERE rowid = ?", origins)
        db.execute("PRAGMA user_version = 2")
    if version < 3:
        changes = [(rows.checksum(row), number) for number, row in each_row(db) if row]
        db.execute("ALTER TABLE hands ADD COLUMN checksum BLOB NOT NULL DEFAULT x''")
        db.executemany("UPDATE hands SET checksum = ? WHERE rowid = ?", changes)
        db.execute("PRAGMA user_version = 3")


def each_row(db: sqlite3.Connection) -> Iterator[tuple[int, Row | None]]:
    """Each row of `hands` as it was stored, with its rowid. None is one that cannot be read.

    Rows are found by counting along, since a damaged rowid would mislead a search for the others.
    """
    version = version_of(db)
    names = _CELLS_OF_VERSION[version]
    origins = origins_in_version_1(db) if version == 1 else {}
    query = f"SELECT rowid, {', '.join(names)} FROM hands NOT INDEXED LIMIT ? OFFSET ?"
    done, most = 0, -1
    while True:
        try:
            for number, *cells in db.execute(query, (most, done)):
                row = dict(zip(names, cells, strict=True))
                row.setdefault("origin", origins.get(number, UNKNOWN))
                done += 1
                yield number, row
            if most < 0:
                return
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            if most < 0:
                most = 1  # Python may have been reading a row ahead, so this one is tried alone.
                continue
            place = "SELECT rowid FROM hands NOT INDEXED LIMIT 1 OFFSET ?"
            yield db.execute(place, (done,)).fetchone()[0], None
            done += 1
        most = -1


def origins_in_version_1(db: sqlite3.Connection) -> dict[int, str]:
    """By rowid. Only `log` ever wrote to `journals`, which tells what it can have fetched."""
    reached: Counter[object] = Counter()
    fetched: Counter[object] = Counter()
    in_doubt = set()
    query = f"SELECT device, next, lost FROM journals WHERE {IS_JOURNAL}"
    for device, cursor, lost in db.execute(query):
        if not is_cursor(cursor) or not is_count(lost):
            in_doubt.add(device)
        else:
            reached[device] = max(reached[device], cursor)
            fetched[device] += cursor - 1 - lost
    origins = {}
    passed = defaultdict(list)
    for row, device, serial in db.execute("SELECT rowid, device, serial FROM hands"):
        if device in in_doubt or not is_count(serial):
            origins[row] = UNKNOWN
        elif serial >= reached[device]:
            origins[row] = IMPORTED
        else:
            passed[device].append(row)
    for device, numbers in passed.items():
        # With more rows than were ever fetched, some came from a file, and nothing says which.
        origins |= dict.fromkeys(numbers, INFERRED if len(numbers) <= fetched[device] else UNKNOWN)
    return origins
