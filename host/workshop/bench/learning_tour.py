"""A way through every screen of Learn, for a virtual handheld or an emulated chip's twin."""

from gincore import robots
from gincore.coach import WORTH_STOPPING
from workshop.player import Player


class LearningTour(Player):
    """Both halves go from the Welcome page and back to it."""

    def prepare(self) -> None:
        """It leaves a coached match and a challenge in play. Only this half deals at random."""
        self.go("Learn", "Play with the coach")
        self._to_a_drop_that_matters()
        self.blunder()
        self.go("Play it")
        self.finish_hand("master")
        self.go("Next")
        self._to_a_drop_that_matters()
        self.go("menu", "Home", "menu", "Learn", "Challenges", "Play")
        for _ in range(2):
            self.finish_hand("beginner")
            self.go("Next")
        self.go("menu", "Home")

    def take(self) -> None:
        self.go("Resume", "menu", "Cards seen", "Back", "menu", "Card values", "Back")
        self.blunder()
        self.go("Rethink", "menu", "Home", "menu", "Learn", "Course", "2 Outs")
        self.go("Next", "Next", "Next", "Puzzles")
        self.blunder()
        self.go("Next", "menu", "Done", "Back", "Drills")
        self.blunder()
        self.go("Done", "Progress", "Back", "Challenges", "Play")
        self.finish_hand("beginner")
        self.go("Next", "Sheet", "Review", "Open", "menu", "Done", "Back", "Back", "Home")

    def _to_a_drop_that_matters(self) -> None:
        while True:
            if self.device.scene.kind == "showdown":
                self.go("Next")
            values = robots.values(self.view())
            if self.device.scene.name == "drop" and values[0][1] - values[-1][1] >= WORTH_STOPPING:
                return
            self.play(values[0][0])
