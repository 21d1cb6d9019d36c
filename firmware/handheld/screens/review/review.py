"""After a hand: its mistakes, and the way to each of them."""

from gincore import coach, history, robots
from gincore.native import const
from gincore.record import Record
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.headers import short_name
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

    def scene(self) -> Scene:
        navigator, record, grades = self.navigator, self._record, self._grades
        rows: list[Row] = [
            ("Step through the hand", lambda: navigator.open(Steps(navigator, grades)))
        ]
        rows += [self._row(number) for number in grades.mistakes()]
        scene = self.listing("review", rows, "Show")
        scene.header = ("Review", "", f"Hand {record.match.number}")
        if self._trouble:
            scene.say(HINT, f"No grades: the {coach.LEVEL} robot is {self._trouble}")
        elif grades.is_behind():
            scene.is_busy = True
            scene.say(HINT, f"Grading move {grades.graded + 1} of {len(record.moves)}")
        elif len(rows) == 1:
            scene.say(HINT, "No costly decision: well played")
        scene.say(NEWS, "Points are the robot's estimates.")
        return scene

    def _row(self, number: int) -> "Row":
        record, (cost, better) = self._record, self._grades.costs[number]
        move, seat = record.moves[number], record.seats[_seat_of(record, number)]
        played = ("" if seat.is_you else short_name(seat) + " ") + coach.words(move)
        instead, points = f" (better: {coach.instead(move, better)})", f"\t-{coach.points(cost)}"
        return (played + instead + points, played + points), self._show_mistake

    def _show_mistake(self) -> None:
        self.navigator.open(Mistake(self.navigator, self._grades, self.cursor - 1))


def _seat_of(record: Record, number: int) -> int:
    """Who made that move. Every move but a take ends a turn."""
    turns = sum(move not in (history.UP, history.DOWN) for move in record.moves[:number])
    return (1 + record.match.dealer + turns) % 2
