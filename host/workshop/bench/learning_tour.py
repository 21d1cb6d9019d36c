"""A way through every screen of Learn, for a virtual handheld or an emulated chip's twin."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from gincore import robots
from gincore.coach import WORTH_STOPPING
from gincore.history import Move
from gincore.view import View
from handheld.scenes import actions
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld

if TYPE_CHECKING:
    from handheld.screens.play.turn import Turn


class LearningTour:
    """It calls `look` at each screen. Both halves go from the Welcome page and back to it."""

    def __init__(self, device: VirtualHandheld, look: Callable[[], object] = lambda: None) -> None:
        self._device, self._look = device, look

    def prepare(self) -> None:
        """It leaves a coached match and a challenge in play. Only this half deals at random."""
        self._go("Learn", "Play with the coach")
        self._to_a_drop_that_matters()
        self._blunder()
        self._go("Play it")
        self._to_the_showdown("master")
        self._go("Next")
        self._to_a_drop_that_matters()
        self._go("menu", "Home", "menu", "Learn", "Challenges", "Play")
        for _ in range(2):
            self._to_the_showdown("beginner")
            self._go("Next")
        self._go("menu", "Home")

    def take(self) -> None:
        self._go("Resume", "menu", "Cards seen", "Back", "menu", "Card values", "Back")
        self._blunder()
        self._go("Rethink", "menu", "Home", "menu", "Learn", "Course", "2 Outs")
        self._go("Next", "Next", "Next", "Puzzles")
        self._blunder()
        self._go("Next", "menu", "Done", "Back", "Drills")
        self._blunder()
        self._go("Done", "Progress", "Back", "Challenges", "Play")
        self._to_the_showdown("beginner")
        self._go("Next", "Sheet", "Review", "Open", "menu", "Done", "Back", "Back", "Home")

    def _go(self, *steps: str) -> None:
        for step in steps:
            fingers.go(self._device, step)
            self._settle()

    def _settle(self) -> None:
        while self._device.scene.is_busy:
            self._device.run(500)
        self._look()
        if self._device.scene.name == "note":
            fingers.do(self._device, actions.ANY)
            self._look()

    def _blunder(self) -> None:
        self._play(robots.values(self._view())[-1][0])

    def _to_a_drop_that_matters(self) -> None:
        while True:
            if self._device.scene.kind == "showdown":
                self._go("Next")
            values = robots.values(self._view())
            if self._device.scene.name == "drop" and values[0][1] - values[-1][1] >= WORTH_STOPPING:
                return
            self._play(values[0][0])

    def _to_the_showdown(self, level: str) -> None:
        while self._device.scene.kind != "showdown":
            self._play(robots.move(level, self._view()))

    def _view(self) -> View:
        screen = cast("Turn", self._device.loop.navigator.screen)
        return screen.record.view(screen.hand)

    def _play(self, move: Move) -> None:
        fingers.play(self._device, move)
        self._settle()
