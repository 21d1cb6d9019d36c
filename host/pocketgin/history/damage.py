"""Damage to the bytes of a row that upsets SQLite itself, and not only the value of a cell.

SQLite then refuses to change that row, so the tables have to be made again before it is mended.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pocketgin.history import rows, tables

Salvaged = dict[str, list[tuple[Any, ...]]]  # Each table's rows.

# What SQLite's own check says of one cell, or of the pages of a table that has been replaced.
_HARMLESS = re.compile(r"ok|\S+ value in \w+\.\w+|Page \d+.* never used|\*\*\* .*")


def is_in_rows(db: sqlite3.Connection) -> bool:
    """Whether there is any. Raises DatabaseError for damage that may hide whole hands."""
    try:
        _check(db)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        readable = [row is not None for _, row in tables.each_row(db)]
        if len(readable) != len(_keys(db)) or (len(readable) > 1 and not any(readable)):
            raise
        return True
    return False


def salvage(db: sqlite3.Connection) -> Salvaged:
    """What can be read. Call it outside a transaction, which the damage would spoil."""
    found = {"hands": list(_hands(db))}
    for table in _tables(db).keys() - {"hands"}:
        found[table] = []
        with suppress(sqlite3.DatabaseError):  # They hold only notes, which can be made again.
            found[table] += db.execute(f'SELECT * FROM "{table}" NOT INDEXED')
    return found


def rebuild(db: sqlite3.Connection, salvaged: Salvaged) -> None:
    """Call it in a transaction. Raises DatabaseError if the file is still damaged afterwards."""
    statements = _tables(db)
    # DROP TABLE would follow a damaged row to pages that are not its own.
    db.execute("PRAGMA writable_schema = ON")
    db.execute("DELETE FROM sqlite_master")
    db.execute("PRAGMA writable_schema = RESET")
    for table, statement in statements.items():
        db.execute(statement)
        verb = "INSERT" if table == "hands" else "INSERT OR IGNORE"
        for cells in salvaged[table]:
            db.execute(f'{verb} INTO "{table}" VALUES ({", ".join("?" * len(cells))})', cells)
    _check(db)


def _hands(db: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    """The index has a second copy of each row's key, so even an unreadable row keeps its place."""
    names = [column[1] for column in db.execute("PRAGMA table_info(hands)")]
    for (_, row), key in zip(tables.each_row(db), _keys(db), strict=True):
        if not row or rows.damaged_cells(row):
            row = (row or {}) | key
        yield tuple(b"" if row.get(name) is None else row[name] for name in names)


def _check(db: sqlite3.Connection) -> None:
    for (verdict,) in db.execute("PRAGMA integrity_check(1000000)").fetchall():
        if not all(map(_HARMLESS.fullmatch, verdict.splitlines())):
            raise sqlite3.DatabaseError(" ".join(verdict.split())[:200])


def _tables(db: sqlite3.Connection) -> dict[str, str]:
    """The statement that made each."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return dict(db.execute(query))


def _keys(db: sqlite3.Connection) -> list[rows.Row]:
    """As the index has them, in the order of their rows."""
    query = f"SELECT {', '.join(rows.KEY)} FROM hands INDEXED BY sqlite_autoindex_hands_1"
    found = db.execute(query + " ORDER BY +rowid")
    return [dict(zip(rows.KEY, key, strict=True)) for key in found]
