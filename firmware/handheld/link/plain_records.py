"""The journal as `get` gives it: only records 1 and 2, because older hosts stop at any other."""

from gincore.native import const
from gincore.plain import without_additions
from gincore.record import serial_of
from handheld.storage.journal import Journal

# Passing over more hands than this in one request would keep the buttons waiting.
_MOST_AT_A_TIME = const(128)


class PlainRecords:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        # No hand from the first of these numbers up to the second can be given.
        self._passed = (0, 0)

    def find(self, serial: int) -> bytes | None:
        """Like `Journal.find`, but passes over hands whose rules those records cannot express.

        None means that it is still looking. Asked again, it goes on from where it stopped.
        """
        first, at = self._passed
        if not first <= serial <= at:
            first = at = serial
        for _ in range(_MOST_AT_A_TIME):
            record = self._journal.find(at)
            try:
                plain = record and without_additions(record)
            except ValueError:
                plain = b""
            if plain or not record:
                return plain
            at = serial_of(record) + 1
            self._passed = (first, at)
        return None
