"""The player's clear mistakes, each of which comes back until it is learned.

There is no clock, so time is counted in hands played and drills answered.
"""

from collections import namedtuple

from gincore.native import const
from handheld.storage.notices import Notices
from handheld.storage.rows import Rows

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    Keys = Sequence[tuple[int, ...]]

# Which journal has its hand, that hand's serial number, and the move's number; the first byte of
# the hand's seed; its place in course.MISTAKES; its successes in a row, or MISSED; and when
# it is due.
Drill = namedtuple("Drill", "journal serial move seed kind successes due")

MISSED = const(-1)
_MOST = const(120)
_AFTER_A_MISS = const(2)
_AFTER_SUCCESSES = const((12, 40))  # The third in a row means that it is learned.
_ANSWERED = const(0)
_LEARNED = const(1)


class Drills:
    """The file as it was when this was made, after so many `hands`. Keep it for one job only."""

    def __init__(self, notices: Notices, hands: int) -> None:
        self._rows = Rows("/data/drills", "II", "BIBBBbI", notices)
        self._now = hands + self._rows.head[_ANSWERED]
        self.kept, self.learned = len(self._rows), self._rows.head[_LEARNED]

    def add(self, journal: int, serial: int, seed: int, mistakes: list[tuple[int, int]]) -> None:
        """Each is a move's number and its kind. Adding the same ones again changes nothing."""
        rows = self._rows
        for move, kind in mistakes:
            place = rows.find(journal, serial, move, seed)
            rows.put(place, journal, serial, move, seed, kind, 0, self._now)
        rows.save(_MOST)

    def due(self) -> int:
        return sum([self._wait(self._rows.row(place)) <= 0 for place in range(self.kept)])

    def next(self, kind: int = -1, may_be_early: bool = False, done: "Keys" = ()) -> Drill | None:
        """Of one kind, or any. A miss comes first once it is due, and the newest of the others.

        It leaves out those whose first four fields are among the `done`.
        """
        found, least = None, (3 + may_be_early, 0)
        for place in range(self.kept - 1, -1, -1):
            row = self._rows.row(place)
            wait, is_missed = self._wait(row), row[5] == MISSED
            turn = (2 if is_missed else 3, wait) if wait > 0 else (int(not is_missed), 0)
            if turn < least and kind in (-1, row[4]) and row[:4] not in done:
                found, least = row, turn
        return Drill(*found) if found else None

    def answer(self, drill: Drill, is_right: bool) -> bool:
        """Returns whether it is now learned. A success before it is due leaves it where it was."""
        rows, successes, due = self._rows, drill.successes, drill.due
        rows.head[_ANSWERED] += 1
        if not is_right:
            successes, due = MISSED, self._now + 1 + _AFTER_A_MISS
        elif successes == len(_AFTER_SUCCESSES) and self._wait(drill) <= 0:
            rows.head[_LEARNED] += 1
            self.forget(drill)
            return True
        elif successes == MISSED or self._wait(drill) <= 0:
            successes = max(successes, 0) + 1
            due = self._now + 1 + _AFTER_SUCCESSES[successes - 1]
        rows.put(rows.find(*drill[:4]), *(drill[:5] + (successes, due)))
        rows.save()
        return False

    def forget(self, drill: Drill) -> None:
        self._rows.put(self._rows.find(*drill[:4]))
        self._rows.save()

    def _wait(self, row: tuple[int, ...]) -> int:
        """If hands were lost, time has gone back. A drill that seems too far off is then due."""
        wait = row[6] - self._now
        return 0 if wait > _AFTER_SUCCESSES[-1] else wait
