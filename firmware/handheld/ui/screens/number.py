"""The editor for a setting that is a number."""

from handheld.game.options import NUMBERS
from handheld.hal.buttons import DROP, DROP_KNOCK, LEFT, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import NEWS, TITLE, Scene


class Number(Screen):
    """Four digits: left and right choose one, and up and down turn it."""

    def __init__(self, navigator: Navigator, name: str, title: str) -> None:
        super().__init__(navigator)
        self._name = name
        self._title = title
        self._digits = [int(digit) for digit in f"{int(self.game.options.get(name)):04}"]
        self._place = 1 if name == "target" else 3

    def scene(self) -> Scene:
        scene = Scene("page", "number", (self._title, "", ""))
        scene.centred = True
        digits = (f"[{d}]" if i == self._place else f" {d} " for i, d in enumerate(self._digits))
        scene.say(TITLE, " ".join(digits))
        scene.say(NEWS, "Left and right choose a digit")
        scene.offer(TAKE_UP, "Back")
        scene.offer(TAKE_DOWN, "▲")
        scene.offer(DROP, "▼")
        scene.offer(DROP_KNOCK, "Set", self._value() >= NUMBERS[self._name][1])
        return scene

    def press(self, button: int) -> None:
        up = button in self.context.controls.ups
        if up or button in self.context.controls.downs:
            self._digits[self._place] = (self._digits[self._place] + (1 if up else -1)) % 10
        elif button == LEFT or button == RIGHT:
            self._place = (self._place + (1 if button == RIGHT else -1)) % 4
        elif button != DROP_KNOCK:
            self.navigator.back()
        elif self._value() >= NUMBERS[self._name][1]:
            self.game.options.change({self._name: str(self._value())})
            self.navigator.back()

    def _value(self) -> int:
        return int("".join(str(digit) for digit in self._digits))
