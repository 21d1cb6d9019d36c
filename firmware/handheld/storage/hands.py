"""Saves the hand in play, and adds ended hands to the journal. No failure here stops play."""

from gincore.hand import Hand
from gincore.native import const
from gincore.record import PLAYING, Record, unpack
from handheld.storage import files, frames
from handheld.storage.journal import Journal
from handheld.storage.notices import Notices

_MOST_WAITING = const(32)


class HandStore:
    """`failing` is true while something that should be in flash is not."""

    def __init__(self) -> None:
        self.notices = Notices()
        self.journal = Journal(self.notices)
        self.failing = False
        self._serial = self.journal.next() - 1
        self._waiting: list[bytes] = []

    def recover(self) -> tuple[Record, Hand] | None:
        """The latest hand, replayed. Call it once, before any other."""
        data = frames.read(files.SAVED)
        saved = _replay(data) if data else None
        if data is not None and not saved:
            # A PC may have seen the lost hand dealt, and its serial number will now be used again.
            self.journal.rename()
            files.set_aside(files.SAVED)
            self.notices.add("Damaged saved match set aside")
        elif not self.journal.last and not (saved and saved[0].serial == 1):
            self.journal.rename()  # The journal's files are gone, so the numbers start again.
        if not saved or saved[0].serial < self.journal.next():
            return _replay(self.journal.last)
        self._serial = saved[0].serial
        if saved[0].state != PLAYING:
            self.save(saved[0])  # The power went before it reached the journal.
        return saved

    def new_serial(self) -> int:
        self._serial += 1
        return self._serial

    def save(self, record: Record) -> None:
        data = record.pack()
        if record.state != PLAYING:
            self._waiting = self._waiting[1 - _MOST_WAITING :] + [data]
        trouble = 0
        try:
            files.write(files.SAVED, frames.frame(data))
        except OSError as error:
            trouble = error.errno or -1
        try:
            self.journal.save_name()
            while self._waiting:
                self.journal.append(self._waiting[0])
                self._waiting.pop(0)
        except OSError as error:
            trouble = error.errno or -1
        if trouble and not self.failing:
            full = trouble == files.ENOSPC
            self.notices.add(f"Flash {'full' if full else 'failing'}: play is not being saved")
        self.failing = trouble != 0


def _replay(data: bytes) -> tuple[Record, Hand] | None:
    try:
        record = unpack(data)
        return record, record.replay()
    except ValueError:
        return None
