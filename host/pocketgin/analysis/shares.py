"""The shares that luck and play had in the results against the robot, over many hands."""

from collections.abc import Sequence
from typing import NamedTuple

from pocketgin import intervals
from pocketgin.analysis.luck import Split


class Part(NamedTuple):
    """In points a hand, for the person. `margin` is its 95% margin in words, if it has one."""

    title: str
    tenths: int
    margin: str


_TITLES = (
    "Luck of the deal",
    "Luck of the draws",
    "Your mistakes",
    "The robot's mistakes",
    "Not explained",
    "Your result",
)


class Shares:
    def __init__(self, splits: Sequence[Split]) -> None:
        self._splits = splits
        self.hands = len(splits)

    def cards(self) -> list[float]:
        return [split.deal + split.draws for split in self._splits]

    def play(self) -> list[float]:
        return [split.own_mistakes + split.robot_mistakes for split in self._splits]

    def parts(self) -> list[Part]:
        """Those of a `Split`, and then the result. They add up to it even after rounding."""
        if not self.hands:
            return []
        columns = [*zip(*self._splits, strict=True), tuple(map(sum, self._splits))]
        *explained, _, result = map(_mean_in_tenths, columns)
        tenths = [*explained, result - sum(explained), result]
        return list(map(Part, _TITLES, tenths, map(intervals.margin_words, columns)))


def _mean_in_tenths(values: Sequence[float]) -> int:
    """A half is rounded away from zero, so that mistakes come out as they do in points lost."""
    total = round(10 * sum(values))
    size = (2 * abs(total) + len(values)) // (2 * len(values))
    return size if total >= 0 else -size
