"""The grades of the stored hands. Each is made once, and kept in the database."""

import sys
import time
from functools import cached_property
from pathlib import Path
from typing import Any

from gincore.record import unpack
from pocketgin import compiled, console
from pocketgin.analysis import grading
from pocketgin.analysis.coaching import Costed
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

    def costs(self, hands: list[Stored], most_to_grade: int) -> list[Costed]:
        """Of the latest hands, as far back as it can go by grading so many. It stores nothing."""
        found = [self._stored_costs(hand) for hand in hands]
        lacking = [place for place, costs in enumerate(found) if costs is None]
        first = lacking[-most_to_grade - 1] + 1 if len(lacking) > most_to_grade else 0
        lacking = lacking[-most_to_grade:]
        made = compiled.mapped(_costs, [hands[at].entry.data for at in lacking], False, _MANY)
        for place, costs in zip(console.tracked(lacking, "Grading"), made, strict=True):
            found[place] = costs
        return [(hand, costs or {}) for hand, costs in zip(hands, found, strict=True)][first:]

    def fill(self, hands: list[Stored]) -> None:
        """Grades those that lack it, newest first."""
        jobs = [hand.entry.data for hand in reversed(hands) if not self.find(hand)]
        is_compiled = compiled.is_worth_it(len(jobs))
        least = _MANY_COMPILED if is_compiled else _MANY
        made = compiled.mapped(_grade, jobs, is_compiled, least)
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

    @cached_property
    def _of_format_1(self) -> dict[bytes, Any]:
        return grades.read(self._path, grading.version(1))

    def _stored_costs(self, hand: Stored) -> dict[int, int] | None:
        if grade := self.find(hand):
            return grade.costs()
        older = self._of_format_1.get(grades.key_of(hand.entry.data))
        return grading.costs_in_format_1(older) if older else None

    def _keep(self, fresh: dict[bytes, Grade]) -> None:
        if fresh and self._may_write:
            self._may_write = grades.keep(self._path, grading.version(), fresh)
        if fresh and not self._may_write and not self._has_warned:
            self._has_warned = True
            why = "the database cannot be written to, so these hands will be graded again next time"
            print(f"Note: {why}.", file=sys.stderr)


def _grade(data: bytes) -> Grade:
    return grading.grade(unpack(data))


def _costs(data: bytes) -> dict[int, int]:
    return grading.costs(unpack(data))
