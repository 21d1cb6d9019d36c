"""A row of the table `hands`, and the checksum that shows its damage.

See docs/reference/formats.md.

SQLite lets any cell hold any type, so nothing that is read here is trusted.
"""

import re
import struct
from typing import Any
from zlib import crc32

from gincore.deal import SEED_SIZE
from gincore.record import serial_of
from pocketgin.history.entry import DEVICE, ORIGINS, UNKNOWN, Entry, moment_of, seed_of

Row = dict[str, Any]  # Its cells, by name. One from an older database has no `checksum`.

KEY = ("device", "serial", "seed")
CHECKED = ("device", "record", "commitment", "witnessed", "logged", "serial", "seed", "origin")
CELLS = (*CHECKED, "checksum")
# Each cell has a CRC of its own, so that damage to one does not put the others in doubt.
_CRCS = struct.Struct(f"<{len(CHECKED)}I")
_MOST_SERIAL = 0xFFFFFFFF
_FEW_VALUES = {"witnessed": (0, 1), "origin": ORIGINS}


def of(hand: Entry) -> Row:
    told = (hand.device, hand.data, hand.commitment, int(hand.witnessed), hand.logged)
    cells = (*told, serial_of(hand.data), seed_of(hand.data), hand.origin)
    row = dict(zip(CHECKED, cells, strict=True))
    return row | {"checksum": checksum(row)}


def checksum(row: Row) -> bytes:
    return _CRCS.pack(*(_crc(row[name]) for name in CHECKED))


def entry(row: Row | None) -> Entry:
    """A damaged cell is named, and its value left out. None is a row that SQLite cannot read."""
    if row is None:
        return Entry("", b"", b"", False, "", UNKNOWN, "its row is damaged, and cannot be read")
    bad = damaged_cells(row)
    why = f"its '{bad[0]}' cell is damaged" if bad else ""
    if not bad and (row["serial"], row["seed"]) != (
        serial_of(row["record"]),
        seed_of(row["record"]),
    ):
        why = "its record is damaged: it lacks the number or the seed that it is filed under"
    sound = {name: cell for name, cell in row.items() if name not in bad} if bad else row
    return Entry(
        sound.get("device", ""),
        sound.get("record", b""),
        sound.get("commitment", b""),
        sound.get("witnessed") == 1,
        sound.get("logged", ""),
        sound.get("origin", UNKNOWN),
        why,
        sound.get("serial", 0),
    )


def damaged_cells(row: Row) -> list[str]:
    has_form = {
        "device": isinstance(row["device"], str) and bool(re.match(DEVICE, row["device"])),
        "record": isinstance(row["record"], bytes),
        "commitment": is_digest(row["commitment"]),
        "witnessed": is_flag(row["witnessed"]),
        "logged": _is_time(row["logged"]),
        "serial": is_count(row["serial"]),
        "seed": is_digest(row["seed"]),
        "origin": row["origin"] in ORIGINS,
    }
    crcs = _crcs(row)
    bad = [
        name for name in CHECKED if not has_form[name] or (crcs and crcs[name] != _crc(row[name]))
    ]
    return bad + ["checksum"] * ("checksum" in row and not crcs)


def restored(row: Row, copy: Entry) -> Entry | None:
    """A damaged row just as it was stored, if the copy has the values that its CRCs ask for.

    So a hand that was fetched and witnessed is still so after a file has mended it.
    """
    theirs = of(copy)
    found: Row = {"logged": copy.logged}  # A device knows no date, so it cannot give that back.
    for name, crc in _crcs(row).items():
        for cell in (row[name], theirs[name], *_FEW_VALUES.get(name, ())):
            if (_crc(cell) ^ crc).bit_count() <= 1:  # The flipped bit may be in the CRC itself.
                found[name] = cell
    return entry(found) if len(found) == len(CHECKED) else None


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


def _crc(cell: object) -> int:
    return crc32(cell if isinstance(cell, bytes) else str(cell).encode())


def _crcs(row: Row) -> dict[str, int]:
    """Empty if the row has no checksum, or has a malformed one."""
    stored = row.get("checksum")
    if not isinstance(stored, bytes) or len(stored) != _CRCS.size:
        return {}
    return dict(zip(CHECKED, _CRCS.unpack(stored), strict=True))
