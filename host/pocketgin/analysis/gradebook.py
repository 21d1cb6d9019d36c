"""The grades of the stored hands. Each is made once, and kept in the database."""

import sys
import time
from pathlib import Path

from gincore.record import unpack
from pocketgin import compiled, console
from pocketgin.analysis import grading
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Stored
from pocketgin.history import grades

# With this many hands to grade it is worth using every core.
_MANY, _MANY_COMPILED = 20, 600
_KEEP_EVERY_S = 5


class Gradebook:
    def __init__(self, path: Path, may_write: bool) -> None:
        grading.require()
        self._path = path
        self._may_write = may_write
        self._has_warned = False
        stored = grades.read(path, grading.version())
        self._grades = {key: Grade.from_lists(lists) for key, lists in stored.items()}

    def find(self, hand: Stored) -> Grade | None:
        return self._grades.get(grades.key_of(hand.entry.data))

    def fill(self, hands: list[Stored], shown: list[Stored]) -> None:
        """Grades those that lack it, newest first. The `shown` need the robot's reasons too."""
        jobs = {
            hand.entry.data: (hand.entry.data, True, self.find(hand))
            for hand in shown
            if not self._is_explained(hand)
        }
        for hand in reversed(hands):
            if not self.find(hand):
                jobs.setdefault(hand.entry.data, (hand.entry.data, False, None))
        is_compiled = compiled.is_worth_it(len(jobs))
        least = _MANY_COMPILED if is_compiled else _MANY
        made = compiled.mapped(_grade, list(jobs.values()), is_compiled, least)
        fresh, kept_at = {}, time.monotonic()
        try:
            for data, grade in zip(console.tracked(jobs, "Grading"), made, strict=True):
                key = grades.key_of(data)
                fresh[key] = self._grades[key] = grade
                if time.monotonic() - kept_at > _KEEP_EVERY_S:
                    self._keep(fresh)
                    fresh, kept_at = {}, time.monotonic()
        finally:
            self._keep(fresh)

    def _is_explained(self, hand: Stored) -> bool:
        grade = self.find(hand)
        return bool(grade and grade.reasons)

    def _keep(self, fresh: dict[bytes, Grade]) -> None:
        if fresh and self._may_write:
            self._may_write = grades.keep(self._path, grading.version(), fresh)
        if fresh and not self._may_write and not self._has_warned:
            self._has_warned = True
            why = "the database cannot be written to, so these hands will be graded again next time"
            print(f"Note: {why}.", file=sys.stderr)


def _grade(job: tuple[bytes, bool, Grade | None]) -> Grade:
    data, with_reasons, earlier = job
    record = unpack(data)
    return grading.add_reasons(record, earlier) if earlier else grading.grade(record, with_reasons)
