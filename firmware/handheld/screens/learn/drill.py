"""A round of drills: the player's own mistakes, asked again."""

from gincore.native import const
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator
from handheld.screens.play.note import Note
from handheld.screens.review.question import Question

_A_ROUND = const(10)


def start_drills(navigator: Navigator, kind: int = -1) -> None:
    """Of one kind, or of all. If none is due, the round has those that are due soonest."""
    drill = Drilling(navigator, kind)
    navigator.open(drill if drill.go_to_the_next() else drill.ending())


class Drilling(Question):
    def __init__(self, navigator: Navigator, kind: int) -> None:
        super().__init__(navigator)
        self._student, self._kind = self.context.student, kind
        self._may_be_early = not self._student.drills().next(kind)
        self._solved: list[tuple[int, ...]] = []
        self._last: list[tuple[int, ...]] = []
        self._count = 0

    def go_to_the_next(self) -> bool:
        """Returns False at the end of the round."""
        drills = self._student.drills()
        while self._count < _A_ROUND:
            # The answer to the last one has just been shown, so another must come between.
            drill = drills.next(self._kind, self._may_be_early, self._solved + self._last)
            if not drill:
                break
            if record := self._student.hand_of(drill):
                self._drill, self._count = drill, self._count + 1
                self._last = [drill[:4]]
                self.ask(record, drill.move)
                self.heading = (f"Drill {self._count}", ("from your own play", ""))
                return True
            drills.forget(drill)
        return False

    def ending(self) -> Note:
        drills = self._student.drills()
        if not self._count:
            return Note(
                self.navigator, "No drills yet", "Your clear mistakes in play will be here."
            )
        due = drills.due()
        more = f"{due} more to do now." if due else "They come back after more play."
        right = f"{len(self._solved)} of {self._count} right"
        return Note(self.navigator, right, more, f"Learned so far: {drills.learned}")

    def answered(self, is_right: bool) -> str:
        if is_right:
            self._solved.append(self._drill[:4])
        is_learned = self._student.drills().answer(self._drill, is_right)
        return "learned" if is_learned else "back later" if is_right else "back soon"

    def offer_ways_on(self, scene: Scene) -> None:
        scene.offer(actions.ONWARD, "Next", self._next)

    def _next(self) -> None:
        if not self.go_to_the_next():
            self.navigator.replace(self.ending())
