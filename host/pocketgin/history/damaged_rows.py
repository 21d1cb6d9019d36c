"""Finds the damaged row that a sound copy belongs in, even if the damage is to the row's key."""

import sqlite3
from collections import defaultdict
from dataclasses import dataclass

from gincore.record import serial_of
from pocketgin.history import rows, tables
from pocketgin.history.entry import Entry, seed_of


@dataclass(frozen=True)
class _Damaged:
    """`device` is empty if that is what was damaged."""

    rowid: int
    device: str
    serials: set[int]


class DamagedRows:
    """A row has its serial number and its seed twice: in cells of their own, and in its record."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._by_seed: dict[object, list[_Damaged]] = defaultdict(list)
        for number, row in tables.each_row(db):
            if row and (entry := rows.entry(row)).bad_cell:
                data = row["record"] if isinstance(row["record"], bytes) else b""
                serials = set(filter(rows.is_count, (row["serial"], serial_of(data))))
                for seed in {row["seed"], seed_of(data)}:
                    self._by_seed[seed].append(_Damaged(number, entry.device, serials))

    def row_of(self, copy: Entry) -> int | None:
        """Its rowid, or None. A row is given only once."""
        same_deal = self._by_seed.get(seed_of(copy.data), [])
        for row in same_deal:
            if row.device in ("", copy.device) and serial_of(copy.data) in row.serials:
                same_deal.remove(row)
                return row.rowid
        return None

    def serials_of(self, device: str) -> list[int]:
        """The numbers of the hands that may be this device's."""
        every = (row for same_deal in self._by_seed.values() for row in same_deal)
        return sorted({n for row in every if row.device in ("", device) for n in row.serials})
