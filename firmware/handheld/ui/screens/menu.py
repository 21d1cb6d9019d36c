"""The menu."""

from handheld import __version__
from handheld.game.lesson import Lesson
from handheld.ui.navigator import Navigator
from handheld.ui.scene import Scene
from handheld.ui.screens.figures import Lifetime
from handheld.ui.screens.howto import HowToPlay
from handheld.ui.screens.lists import ListScreen
from handheld.ui.screens.options import OptionsScreen
from handheld.ui.screens.seen import CardsSeen
from handheld.ui.screens.selftest import SelfTest
from handheld.ui.screens.sheet import ScoreSheet


class Menu(ListScreen):
    """Its rows depend on the screen that it is opened over."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._seat = navigator.screen.seat
        self._can_hint = navigator.screen.can_hint()

    def returned(self) -> None:
        self.cursor = min(self.cursor, len(self.items()) - 1)  # An option may have hidden a row.

    def items(self) -> list[str]:
        items = ["Hint"] if self._can_hint else []
        if self._seat >= 0 and self.game.options.get("aids") == "on":
            items.append("Cards seen")
        if self.game.is_practice:
            return items + ["Stop the lesson" if self.game.is_lesson else "Stop practising"]
        items += ["Home", "Score sheet"] if self.game.score() else ["Home"]
        return items + ["Options", "Figures", "How to play", "Learn by playing", "Self-test"]

    def scene(self) -> Scene:
        scene = self.listing("menu", ("Menu", "", __version__), "Select")
        if scene.items[self.cursor] == "Hint" and not self.game.is_practice:
            record = self.game.record
            if record.has_robot() and not record.open:
                scene.header = ("Menu", "", "Hint = not rated")
        return scene

    def select(self) -> None:
        navigator = self.navigator
        item = self.items()[self.cursor]
        if item == "Hint":
            navigator.back()
            navigator.screen.hint()
        elif item == "Cards seen":
            navigator.back()  # One press then returns to the table.
            navigator.open(CardsSeen(navigator, self._seat))
        elif item == "Home":
            navigator.home()
        elif item == "Score sheet":
            navigator.open(ScoreSheet(navigator))
        elif item == "Options":
            navigator.open(OptionsScreen(navigator))
        elif item == "Figures":
            navigator.open(Lifetime(navigator))
        elif item == "How to play":
            navigator.open(HowToPlay(navigator))
        elif item == "Learn by playing":
            navigator.practise(Lesson(self.game))
        elif item == "Self-test":
            navigator.open(SelfTest(navigator))
        else:
            navigator.stop_practice()
