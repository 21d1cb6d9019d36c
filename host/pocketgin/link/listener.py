"""The events that a follower reports. Subclasses print them."""

from rich.progress import Progress

from pocketgin import console
from pocketgin.history.entry import Entry
from pocketgin.link.client import Deal, Status
from pocketgin.printable import shown


class Listener:
    """Shows nothing but the progress of a long fetch."""

    def __init__(self) -> None:
        self._bar: Progress | None = None

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None

    def fetching(self, done: int, total: int) -> None:
        if not self._bar:
            self._bar = console.progress()
            self._task = self._bar.add_task("Fetching hands")
            self._bar.start()
        self._bar.update(self._task, completed=done, total=total)
        if done == total:
            self.close()

    def note(self, message: str) -> None:
        """A note is not part of the log, so it goes to standard error."""
        self.close()
        console.plain(stderr=True).print(shown(message))

    def connected(self, status: Status) -> None:
        pass

    def lost(self, device: str, hands: int) -> None:
        pass

    def went_back(self, device: str, hands: int) -> None:
        self.note(
            f"The journal of {device} went back: it has lost {console.count(hands, 'hand')} that "
            "this database keeps. Its flash may have been restored from a copy, or damaged."
        )

    def new_journal(self, device: str) -> None:
        self.note(
            f"This {device} has none of the hands that came from it before. Either it has started "
            "afresh, or it is another board with the same id. The database keeps the hands of both."
        )

    def deal(self, device: str, deal: Deal) -> None:
        pass

    def move(self, device: str, seat: int, word: str) -> None:
        pass

    def hand(self, entry: Entry, live: bool) -> None:
        """Called only for a sound hand. It is `live` unless it is part of a long fetch."""
