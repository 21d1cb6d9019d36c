"""What the screen says when the game is not running."""

import select
import sys
import time

from handheld.draw.renderer import Renderer
from handheld.hal import chip, sleep
from handheld.hal.battery import Battery
from handheld.hal.buttons import HELD, Buttons
from handheld.input.schemes import Row
from handheld.scenes.actions import GRAVE, LEAVE, Action
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, NEWS, TITLE, Scene
from handheld.storage.hands import give_up_the_saved_match

_READING_MS = 5000
_GLANCE_MS = 30
_AWAKE_MS = 120_000
_BRIGHTNESS = 70
_HOLD_TO_ERASE_MS = 3000


class ErrorPages:
    """These wait for their buttons by themselves, since the main loop may be what has failed."""

    def __init__(self, renderer: Renderer, scheme: Row, buttons: Buttons, battery: Battery) -> None:
        self._renderer = renderer
        self._scheme = scheme
        self._buttons = buttons
        self._battery = battery

    def at_the_repl(self, why: str) -> None:
        scene = _page("repl", "At the REPL", why)
        scene.say(NEWS, "Your match is saved. Switch off and on to play.")
        self._show(scene)

    def updating(self) -> None:
        self._show(_page("updating", "Updating", "Your games are kept. This takes a moment."))

    def ask_to_erase(self) -> None:
        """Returns once the player has agreed. That takes a long hold, so that no slip can do it."""
        text = "It holds damaged games, or another program's files. Nothing has been erased."
        scene = _page("unreadable", "Flash unreadable", text)
        scene.say(
            NEWS,
            "On a PC, 'pocketgin doctor' saves a copy. To start afresh, hold Erase for 3 seconds.",
        )
        scene.offer(GRAVE, "Erase", lambda: None)
        while not (self._ask(scene) and self._stays_down()):
            pass
        self._show(_page("erasing", "Erasing", "This can take half a minute."))

    def flat(self, is_saved: bool) -> None:
        """Says so at each press, and sleeps, until there is power again. It writes no flash."""
        text = "Change them, or plug in USB." + " Your match is saved." * is_saved
        scene = _page("flat", "Batteries flat", text)
        scene.is_for_makers = False
        battery = self._battery
        # Resting cells rise a little above the cut-off, but would sink again under load.
        while battery.is_low():
            self._show(scene)
            started = time.ticks_ms()
            while battery.is_low() and time.ticks_diff(time.ticks_ms(), started) < _READING_MS:
                self._wait(_GLANCE_MS)
            if battery.is_low():
                self._sleep()

    def crashed(self, error: Exception, again: bool) -> None:
        """Shows the error. With `again` it then restarts, and otherwise it waits in safe mode."""
        text = f"{type(error).__name__}: {error}"[:70]
        text = "".join(c if " " <= c <= "z" and c not in "$&@\\^`" else "?" for c in text)
        if again:
            scene = _page("crash", "Something went wrong", text)
            scene.is_busy = True
            scene.say(NEWS, "Restarting. Your match is saved.")
            self._show(scene)
            self._wait(_READING_MS)
        else:
            self._safe_mode(text)
        if self._battery.latch:
            sys.exit()  # A soft reset. A hard one would let go of the latch.
        chip.reset()

    def _safe_mode(self, text: str) -> None:
        scene = _page("safe-mode", "Safe mode", text)
        scene.say(
            NEWS,
            "The game keeps stopping. On a PC, 'pocketgin doctor' tells more. "
            "Give up ends the match, as a loss.",
        )
        scene.offer(LEAVE, "Retry", lambda: None)
        scene.offer(GRAVE, "Give up", self._give_up)
        while not (action := self._ask(scene)):
            pass
        action.do()

    def _give_up(self) -> None:
        if not self._battery.is_flat():
            try:
                give_up_the_saved_match()
            except OSError:
                pass

    def _ask(self, scene: Scene) -> Action | None:
        """None after a press that means nothing, or if nobody answered and it has slept since."""
        self._show(scene)
        button = self._wait(_AWAKE_MS)
        if button < 0:
            self._sleep()
        return self._scheme.action(button) if 0 <= button < HELD else None

    def _stays_down(self) -> bool:
        """Whether the button that was just pressed is held, alone, for long enough."""
        started, held = time.ticks_ms(), self._buttons.held()
        while len(held) == 1 and self._buttons.held() == held:
            if time.ticks_diff(time.ticks_ms(), started) >= _HOLD_TO_ERASE_MS:
                return True
            self._wait(_GLANCE_MS)
        return False

    def _show(self, scene: Scene) -> None:
        renderer = self._renderer
        chip.full_speed()
        self._scheme.place(scene)
        renderer.forget()  # The last picture may have been cut short.
        renderer.show(scene)
        if renderer.display.asleep:
            renderer.display.sleep(False)
        renderer.display.light(min(_BRIGHTNESS, self._battery.most_brightness()))

    def _sleep(self) -> None:
        """Until a press, which does nothing else; or on batteries, until USB is plugged in."""
        sleep.Backlight(self._renderer.display).sleep()
        if self._battery.in_use():
            if self._battery.latch:
                self._battery.latch.switch_off()
            while sleep.doze(self._buttons, self._battery, 1000):
                pass
            self._wait(_GLANCE_MS)
        else:
            while self._wait(_READING_MS) < 0:
                pass
        self._buttons.presses.clear()

    def _wait(self, ms: int) -> int:
        """The button pressed, or -1. It reads the serial input, or Ctrl-C might find no room."""
        buttons, serial = self._buttons, select.poll()
        serial.register(sys.stdin, select.POLLIN)
        byte = bytearray(1)
        started = time.ticks_ms()
        buttons.presses.clear()
        while not buttons.presses and time.ticks_diff(time.ticks_ms(), started) < ms:
            for _ in serial.ipoll(10):
                sys.stdin.buffer.readinto(byte)  # type: ignore[union-attr]
            buttons.scan()
        return buttons.presses.pop(0) if buttons.presses else -1


def _page(name: str, title: str, text: str) -> Scene:
    scene = Page(name)
    scene.header = ("", "Pocket Gin", "")
    scene.is_centred = scene.is_for_makers = True
    scene.say(TITLE, title)
    scene.say(BODY, text)
    return scene
