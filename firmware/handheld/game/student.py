"""Finds in each ended hand what the player should drill, and knows what they should do next."""

from gincore import challenge, coach, course, robots
from gincore.losses import Losses
from gincore.native import const
from gincore.record import FINISHED, Record, unpack
from handheld.game.challenge import Challenge
from handheld.game.grades import Grades
from handheld.game.play import Game
from handheld.storage.coursework import Coursework
from handheld.storage.drills import Drill, Drills
from handheld.storage.progress import Progress

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.steps import Steps

# The kinds of next step.
LESSON = const(0)
DRILLS = const(1)
CHAPTER = const(2)
COACHED_MATCH = const(3)
CHALLENGE = const(4)

_FIRST_CHAPTERS = const(2)  # They are enough to play a match with.


class Student:
    """It follows two journals: 0 is that of the matches, and 1 that of the challenges."""

    def __init__(self, game: Game, grades: Grades, challenges: Challenge) -> None:
        self._game, self._challenges = game, challenges
        self._followed = ((game, grades), (challenges, challenges.grades))
        self._notices = game.store.notices
        self.coursework = Coursework(self._notices)
        self._next = self.progress().next
        for journal, (each, _) in enumerate(self._followed):
            end = each.store.journal.next()
            if not 0 < self._next[journal] <= end:
                # Grading all that came before would take hours, so it starts at the latest match.
                first = each.record.serial - each.record.match.number + 1 if each.dealt else end
                self._next[journal] = max(first, 1)
        self._steps: Steps[None] | None = None

    def drills(self) -> Drills:
        hands = self._game.store.journal.next() + self._challenges.store.journal.next()
        return Drills(self._notices, hands)

    def progress(self) -> Progress:
        return Progress(self._notices)

    def hand_of(self, drill: Drill) -> Record | None:
        """None if it has gone from its journal."""
        record = self._hand(drill.journal, drill.serial)
        is_same = record and record.seed[0] == drill.seed and drill.move < len(record.moves)
        return record if is_same else None

    def next_step(self) -> tuple[int, int]:
        """Its kind; and how many drills, or which chapter or challenge."""
        challenges, unfinished = self._challenges, self.coursework.unfinished()
        done = len(course.CHAPTERS) - len(unfinished)
        has_played = self._game.dealt
        if challenges.unfinished():
            return CHALLENGE, challenges.number
        if not (has_played or self.coursework.has_had_the_lesson() or done):
            return LESSON, 0
        if due := self.drills().due():
            return DRILLS, due
        if done >= _FIRST_CHAPTERS and not has_played:
            return COACHED_MATCH, 0
        # After the first chapters, each one is followed by a challenge.
        played = (challenges.store.journal.next() - 1) // challenge.DEALS
        if unfinished and played >= done - _FIRST_CHAPTERS:
            return CHAPTER, unfinished[0]
        return CHALLENGE, challenges.next_number()

    def is_behind(self) -> bool:
        return self._journal_behind() >= 0 and robots.ready(coach.LEVEL)

    def step(self) -> bool:
        """Returns False if every ended hand has been studied."""
        if not self._steps:
            if not self.is_behind():
                return False
            self._steps = self._studying(self._journal_behind())
        try:
            next(self._steps)
        except StopIteration:
            self._steps = None
        return True

    def _journal_behind(self) -> int:
        for journal, (game, _) in enumerate(self._followed):
            if self._next[journal] < game.store.journal.next():
                return journal
        return -1

    def _studying(self, journal: int) -> "Steps[None]":
        """The drills are saved first. After a power cut they are then only added again."""
        serial = max(self._next[journal], self._followed[journal][0].store.journal.first())
        record = self._hand(journal, serial)
        lost, kinds = Losses(), []
        if record and record.has_robot() and not record.open:
            yield
            grades = self._followed[journal][1].of(record)
            while grades.is_behind():
                next(grades.steps)
                yield
            unaided = {n: cost for n, cost in grades.costs.items() if n not in record.hints}
            kinds = [(kind, cost) for cost, _, kind in unaided.values() if kind >= 0]
            clear = [
                (number, unaided[number][2])
                for number in [same[0] for same in grades.mistakes()]
                if number in unaided and unaided[number][0] >= coach.WORTH_STOPPING
            ]
            if clear:
                self.drills().add(journal, serial, record.seed[0], clear)
                yield
            if record.state == FINISHED and not challenge.was_tried_before(record):
                lost.add(record, grades.tenths())
        yield
        hand = (journal, serial, record.match.number if record else 1)
        self.progress().add(hand, self._game.figures.rating.points, lost, kinds)
        self._next[journal] = serial + 1

    def _hand(self, journal: int, serial: int) -> Record | None:
        try:
            record = unpack(self._followed[journal][0].store.journal.find(serial))
            return record if record.serial == serial and record.replay() else None
        except ValueError:
            return None
