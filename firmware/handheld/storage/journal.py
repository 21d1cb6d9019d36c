"""Every hand that has ended, in files of 128 serial numbers each."""

import os

from gincore.native import const
from gincore.record import serial_of
from handheld.storage import files, frames
from handheld.storage.notices import DAMAGED_JOURNAL, HANDS_DROPPED, Notices

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

PER_FILE = const(128)
MOST_FILES = const(41)  # Forty full ones hold 5,120 hands.
_CHECKED_A_STEP = const(16)
_NAME = "-name"
_SCRATCH = "-mended"


class Journal:
    """Its `name` changes whenever serial numbers might repeat, so that a host starts again."""

    def __init__(self, notices: Notices, folder: str, most_files: int) -> None:
        self._notices, self._folder, self._most_files = notices, folder, most_files
        self._mended: list[int] = []
        self._reader: Generator[bytes, None, None] | None = None
        self._asked = 0
        self._found = b""
        self._was_read = False
        self.last = b""
        self._files = sorted(int(name) for name in files.names_in(folder) if name.isdigit())
        for number in reversed(self._files):
            self.last = self._last_in(number)
            if self.last:
                break
        name = frames.read(self._folder + _NAME)
        if name == b"":
            files.set_aside(self._folder + _NAME)
            notices.add(DAMAGED_JOURNAL)
        self.is_named = bool(name)
        self._name = name
        self._checker = self._records(self._files[-1]) if self._files else None
        if self._mended:
            self.rename()

    def check_step(self) -> bool:
        """Looks a little further for damage in the newest file. Returns False once that is done.

        Starting up reads only that file's last record.
        """
        if not self._checker:
            return False
        for _ in range(_CHECKED_A_STEP):
            if not next(self._checker, None):
                self._checker = None
                break
        return True

    def name(self) -> str:
        self._name = self._name or os.urandom(4)
        return self._name.hex()

    def rename(self) -> None:
        """Call this when a serial number that a host may have seen could be used again."""
        if self.is_named:
            self.is_named = False
            self._name = os.urandom(4)
            try:
                os.remove(self._folder + _NAME)
            except OSError:
                pass

    def save_name(self) -> None:
        if not self.is_named:
            files.write(self._folder + _NAME, frames.frame(bytes.fromhex(self.name())))
            self.is_named = True

    def first(self) -> int:
        """No record has a lower serial number."""
        return max(self._files[0] * PER_FILE, 1) if self._files else 1

    def next(self) -> int:
        return serial_of(self.last) + 1 if self.last else 1

    def append(self, record: bytes) -> None:
        """Raises OSError if the flash will not take it, even without the oldest file."""
        while self.check_step():  # No reader may have the file open while it is written.
            pass
        self._stop_reading()
        self.save_name()
        number = serial_of(record) // PER_FILE
        if number not in self._files:
            self._files.append(number)
            self._files.sort()
        while len(self._files) > self._most_files:
            self._drop_oldest()
        try:
            files.write(self._path(number), frames.frame(record), "ab")
        except OSError as error:
            if error.errno != files.ENOSPC or self._files[0] == number:
                raise
            self._drop_oldest()
            self._notices.add(HANDS_DROPPED)
            files.write(self._path(number), frames.frame(record), "ab")
        self.last = record

    def find(self, serial: int) -> bytes:
        """The first record numbered `serial` or more, or nothing. It is quickest in order."""
        self._was_read = True
        if serial >= self.next():
            return b""
        if serial == self.next() - 1:
            return self.last
        if not self._reader or not self._asked <= serial <= serial_of(self._found) + PER_FILE:
            self._stop_reading()
            self._reader = self._onward(serial // PER_FILE)
        self._asked = serial
        if serial_of(self._found) < serial:
            for self._found in self._reader:  # noqa: B020
                if serial_of(self._found) >= serial:
                    break
            else:
                self._stop_reading()
        return self._found

    def rest(self) -> None:
        """Call this now and then. It closes the open file if nobody has read since last time."""
        if not self._was_read:
            self._stop_reading()
        self._was_read = False

    def _last_in(self, number: int) -> bytes:
        last = frames.last(self._path(number))
        if not last or serial_of(last) // PER_FILE != number:
            last = b""
            for record in self._records(number):
                last = record
        return last

    def _stop_reading(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None
        self._found = b""

    def _drop_oldest(self) -> None:
        try:
            os.remove(self._path(self._files[0]))
        except OSError as error:
            if error.errno != files.ENOENT:
                raise
        self._files.pop(0)

    def _onward(self, first: int) -> "Generator[bytes, None, None]":
        for number in self._files:
            if number >= first:
                yield from self._records(number)

    def _records(self, number: int) -> "Generator[bytes, None, None]":
        damaged = False
        reader = frames.each(self._path(number))
        try:
            for record in reader:
                if record and serial_of(record) // PER_FILE == number:
                    yield record
                else:
                    damaged = True
        finally:
            reader.close()  # The garbage collector must never be the one to close a littlefs file.
        if damaged and number not in self._mended:
            self._mended.append(number)
            self._notices.add(DAMAGED_JOURNAL)
            try:
                self._mend(number)
            except OSError:
                pass  # Readers step over the damage anyway.

    def _mend(self, number: int) -> None:
        """Keeps a copy of the file, then replaces it in one step by its whole records."""
        path = self._path(number)
        with open(self._folder + _SCRATCH, "wb") as mended:
            for record in self._records(number):
                mended.write(frames.frame(record))
        with open(files.aside(path), "wb") as copy:
            try:
                with open(path, "rb") as damaged:
                    while copy.write(damaged.read(256)):
                        pass
            except OSError:
                pass  # It holds as much as could be read.
        os.rename(self._folder + _SCRATCH, path)

    def _path(self, number: int) -> str:
        return f"{self._folder}/{number}"
