"""Grades each of a person's decisions once, as the match goes, so that a review is ready at once.

Those of the match's ended hands are kept in flash too, in the format of docs/reference/formats.md.
"""

import struct

from gincore import coach, course, robots
from gincore.history import DOWN, KNOCK, PASS, UP, Move, is_knock
from gincore.losses import Losses
from gincore.native import const
from gincore.record import ABANDONED, FINISHED, PLAYING, Record
from handheld.game.play import Game
from handheld.game.sheet import hand_to_study
from handheld.storage import files, frames

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.steps import Steps

_FILE = "/grades"
_FORMAT = const(3)
_KEY = "<BBI4s"  # The format, the coach's version, and the hand's serial number and seed's start.
_KEY_BYTES = const(10)
_COST = "<BBHb"


class HandGrades:
    """`graded` counts the record's moves that have been looked at.

    For each move that cost anything, `costs` has by its number: what it cost, the better move, and
    the place of its kind in course.MISTAKES, or -1 if there is nothing to learn from it.
    """

    def __init__(self, record: Record, stored: bytes | None) -> None:
        self.record = record
        self.costs: dict[int, tuple[int, Move, int]] = {}
        self.graded = 0
        self.steps = self._grading()
        if stored is not None:
            self.graded = len(record.moves)
            for at in range(0, len(stored), struct.calcsize(_COST)):
                number, better, cost, kind = struct.unpack_from(_COST, stored, at)
                self.costs[number] = (cost, better, kind)

    def is_behind(self) -> bool:
        return self.graded < len(self.record.moves)

    def tenths(self) -> dict[int, int]:
        """As `Losses.add` takes them."""
        return {number: self.costs[number][0] for number in self.costs}

    def mistakes(self) -> list[list[int]]:
        """Those with a lesson, in order. Each is the numbers of its moves, the costliest first.

        A player who misses the same better move again has repeated a mistake.
        """
        found: dict[tuple[int, Move], list[int]] = {}
        for number in sorted(self.costs):
            _, better, kind = self.costs[number]
            if kind >= 0:
                same = KNOCK if is_knock(better) else DOWN if better == PASS else better
                found.setdefault((self.seat_of(number), same), []).append(number)
        return [sorted(each, key=lambda n: -self.costs[n][0]) for each in sorted(found.values())]

    def seat_of(self, number: int) -> int:
        """Who made that move. Every move but a take ends a turn."""
        turns = sum([move not in (UP, DOWN) for move in self.record.moves[:number]])
        return (1 + self.record.match.dealer + turns) % 2

    def pack(self) -> bytes:
        costs = sorted(self.costs.items())
        return b"".join(
            [struct.pack(_COST, n, move, cost, kind) for n, (cost, move, kind) in costs]
        )

    def _grading(self) -> "Steps[None]":
        """Take a step only while it `is_behind`: the record of a hand in play goes on growing."""
        record = self.record
        hand = record.replay(0)
        while True:
            if coach.is_own_choice(record, hand):
                yield
                remark = yield from coach.remarking(record, hand)
                cost, better, kind = remark.cost, remark.better, -1
                if remark.is_mistake():
                    yield
                    why = yield from coach.reasoning(record.view(hand), better, remark.chosen, cost)
                    kind = course.place_of_kind(why.kind)
                if cost:
                    self.costs[remark.number] = (cost, better, kind)
            hand.play(record.moves[self.graded])
            self.graded += 1
            yield


class Grades:
    """Of the latest match. `losses` adds up its first `counted` hands, for each seat."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._match = -1  # The serial number of its first hand.
        self._stored: dict[bytes, bytes] = {}
        self._unfinished: dict[int, HandGrades] = {}
        self.counted = 0
        self.losses = (Losses(), Losses())

    def of(self, record: Record) -> HandGrades:
        """As far as they have got. If they are behind, this hand is the next to be graded."""
        self._follow_the_match()
        grades = self._unfinished.get(record.serial)
        if not grades:
            stored = self._stored.get(_key(record))
            grades = HandGrades(record, stored)
            if stored is None:
                self._unfinished[record.serial] = grades
        return grades

    def forget(self) -> None:
        """For when a serial number has gone to another deal."""
        self._match = -1

    def is_behind(self) -> bool:
        """Whether some hand of the match has yet to be added to `losses`."""
        self._follow_the_match()
        return self.counted < self._game.record.match.number and robots.ready(coach.LEVEL)

    def step(self) -> bool:
        """Returns False if there is nothing to do until another move is made."""
        if not self._game.dealt or self._game.record.state == ABANDONED:
            return False
        self._follow_the_match()
        for grades in self._unfinished.values():
            if grades.is_behind():
                if not robots.ready(coach.LEVEL):
                    return False
                next(grades.steps)
                return True
            if grades.record.state != PLAYING:
                del self._unfinished[grades.record.serial]
                if grades.record.state == FINISHED:
                    self._store(grades)
                return True
        return self._count_the_next_hand()

    def _count_the_next_hand(self) -> bool:
        game, number = self._game, self.counted + 1
        if number > game.record.match.number or (self._unfinished and self._is_in_play(number)):
            return False
        record = game.record if self._is_in_play(number) else hand_to_study(game, number)
        grades = self.of(record) if record else None
        if not grades or grades.record.serial not in self._unfinished:
            self.counted = number
            if grades:
                for place, seat in enumerate(grades.record.seats):
                    if not seat.is_robot:
                        self.losses[place].add(grades.record, grades.tenths(), place)
        return True

    def _is_in_play(self, number: int) -> bool:
        return number == self._game.record.match.number and self._game.in_play()

    def _follow_the_match(self) -> None:
        if not self._game.dealt:
            return
        record = self._game.record
        first = record.serial - record.match.number + 1
        if first != self._match:
            self._match, self.counted, self.losses = first, 0, (Losses(), Losses())
            self._unfinished = {}
            self._stored = {}
            for data in frames.each(self._game.store.folder + _FILE):
                if len(data) >= _KEY_BYTES and struct.unpack_from(_KEY, data)[2] >= first:
                    self._stored[data[:_KEY_BYTES]] = data[_KEY_BYTES:]

    def _store(self, grades: HandGrades) -> None:
        key, data = _key(grades.record), grades.pack()
        mode = "ab" if self._stored else "wb"  # The first of a match replaces the last match's.
        self._stored[key] = data
        try:
            files.write(self._game.store.folder + _FILE, frames.frame(key + data), mode)
        except OSError:
            pass  # After the next start, that hand is only graded again.


def _key(record: Record) -> bytes:
    version = robots.identity(coach.LEVEL)[1]
    return struct.pack(_KEY, _FORMAT, version, record.serial, record.seed[:4])
