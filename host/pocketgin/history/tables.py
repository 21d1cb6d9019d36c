"""The database's tables: making them, bringing old ones up to date, and reading their cells.

SQLite lets any cell hold any type, so nothing that is read here is trusted. See docs/formats.md.
"""

import re
import sqlite3
from collections import Counter, defaultdict
from typing import Any

from gincore.deal import SEED_SIZE
from gincore.record import serial_of
from pocketgin.history.entry import (
    DEVICE,
    IMPORTED,
    INFERRED,
    ORIGINS,
    UNKNOWN,
    Entry,
    moment_of,
    seed_of,
)

VERSION = 2
APPLICATION = 0x5047696E  # "PGin"
# A stored database may also have rows whose `journal` ends in a plus sign. They are no journals.
IS_JOURNAL = "journal NOT LIKE '%+'"
CELLS_1 = "device, record, commitment, witnessed, logged, serial, seed"
CELLS = f"{CELLS_1}, origin"
_MOST_SERIAL = 0xFFFFFFFF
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
        changes = [(origin, row) for row, origin in origins_in_version_1(db).items()]
        db.executemany("UPDATE hands SET origin = ? WHERE rowid = ?", changes)
        db.execute("PRAGMA user_version = 2")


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
    for device, rows in passed.items():
        # With more rows than were ever fetched, some came from a file, and nothing says which.
        origins |= dict.fromkeys(rows, INFERRED if len(rows) <= fetched[device] else UNKNOWN)
    return origins


def entry(cells: tuple[Any, ...]) -> Entry:
    """From the CELLS of a row of `hands`. A damaged one is named, and its value left out."""
    device, data, committed, witnessed, logged, serial, seed, origin = cells
    is_sound = {
        "device": isinstance(device, str) and bool(re.match(DEVICE, device)),
        "record": isinstance(data, bytes),
        "commitment": is_digest(committed),
        "witnessed": is_flag(witnessed),
        "logged": _is_time(logged),
        "serial": is_count(serial),
        "seed": is_digest(seed),
        "origin": origin in ORIGINS,
    }
    bad = [f"its '{name}' cell is damaged" for name, sound in is_sound.items() if not sound]
    if not bad and (serial, seed) != (serial_of(data), seed_of(data)):
        bad = ["its record is damaged: it lacks the number or the seed that it is filed under"]
    return Entry(
        device if is_sound["device"] else "",
        data if is_sound["record"] else b"",
        committed if is_sound["commitment"] else b"",
        witnessed == 1,
        logged if is_sound["logged"] else "",
        origin if is_sound["origin"] else UNKNOWN,
        bad[0] if bad else "",
        serial if is_sound["serial"] else 0,
    )


def is_count(cell: object) -> bool:
    return isinstance(cell, int) and 0 <= cell <= _MOST_SERIAL


def is_cursor(cell: object) -> bool:
    return isinstance(cell, int) and is_count(cell - 1)


def is_flag(cell: object) -> bool:
    return isinstance(cell, int) and cell in (0, 1)


def is_digest(cell: object) -> bool:
    return isinstance(cell, bytes) and len(cell) == SEED_SIZE


def _is_time(cell: object) -> bool:
    try:
        return isinstance(cell, str) and bool(moment_of(cell))
    except ValueError:
        return False
