"""A small table of numbers in one frame, so that a power cut leaves all of a change or none."""

import struct

from gincore.native import const
from handheld.storage import files, frames
from handheld.storage.notices import DAMAGED_LEARNING, LEARNING_NOT_SAVED, Notices

_FORMAT = const(1)


class Rows:
    """The file as it now is: its version, a `head`, and rows. The shapes are for `struct`.

    The rows stay packed, since a hundred tuples would take five times the heap.
    """

    def __init__(self, path: str, head_shape: str, row_shape: str, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self._head_shape, self._row_shape = "<B" + head_shape, "<" + row_shape
        self._size, start = struct.calcsize(self._row_shape), struct.calcsize(self._head_shape)
        data = frames.read(path)
        is_sound = data and data[0] == _FORMAT and len(data) % self._size == start % self._size
        if data is not None and not (is_sound and len(data) >= start):
            files.set_aside(path)
            notices.add(DAMAGED_LEARNING)
            data = None
        self.head = list(struct.unpack_from(self._head_shape, data or bytes(start))[1:])
        self._rows = (data or b"")[start:]

    def __len__(self) -> int:
        return len(self._rows) // self._size

    def row(self, place: int) -> tuple[int, ...]:
        return struct.unpack_from(self._row_shape, self._rows, place * self._size)

    def find(self, *start: int) -> int:
        """The place of the last row that starts with these numbers; or else that for a new row."""
        for place in range(len(self) - 1, -1, -1):
            if self.row(place)[: len(start)] == start:
                return place
        return len(self)

    def put(self, place: int, *row: int) -> None:
        """With no numbers, it takes that row out."""
        at, packed = place * self._size, struct.pack(self._row_shape, *row) if row else b""
        self._rows = self._rows[:at] + packed + self._rows[at + self._size :]

    def save(self, most: int = 999) -> None:
        """It keeps only so many rows, the last."""
        self._rows = self._rows[-most * self._size :]
        data = struct.pack(self._head_shape, _FORMAT, *self.head) + self._rows
        try:
            files.write(self._path, frames.frame(data))
        except OSError:
            self._notices.add(LEARNING_NOT_SAVED)
