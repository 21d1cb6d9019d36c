"""Somebody at the virtual handheld's buttons, who waits for each screen to settle."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from gincore import robots
from gincore.history import Move
from gincore.view import View
from handheld.scenes import actions
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld

if TYPE_CHECKING:
    from handheld.screens.play.turn import Turn


class Player:
    """It calls `look` at each screen."""

    def __init__(self, device: VirtualHandheld, look: Callable[[], object] = lambda: None) -> None:
        self.device, self._look = device, look

    def go(self, *steps: str) -> None:
        """Each step is `menu`, a label, or the start of a row."""
        for step in steps:
            fingers.go(self.device, step)
            self.wait()

    def wait(self) -> None:
        """Until the device is idle. A page that explains a new term is passed over."""
        while self.device.scene.is_busy:
            self.device.run(500)
        self._look()
        if self.device.scene.name == "note":
            fingers.do(self.device, actions.ANY)
            self._look()

    def view(self) -> View:
        screen = cast("Turn", self.device.loop.navigator.screen)
        return screen.record.view(screen.hand)

    def play(self, move: Move) -> None:
        fingers.play(self.device, move)
        self.wait()

    def play_as(self, level: str, moves: int = 1) -> None:
        for _ in range(moves):
            self.play(robots.move(level, self.view()))

    def blunder(self) -> None:
        self.play(robots.values(self.view())[-1][0])

    def finish_hand(self, level: str) -> None:
        while self.device.scene.kind != "showdown":
            self.play_as(level)

    def play_until(self, screen: str, level: str) -> None:
        """Hand after hand."""
        while self.device.scene.name != screen:
            self.finish_hand(level)
            self.go("Next")
