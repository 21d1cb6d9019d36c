"""The editor for a setting that is a number."""

from gincore.native import const
from handheld.game.options import MOST_HUNDREDTHS
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, NEWS, TITLE, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Number(Screen):
    """Left and right choose a digit, and up and down turn it. `done` is given the number."""

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        number: int,
        bounds: tuple[int, ...],
        done: "Callable[[int], None]",
    ) -> None:
        super().__init__(navigator)
        self._title = title
        self._bounds = bounds
        self._done = done
        count = len(str(bounds[1]))
        self._digits = [int(digit) for digit in str(10**count + number)[1:]]
        self._place = 3 if bounds[1] == MOST_HUNDREDTHS else 1

    def scene(self) -> Scene:
        scene = Scene("page", "number", (self._title, "", ""))
        scene.centred = True
        digits = [f"[{d}]" if i == self._place else f" {d} " for i, d in enumerate(self._digits)]
        if self._bounds[1] == MOST_HUNDREDTHS:
            digits[-2] = "." + digits[-2]
        scene.say(TITLE, "".join(digits))
        scene.say(NEWS, "Left and right choose a digit" * (not self.context.controls.has_corners))
        scene.say(HINT, f"From {self._bounds[0]} to {self._bounds[1]}" * (not self._is_allowed()))
        scene.offer(TAKE_UP, "Back")
        scene.offer(TAKE_DOWN, "▲")
        scene.offer(DROP, "▼")
        scene.offer(DROP_KNOCK, "Set", self._is_allowed())
        return scene

    def press(self, button: int) -> None:
        up = button in self.context.controls.ups
        if up or button in self.context.controls.downs:
            self._digits[self._place] = (self._digits[self._place] + (1 if up else -1)) % 10
        elif button == LEFT or button == RIGHT:
            self._place = (self._place + (1 if button == RIGHT else -1)) % len(self._digits)
        elif button != DROP_KNOCK:
            self.navigator.back()
        elif self._is_allowed():
            self._done(self._value())
            self.navigator.back()

    def _value(self) -> int:
        return int("".join([str(digit) for digit in self._digits]))

    def _is_allowed(self) -> bool:
        return self._bounds[0] <= self._value() <= self._bounds[1]
