"""Grades the stored hands while `log` has nothing else to do."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gincore import coach, robots
from gincore.record import unpack
from pocketgin.analysis import grading
from pocketgin.history import grades
from pocketgin.history.database import Database
from pocketgin.history.entry import replayed

_IDLE = "idle"


class IdleGrader:
    """Grades a step at a time, newest hand first, so that `log` never keeps a device waiting.

    It does without the compiled robots, which can take half a minute to get ready.
    """

    def __init__(self, path: Path, hands: Database) -> None:
        self._path = path
        self._hands = hands
        self._work = self._grade_for_ever()

    def spend(self, seconds: float) -> None:
        """Takes about this long, whether or not there is work."""
        end = time.monotonic() + seconds
        while time.monotonic() < end and next(self._work, _IDLE) != _IDLE:
            pass
        time.sleep(max(end - time.monotonic(), 0))

    def _grade_for_ever(self) -> Iterator[str | None]:
        """Pauses between steps, and yields _IDLE when no hand is waiting."""
        if not robots.ready(coach.LEVEL):
            return
        version, last_row, waiting = grading.version(), 0, []
        done = set(grades.read(self._path, version))
        while True:
            rows = self._hands.records_after(last_row)
            last_row = rows[-1][0] if rows else last_row
            records = (data for _, data in rows if isinstance(data, bytes))
            waiting += [data for data in records if grades.key_of(data) not in done]
            if waiting:
                with suppress(ValueError):  # `verify` tells of a damaged hand.
                    yield from self._grade(waiting.pop(), version)
            yield None if waiting else _IDLE

    def _grade(self, data: bytes, version: str) -> Iterator[None]:
        record = unpack(data)
        replayed(record)
        grade = yield from grading.in_steps(record)
        grades.keep(self._path, version, {grades.key_of(data): grade})
