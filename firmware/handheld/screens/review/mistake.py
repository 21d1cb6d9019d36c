"""Asks for a better move than a mistake, and then offers to play on from there."""

from handheld.game.grades import HandGrades
from handheld.game.practice import Practice
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator
from handheld.screens.review.question import Question


class Mistake(Question):
    """`numbers` are those of the moves to ask about, and `place` is the present one among them."""

    def __init__(
        self, navigator: Navigator, grades: HandGrades, numbers: list[int], place: int
    ) -> None:
        super().__init__(navigator)
        self._original, self._numbers = grades.record, numbers
        self._go_to(place)

    def offer_ways_on(self, scene: Scene) -> None:
        scene.offer(actions.ASIDE, "Try again", self._try_again)
        if self.place + 1 < len(self._numbers):
            scene.offer(actions.ONWARD, "Next", lambda: self._go_to(self.place + 1))
            scene.actions[actions.LEAVE].rank = 0

    def _go_to(self, place: int) -> None:
        self.place = place
        self.ask(self._original, self._numbers[place])
        turn = f"Turn {self.hand.history.discards[self.seat] + 1}"
        self.heading = (turn, ("Find a better move", ""))

    def _try_again(self) -> None:
        self.navigator.back()  # Practice ends at the list of mistakes.
        practice = Practice(self.context.game, self._original, self._numbers[self.place])
        self.navigator.practise(practice)
