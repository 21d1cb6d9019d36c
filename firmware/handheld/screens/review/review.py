"""After a hand: its mistakes, and the way to each of them."""

from gincore import coach, robots
from gincore.native import const
from gincore.record import Record
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.headers import short_name, title
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.review.mistake import Mistake
from handheld.screens.review.steps import Steps

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row


class Review(ListScreen):
    def __init__(self, navigator: Navigator, record: Record) -> None:
        super().__init__(navigator)
        self._record = record
        self._grades = self.context.grades.of(record)
        self._trouble = robots.trouble(coach.LEVEL) if self._grades.is_behind() else ""
        self._asking: Mistake | None = None

    def scene(self) -> Scene:
        navigator, record, grades = self.navigator, self._record, self._grades
        rows = [self._row(numbers) for numbers in grades.mistakes()]
        steps = ("Step through the hand", lambda: navigator.open(Steps(navigator, grades)))
        scene = self.listing("review", rows + [steps], "Open")
        scene.header = ("Review", "", f"Hand {record.match.number}")
        if self._trouble:
            scene.say(HINT, f"No grades: the {coach.LEVEL} robot is {self._trouble}")
        elif grades.is_behind():
            scene.is_busy = True
            scene.say(HINT, f"Grading move {grades.graded + 1} of {len(record.moves)}")
        else:
            scene.say(HINT, "Can you do better?" if rows else "No clear mistake: well played")
        rest = [cost for cost, _, kind in grades.costs.values() if kind < 0]
        if lost := sum([cost for cost in rest if cost >= coach.WORTH_TELLING]):
            scene.say(NEWS, f"{coach.points(lost)} more, with no plain reason")
        else:
            scene.say(NEWS, "Points are the coach's estimates.")
        return scene

    def returned(self) -> None:
        if self._asking:
            self.cursor, self._asking = self._asking.place, None

    def _row(self, numbers: list[int]) -> "Row":
        """It names the move that was chosen, and not the better one."""
        record, grades, number = self._record, self._grades, numbers[0]
        seat, stopped = record.seats[grades.seat_of(number)], record.stopped(number)
        played = coach.words(record.moves[number] if stopped is None else stopped)
        played = title(played) if seat.is_you else f"{short_name(seat)} {played}"
        more = len(numbers) - 1
        points = "\t-" + coach.points(sum([grades.costs[each][0] for each in numbers]))
        long = played + f", and {more} more" * bool(more)
        return (long + points, played + f" x{more + 1}" * bool(more) + points), self._ask

    def _ask(self) -> None:
        numbers = [same[0] for same in self._grades.mistakes()]
        self._asking = Mistake(self.navigator, self._grades, numbers, self.cursor)
        self.navigator.open(self._asking)
