"""The self-test, for naming a wiring fault."""

from handheld.hal.buttons import LEFT, MENU, RIGHT, TAKE_DOWN, TAKE_UP
from handheld.hal.buzzer import TEST
from handheld.hal.profiles import BUTTONS
from handheld.ui.draw.testcard import lay_out
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, NEWS, TITLE, Scene
from handheld.ui.screens.picture import Picture

_NAMES = ("Take Up", "Take Down", "Pass", "Drop", "DropKnock", "Left", "Right", "Menu")
_CORNERS = (
    (LEFT, "Top left"),
    (RIGHT, "Top right"),
    (TAKE_UP, "Lower left"),
    (TAKE_DOWN, "Lower right"),
)
_REFRESH_MS = 100


class SelfTest(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        named = _CORNERS if self.context.controls.has_corners else tuple(enumerate(_NAMES))
        self._names = dict(named)
        self._order = [button for button, _ in named]
        self._seen: tuple[int, ...] = ()
        self._last = -1
        self.wake()

    def scene(self) -> Scene:
        names, order = self._names, self._order
        scene = Scene("self-test", "self-test", ("", "", ""))
        scene.layout = lay_out
        scene.is_for_makers = True
        scene.items = [names[button] for button in order]
        scene.marked = tuple(order.index(button) for button in self._seen)
        scene.say(TITLE, self._name(self._last) if self._last >= 0 else "Press each button")
        held = self.context.buttons.held()
        if held:
            scene.say(HINT, "Held down: " + ", ".join(names[button] for button in held))
        elif len(self._seen) == len(names):
            scene.say(HINT, f"All {'eight' if MENU in names else 'four'} buttons work")
        millivolts = self.context.battery.millivolts()
        power = (
            f"battery {millivolts // 1000}.{millivolts // 100 % 10} V" if millivolts else "no gauge"
        )
        scene.say(NEWS, f"{self.context.board['name']}, {power}")
        scene.say(NEWS, f"{names[TAKE_DOWN]} twice: set the picture")
        scene.say(NEWS, "Menu twice: leave" if MENU in names else "Both top buttons: leave")
        return scene

    def press(self, button: int) -> None:
        if button == MENU and (self._last == MENU or MENU not in self._names):
            self.navigator.back()
        elif button == self._last == TAKE_DOWN:
            self._last = -1
            self.navigator.open(Picture(self.navigator, self._names))
        else:
            self._last = button
            if button not in self._seen:
                self._seen += (button,)
            self.context.buzzer.play(TEST, True)
            self.wake()

    def hold(self, button: int) -> None:
        pass

    def wake(self) -> None:
        """Only a release needs watching for."""
        if self.context.buttons.held():
            self.wake_in(_REFRESH_MS)

    def _name(self, button: int) -> str:
        return f"{self._names[button]}: GP{self.context.board[BUTTONS[button]]}"
