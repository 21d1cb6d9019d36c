"""The rating and points lost in each of the latest matches, and each kind of mistake's cost."""

from gincore.losses import Losses
from gincore.native import const
from handheld.storage.notices import Notices
from handheld.storage.rows import Rows

_MOST_MATCHES = const(40)
_JOURNALS = const(2)
_FADING = const(32)  # Each hand takes this part off what the earlier ones cost.


class Progress:
    """The file as it was when this was made. Keep it for one job only.

    Its head is the next hand to count in each journal, and then the kinds' costs.
    """

    def __init__(self, notices: Notices) -> None:
        self._rows = Rows("/data/progress", "II16I", "BIHII", notices)
        self.next = self._rows.head[:_JOURNALS]

    def add(
        self,
        hand: tuple[int, int, int],
        rating: int,
        lost: Losses,
        mistakes: list[tuple[int, int]],
    ) -> None:
        """`hand` is its journal, its serial number and its number in its match.

        Each mistake is its kind, and its cost in tenths of a point.
        """
        (journal, serial, number), rows, head = hand, self._rows, self._rows.head
        head[journal] = serial + 1
        if lost.decisions:
            head[_JOURNALS:] = [cost * (_FADING - 1) // _FADING for cost in head[_JOURNALS:]]
            for kind, cost in mistakes:
                head[_JOURNALS + kind] += 10 * cost
        first = serial - number + 1
        place = rows.find(journal, first) if number > 1 else len(rows)
        tenths, shares = rows.row(place)[3:] if place < len(rows) else (0, 0)
        if shares or lost.decisions:
            rows.put(place, journal, first, rating, tenths + lost.tenths, shares + lost.shares)
        rows.save(_MOST_MATCHES)

    def matches(self) -> tuple[list[int], list[int]]:
        """From the earliest: the rating after each, and its tenths of a point lost a hand."""
        ratings, lost, losses = [], [], Losses()
        for place in range(len(self._rows)):
            _, _, rating, losses.tenths, losses.shares = self._rows.row(place)
            ratings.append(rating)
            lost.append(losses.a_hand())
        return ratings, lost

    def costliest_kind(self) -> int:
        """Its place in course.MISTAKES, or -1."""
        costs = self._rows.head[_JOURNALS:]
        return costs.index(max(costs)) if max(costs) else -1
