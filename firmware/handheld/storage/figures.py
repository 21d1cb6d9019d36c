"""Lifetime figures and the rating. They outlast the journal, and count each of its hands once."""

import struct

from gincore.native import const
from gincore.rating import Rating
from gincore.record import Record, serial_of, unpack
from gincore.tally import COUNTS, GROUPS, count, group
from handheld.storage import files, frames
from handheld.storage.hands import HandStore
from handheld.storage.notices import DAMAGED_FIGURES, PLAY_LOST

_PATH = "/data/figures"
_FORMAT = const(2)
# Format 1 held twelve counts for each of the first five groups, with no names.
_GROUPS_1 = const(5)
_COUNTS_1 = const(12)
# This group holds the next serial number to rate, and then these fields of the Rating.
_RATING = "rating"
_RATING_FIELDS = ("points", "before", "matches", "awaited", "level", "wins", "losses", "was_rated")
_HANDS_A_SAVE = const(16)  # While it is far behind. A cut only means counting those again.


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
                store.notices.add(DAMAGED_FIGURES)
        # Figures from before there was a rating have none, so the journal is rated from its start.
        self.rating = Rating()
        stored = self._groups.get(_RATING) or [1]
        self._next_rated = stored[0]
        for name, value in zip(_RATING_FIELDS, stored[1:]):
            setattr(self.rating, name, value)
        end = self._journal.next()
        if max(self._next, self._next_rated) > end:
            # The journal's newest hands were lost, so their numbers will come again.
            if end > 1:  # The loss of a whole journal was told of at the start.
                store.notices.add(PLAY_LOST)
            self._next, self._next_rated = min(self._next, end), min(self._next_rated, end)
            self._save()

    def of(self, name: str) -> dict[str, int]:
        """The counts of one of GROUPS."""
        return dict(zip(COUNTS, self._groups.get(name, []) + [0] * len(COUNTS)))

    def behind(self) -> int:
        """How many hands have yet to be counted."""
        return self._journal.next() - max(min(self._next, self._next_rated), self._journal.first())

    def step(self) -> bool:
        """Counts the next hand. Returns False if there is none."""
        if self.behind() <= 0:
            return False
        serial = self._journal.next() - self.behind()
        try:
            data = self._journal.find(serial)
            serial = max(serial, serial_of(data))
            record = unpack(data)
            if serial >= self._next_rated:
                self.rating.add(record)
            if serial >= self._next:
                self._count(record)
        except ValueError:
            pass  # A later version wrote that hand.
        self._next = max(self._next, serial + 1)
        self._next_rated = max(self._next_rated, serial + 1)
        if self.behind() % _HANDS_A_SAVE == 0:
            self._save()
        return True

    def _count(self, record: Record) -> None:
        place = group(record)
        if place >= 0:
            counts = self.of(GROUPS[place])
            count(counts, record, record.replay().end)
            stored = self._groups.setdefault(GROUPS[place], [])
            stored[: len(COUNTS)] = [counts[name] for name in COUNTS]

    def _save(self) -> None:
        rating = [self._next_rated] + [int(getattr(self.rating, name)) for name in _RATING_FIELDS]
        self._groups.setdefault(_RATING, [])[: len(rating)] = rating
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
