"""How far the player has got: the first hand, the puzzles, and the terms that they have met."""

from gincore import course
from gincore.native import const
from handheld.storage.notices import Notices
from handheld.storage.rows import Rows

_LESSON = const(0)
_TERMS = const(1)
_ALL_TERMS = const(0xFFFF)


class Coursework:
    """A row is a chapter, and then a bit for each of its puzzles: those tried, and those solved."""

    def __init__(self, notices: Notices) -> None:
        self._rows = Rows("/data/course", "BH", "BII", notices)

    def has_had_the_lesson(self) -> bool:
        return self._rows.head[_LESSON] > 0

    def finish_the_lesson(self) -> None:
        self._rows.head[:] = [1, _ALL_TERMS]
        self._rows.save()

    def known_terms(self) -> int:
        return self._rows.head[_TERMS]

    def meet_term(self, place: int) -> None:
        self._rows.head[_TERMS] |= 1 << place
        self._rows.save()

    def is_begun(self, chapter: int) -> bool:
        return self._marks(chapter)[0] > 0

    def solved(self, chapter: int) -> int:
        return bin(self._marks(chapter)[1]).count("1")

    def unfinished(self) -> list[int]:
        """The chapters that have a puzzle to solve."""
        return [n for n in range(len(course.CHAPTERS)) if self.solved(n) < course.count(n)]

    def next_puzzle(self, chapter: int, after: int = -1) -> int:
        """The first that is untried; or else the next that was missed; or else -1."""
        count, (tried, solved) = course.count(chapter), self._marks(chapter)
        untried = [place for place in range(count) if not tried >> place & 1]
        in_turn = [(after + 1 + step) % count for step in range(count)]
        return (untried + [place for place in in_turn if not solved >> place & 1] + [-1])[0]

    def answer(self, chapter: int, place: int, is_right: bool) -> None:
        rows, (tried, solved) = self._rows, self._marks(chapter)
        rows.put(rows.find(chapter), chapter, tried | 1 << place, solved | is_right << place)
        rows.save()

    def _marks(self, chapter: int) -> tuple[int, ...]:
        place = self._rows.find(chapter)
        return self._rows.row(place)[1:] if place < len(self._rows) else (0, 0)
