"""The editor for a setting that is a number."""

from gincore.native import const
from handheld.game.options import MOST_HUNDREDTHS
from handheld.scenes import actions
from handheld.scenes.pages import Digits
from handheld.scenes.scene import HINT, Scene
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Number(Screen):
    """Left and right choose a digit, and up and down turn it. `done` is given the number."""

    def __init__(
        self,
        navigator: Navigator,
        heading: str,
        number: int,
        bounds: tuple[int, ...],
        done: "Callable[[int], None]",
    ) -> None:
        super().__init__(navigator)
        self._heading = heading
        self._least, self._most = bounds
        self._done = done
        self._digits = [int(digit) for digit in str(10 ** len(str(self._most)) + number)[1:]]
        self._decimals = 2 if self._most == MOST_HUNDREDTHS else 0
        self._place = 1 + self._decimals

    def scene(self) -> Scene:
        scene = Digits("number")
        scene.header = (self._heading, "", "")
        scene.digits, scene.decimals, scene.cursor = self._digits, self._decimals, self._place
        scene.say(HINT, f"From {self._least} to {self._most}" * (not self._is_allowed()))
        scene.offer(actions.LEAVE, "Back", self.navigator.back)
        scene.offer(actions.UP, "▲", lambda: self._turn(1))
        scene.offer(actions.DOWN, "▼", lambda: self._turn(-1))
        scene.offer(actions.LEFT, "", lambda: self._move(-1))
        scene.offer(actions.RIGHT, "Next digit", lambda: self._move(1))
        scene.offer(actions.ONWARD, "Set", self._set).is_legal = self._is_allowed()
        return scene

    def _turn(self, by: int) -> None:
        self._digits[self._place] = (self._digits[self._place] + by) % 10

    def _move(self, by: int) -> None:
        self._place = (self._place + by) % len(self._digits)

    def _set(self) -> None:
        if self._is_allowed():
            self._done(self._value())
            self.navigator.back()

    def _value(self) -> int:
        return int("".join(map(str, self._digits)))

    def _is_allowed(self) -> bool:
        return self._least <= self._value() <= self._most
