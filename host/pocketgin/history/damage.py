"""Damage to the bytes of a row that upsets SQLite itself, and not only the value of a cell.

SQLite then refuses to change that row, so the table has to be made again before it can be mended.
"""

import re
import sqlite3

from pocketgin.history import rows, tables

# What SQLite's own check says of one cell, or of the pages of a table that has been replaced.
_HARMLESS = re.compile(
    r"ok|\S+ value in (hands|journals|deals)\.\w+|Page \d+.* never used|\*\*\* .*"
)


def is_in_rows(db: sqlite3.Connection) -> bool:
    """Whether there is any. Raises DatabaseError for damage that may hide whole rows."""
    try:
        _check(db)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        readable = [row is not None for _, row in tables.each_row(db)]
        if not any(readable) or len(readable) != len(_keys(db)):
            raise
        return True
    return False


def salvage(db: sqlite3.Connection) -> list[rows.Row]:
    """What can be read of each row. Call it outside a transaction, which the damage would spoil.

    The index has a second copy of each row's key, so even an unreadable row keeps its place.
    """
    return [
        row if row and not rows.damaged_cells(row) else (row or {}) | key
        for (_, row), key in zip(tables.each_row(db), _keys(db), strict=True)
    ]


def rebuild(db: sqlite3.Connection, salvaged: list[rows.Row]) -> None:
    """Call it in a transaction. Raises DatabaseError if the file is still damaged afterwards."""
    (made,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'hands'").fetchone()
    # DROP TABLE would follow the damaged row to pages that are not its own.
    db.execute("PRAGMA writable_schema = ON")
    db.execute("DELETE FROM sqlite_master WHERE tbl_name = 'hands'")
    db.execute("PRAGMA writable_schema = RESET")
    db.execute(made)
    names = [column[1] for column in db.execute("PRAGMA table_info(hands)")]
    cells = ([b"" if row.get(name) is None else row[name] for name in names] for row in salvaged)
    db.executemany(f"INSERT INTO hands VALUES ({', '.join('?' * len(names))})", cells)
    _check(db)


def _check(db: sqlite3.Connection) -> None:
    for (verdict,) in db.execute("PRAGMA integrity_check(1000000)").fetchall():
        if not all(map(_HARMLESS.fullmatch, verdict.splitlines())):
            raise sqlite3.DatabaseError(" ".join(verdict.split())[:200])


def _keys(db: sqlite3.Connection) -> list[rows.Row]:
    """As the index has them, in the order of their rows."""
    query = f"SELECT {', '.join(rows.KEY)} FROM hands INDEXED BY sqlite_autoindex_hands_1"
    found = db.execute(query + " ORDER BY +rowid")
    return [dict(zip(rows.KEY, key, strict=True)) for key in found]
