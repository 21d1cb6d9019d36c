"""Lifetime figures. They outlast the journal, and are counted from it, each hand once."""

import struct

from gincore.native import const
from gincore.record import unpack
from gincore.tally import COUNTS, GROUPS, count, group
from handheld.storage import files, frames
from handheld.storage.hands import HandStore

_PATH = "/data/figures"
_FORMAT = const(2)
# Format 1 held twelve counts for each of the first five groups, with no names.
_GROUPS_1 = const(5)
_COUNTS_1 = const(12)


class Figures:
    """Groups and counts that this version does not know are kept, for the version that does."""

    def __init__(self, store: HandStore) -> None:
        self._journal = store.journal
        self._next = 1  # The serial number of the next hand to count.
        self._groups: dict[str, list[int]] = {}
        data = frames.read(_PATH)
        if data is not None:
            try:
                self._next, self._groups = _unpack(data)
            except ValueError:
                files.set_aside(_PATH)
                store.notices.add("Damaged figures set aside")
        if self._next > self._journal.next():
            # The journal's newest hands were lost, so their numbers will come again.
            self._next = self._journal.next()
            self._save()

    def of(self, name: str) -> dict[str, int]:
        """The counts of one of GROUPS."""
        return dict(zip(COUNTS, self._groups.get(name, []) + [0] * len(COUNTS)))

    def behind(self) -> int:
        """How many hands have yet to be counted."""
        return self._journal.next() - max(self._next, self._journal.first())

    def catch_up(self, hands: int) -> None:
        """Counts up to this many hands."""
        before = self._next
        while hands and self.behind() > 0:
            hands -= 1
            try:
                self._count_next()
            except ValueError:
                pass  # A later version wrote that hand.
            self._next += 1
        if self._next != before:
            self._save()

    def _count_next(self) -> None:
        record = unpack(self._journal.find(self._next))
        self._next = record.serial
        place = group(record)
        if place >= 0:
            counts = self.of(GROUPS[place])
            count(counts, record, record.replay().end)
            stored = self._groups.setdefault(GROUPS[place], [])
            stored[: len(COUNTS)] = [counts[name] for name in COUNTS]

    def _save(self) -> None:
        data = struct.pack("<BI", _FORMAT, self._next)
        for name in sorted(self._groups):
            title, counts = name.encode(), self._groups[name]
            data += bytes((len(title), len(counts))) + title
            data += struct.pack(f"<{len(counts)}I", *counts)
        try:
            files.write(_PATH, frames.frame(data))
        except OSError:
            pass  # The hands will be counted again once the flash works.


def _unpack(data: bytes) -> tuple[int, dict[str, list[int]]]:
    """The next serial number to count, and the counts by group. Raises ValueError."""
    groups = {}
    at = 5
    if data[:1] == b"\x01":
        for name in GROUPS[:_GROUPS_1]:
            groups[name] = _numbers(data, at, _COUNTS_1)
            at += 4 * _COUNTS_1
    elif data[:1] == bytes((_FORMAT,)):
        while at + 2 <= len(data):
            start = at + 2 + data[at]
            groups[data[at + 2 : start].decode()] = _numbers(data, start, data[at + 1])
            at = start + 4 * data[at + 1]
    if at != len(data) or not 1 <= data[0] <= _FORMAT:
        raise ValueError("damaged figures")
    return _numbers(data, 1, 1)[0], groups


def _numbers(data: bytes, at: int, size: int) -> list[int]:
    if at + 4 * size > len(data):
        raise ValueError("damaged figures")
    return list(struct.unpack_from(f"<{size}I", data, at))
