"""The self-test, for naming a wiring fault. It is the one screen that speaks of the buttons."""

from gincore.native import const
from handheld.hal import profiles
from handheld.hal.buttons import MENU, TAKE_DOWN
from handheld.hal.buzzer import TEST
from handheld.scenes.actions import BUTTONS
from handheld.scenes.pages import TestCard
from handheld.scenes.scene import HINT, NEWS, TITLE, Scene
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.settings.picture import Picture

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.navigator import Flow

_REFRESH_MS = const(100)


class SelfTest(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._seen: set[int] = set()
        self._last = -1
        self.run(self._watch_for_releases())

    def scene(self) -> Scene:
        scene, context = TestCard("self-test"), self.context
        names, last = dict(context.button_names), self._last
        scene.plates = [
            (button, name, button in self._seen) for button, name in context.button_names
        ]
        if last < 0:
            scene.say(TITLE, "Press each button")
        else:
            scene.say(TITLE, f"{names[last]}: GP{context.board[profiles.BUTTONS[last]]}")
        held = context.buttons.held()
        if held:
            scene.say(HINT, "Held down: " + ", ".join(names[button] for button in held))
        elif len(self._seen) == len(names):
            scene.say(HINT, f"All {'eight' if MENU in names else 'four'} buttons work")
        millivolts = context.battery.millivolts()
        volts = f"battery {millivolts // 1000}.{millivolts // 100 % 10} V"
        scene.say(NEWS, f"{context.board['name']}, {volts if millivolts else 'no gauge'}")
        scene.say(NEWS, f"{names[TAKE_DOWN]} twice: set the picture")
        scene.say(NEWS, "Menu twice: leave" if MENU in names else "Both top buttons: leave")
        for button in names:
            scene.offer(BUTTONS[button], "", self._noter(button))
        if last == MENU or MENU not in names:
            scene.offer(BUTTONS[MENU], "", self.navigator.back)
        if last == TAKE_DOWN:
            scene.offer(BUTTONS[TAKE_DOWN], "", self._set_the_picture)
        return scene

    def _noter(self, button: int) -> "Callable[[], None]":
        def note() -> None:
            self._last = button
            self._seen.add(button)
            self.context.buzzer.play(TEST, True)
            self.run(self._watch_for_releases())

        return note

    def _set_the_picture(self) -> None:
        self._last = -1
        self.navigator.open(Picture(self.navigator))

    def _watch_for_releases(self) -> "Flow":
        while self.context.buttons.held():
            yield _REFRESH_MS
