"""Saves the hand in play, and adds ended hands to the journal. No failure here stops play."""

from gincore.native import const
from gincore.record import ABANDONED, PLAYING, Record, unpack
from handheld.storage import files, frames
from handheld.storage.journal import MOST_FILES, Journal
from handheld.storage.notices import DAMAGED_MATCH, FLASH_FAILING, FLASH_FULL, PLAY_LOST, Notices

DATA = "/data"
_SAVED = "/match"
_MOST_WAITING = const(32)


class HandStore:
    """`failing` is true while something that should be in flash is not.

    Challenges have a store of their own, in another `folder`, so that a match can wait meanwhile.
    """

    def __init__(
        self, notices: Notices | None = None, folder: str = DATA, most_files: int = MOST_FILES
    ) -> None:
        self.notices = notices or Notices()
        self.folder = folder
        self.journal = Journal(self.notices, folder + "/journal", most_files)
        self.failing = False
        self._serial = 0
        self._waiting: list[bytes] = []

    def recover(self) -> Record | None:
        """The latest hand. Call it before any other."""
        data = frames.read(self.folder + _SAVED)
        saved = _read(data) if data else None
        self._serial = self.journal.next() - 1
        if data is not None and not saved:
            # A PC may have seen the lost hand dealt, and its serial number will now be used again.
            self.journal.rename()
            files.set_aside(self.folder + _SAVED)
            self.notices.add(DAMAGED_MATCH)
        elif self._went_back(saved):
            self.journal.rename()
            self.notices.add(PLAY_LOST)
        elif not self.journal.last and not (saved and saved.serial == 1):
            self.journal.rename()  # The journal's files are gone, so the numbers start again.
        if not saved or saved.serial < self.journal.next():
            return _read(self.journal.last)
        self._serial = saved.serial
        if saved.state != PLAYING:
            self.save(saved)  # The power went before it reached the journal.
        return saved

    def _went_back(self, saved: Record | None) -> bool:
        """littlefs meets damage in a folder by going back to an older copy of it, in silence.

        The saved hand and the journal are in different folders, so they then disagree.
        """
        if not saved:
            return self.journal.is_named and not self.journal.last
        ahead = saved.serial - self.journal.next()
        return ahead > 0 or ahead < (0 if saved.state == PLAYING else -1)

    def new_serial(self) -> int:
        self._serial += 1
        return self._serial

    def save(self, record: Record) -> None:
        data = record.pack()
        if record.state != PLAYING:
            self._waiting = self._waiting[1 - _MOST_WAITING :] + [data]
        trouble = 0
        try:
            files.write(self.folder + _SAVED, frames.frame(data))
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
            self.notices.add(FLASH_FULL if full else FLASH_FAILING)
        self.failing = trouble != 0


def give_up_the_saved_match() -> None:
    """For safe mode, where the game cannot run. The next start puts its hand in the journal."""
    try:
        record = _read(frames.read(DATA + _SAVED) or b"")
    except Exception:  # Reading it may be the very thing that keeps failing.
        files.write(DATA + _SAVED, b"!", "ab")  # The next start sets it aside as damaged.
        return
    if record and record.state == PLAYING:
        record.state = ABANDONED
        files.write(DATA + _SAVED, frames.frame(record.pack()))


def _read(data: bytes) -> Record | None:
    try:
        record = unpack(data)
        record.replay()
        return record
    except ValueError:
        return None
