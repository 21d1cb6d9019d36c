"""The challenge in play. It is kept apart from the match, so either can wait for the other."""

from gincore import challenge, coach, rating, robots
from gincore.challenge import DEALS
from gincore.history import PASS
from gincore.match import PERSON, ROBOT
from gincore.native import const
from gincore.record import ABANDONED, Record
from handheld.game.grades import Grades
from handheld.game.play import Game
from handheld.storage import results
from handheld.storage.hands import HandStore
from handheld.storage.results import GIVEN_UP, Result

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.steps import Steps

_MOST_FILES = const(9)  # Eight full ones hold the hands of 341 challenges.
_AHEAD = const(200)


class Challenge(Game):
    """`number` is the latest one begun, or 0. Its `result` comes a moment after its last hand."""

    is_challenge = True
    result: Result | None = None

    def __init__(self, real: Game) -> None:
        self.options = real.options
        self.store = HandStore(real.store.notices, "/data/challenges", _MOST_FILES)
        self.grades = Grades(self)
        self._masters: list[int] = []  # Its points in each deal so far.
        self._playing: Steps[int] | None = None
        latest = self.store.recover()
        self.number = challenge.number_of(latest) if latest else 0
        self.dealt = bool(self.number)
        if latest:
            self.record, self.hand = latest, latest.replay()
            if not self.unfinished() and (latest.state == ABANDONED or self.first_try(self.number)):
                self.dealt = False
                del self.record, self.hand  # Nothing more is needed of them, and the heap is small.

    def first_try(self, number: int) -> Result | None:
        return results.between(number, number, self.store.notices).get(number)

    def next_number(self) -> int:
        """The one to go on with; or the first after the latest that has not been tried."""
        if self.unfinished():
            return self.number
        number = self.number % challenge.MOST + 1
        tried = results.between(number, number + _AHEAD, self.store.notices)
        while number in tried and number < challenge.MOST:
            number += 1
        return number

    def unfinished(self) -> bool:
        return self.score() is not None and self._ended() < DEALS

    def has_first_try_at_stake(self) -> bool:
        is_first = self.unfinished() and not challenge.was_tried_before(self.record)
        return is_first and not self._is_untouched()

    def is_unscored(self) -> bool:
        return self._ended() == DEALS and not self.result and robots.ready(coach.LEVEL)

    def begin(self, number: int) -> None:
        """It gives up any that is unfinished. If the person never moved in it, it is not logged."""
        serial = self.record.serial if self._is_untouched() else 0
        if self.has_first_try_at_stake():
            self._keep(GIVEN_UP, 0, 0)
        if self.in_play() and not serial:
            self.record.state = ABANDONED
            self.save()
        self.number, self.result, self._masters, self._playing = number, None, [], None
        self.grades.forget()
        self._put_out(challenge.deal(number, None, bool(self.first_try(number))), serial)

    def deal_next(self) -> None:
        record = self.record
        self._put_out(challenge.deal(self.number, record, challenge.was_tried_before(record)))

    def why_unrated(self) -> str:
        return rating.why_unrated(self.record)

    def step(self) -> bool:
        """Has master play each deal once the person has, and then scores the challenge."""
        if self.result or len(self._masters) == self._ended() < DEALS:
            return False
        if not robots.ready(coach.LEVEL):
            return False
        if len(self._masters) < self._ended():
            self._play_as_master()
        elif self.grades.is_behind():
            return False
        else:
            match = self.score()
            assert match
            lost = min(self.grades.losses[PERSON].tenths, GIVEN_UP - 1)
            points = match.scores[PERSON] - match.scores[ROBOT]
            self.result = self._keep(lost, points, sum(self._masters))
        return True

    def _play_as_master(self) -> None:
        if not self._playing:
            record = None
            for _ in range(len(self._masters) + 1):
                record = challenge.deal(self.number, record)
            assert record
            self._playing = challenge.masters_points(record)
        try:
            next(self._playing)
        except StopIteration as stop:
            self._masters.append(stop.value)
            self._playing = None

    def _is_untouched(self) -> bool:
        """The robot opens the first deal, with a pass or with a take and a drop."""
        if not self.in_play() or self.record.match.number > 1:
            return False
        return len(self.record.moves) <= (1 if PASS in self.record.moves[:1] else 2)

    def _ended(self) -> int:
        """How many of its deals."""
        return self.record.match.number - self.in_play() if self.score() else 0

    def _keep(self, lost: int, points: int, masters: int) -> Result:
        result = Result(self.number, robots.identity(coach.LEVEL)[1], lost, points, masters)
        results.keep(result, self.store.notices)
        return result

    def _put_out(self, record: Record, serial: int = 0) -> None:
        record.serial = serial or self.store.new_serial()
        self.record, self.hand, self.dealt = record, record.replay(), True
        self.save()
