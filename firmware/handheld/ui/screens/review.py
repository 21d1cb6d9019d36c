"""After a hand: its mistakes, and the way to each of them."""

from gincore import coach, robots
from gincore.native import const
from gincore.record import Record
from handheld.ui.navigator import Navigator
from handheld.ui.scene import HINT, NEWS, Scene
from handheld.ui.screens.headers import short_name
from handheld.ui.screens.lists import ListScreen
from handheld.ui.screens.mistake import Mistake
from handheld.ui.screens.steps import Steps

_PAUSE_MS = const(10)


class Review(ListScreen):
    """It grades one move each time that its timer fires, so that the buttons stay live."""

    def __init__(self, navigator: Navigator, record: Record) -> None:
        super().__init__(navigator)
        self._record = record
        self._hand = record.replay(0)
        self._mistakes: list[coach.Remark] = []
        self._trouble = robots.trouble(coach.LEVEL)
        self.returned()

    def items(self) -> list[str]:
        items = ["Step through the hand"]
        for remark in self._mistakes:
            seat = self._record.seats[remark.seat]
            played = ("" if seat.is_you else short_name(seat) + " ") + coach.words(remark.move)
            if not self.context.is_large:
                played += f" (better: {coach.instead(remark.move, remark.better)})"
            items.append(f"{played}\t-{coach.points(remark.cost)}")
        return items

    def scene(self) -> Scene:
        scene = self.listing("review", ("Review", "", f"Hand {self._record.match.number}"), "Show")
        scene.busy = self._is_grading()
        if self._trouble:
            scene.say(HINT, f"No grades: the {coach.LEVEL} robot is {self._trouble}")
        elif scene.busy:
            done = len(self._hand.history.moves)
            scene.say(HINT, f"Grading move {done + 1} of {len(self._record.moves)}")
        elif not self._mistakes:
            scene.say(HINT, "No costly decision: well played")
        scene.say(NEWS, "Points are the robot's estimates.")
        return scene

    def select(self) -> None:
        navigator = self.navigator
        if self.cursor:
            navigator.open(Mistake(navigator, self._record, self._mistakes, self.cursor - 1))
        else:
            navigator.open(Steps(navigator, self._record))

    def returned(self) -> None:
        if self._is_grading():
            self.wake_in(_PAUSE_MS)

    def wake(self) -> None:
        record, hand, mistakes = self._record, self._hand, self._mistakes
        if coach.is_own_choice(record, hand):
            remark = coach.remark(record, hand)
            if remark.is_mistake():
                mistakes.append(remark)
        hand.play(record.moves[len(hand.history.moves)])
        self.returned()

    def _is_grading(self) -> bool:
        return not self._trouble and len(self._hand.history.moves) < len(self._record.moves)
