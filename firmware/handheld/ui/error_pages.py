"""What the screen says when the game is not running."""

import select
import sys
import time

from handheld.hal import chip
from handheld.hal.buttons import DROP, TAKE_UP, Buttons
from handheld.storage import files
from handheld.ui.renderer import Renderer
from handheld.ui.scene import BODY, NEWS, TITLE, Scene

_READING_MS = 5000


def at_the_repl(renderer: Renderer, why: str) -> None:
    scene = _page("repl", "At the REPL")
    scene.say(BODY, why)
    scene.say(NEWS, "Your match is saved. Switch off and on to play.")
    _show(renderer, scene)


def crashed(renderer: Renderer, buttons: Buttons, error: Exception, again: bool) -> None:
    """Shows the error. With `again` it then restarts, and otherwise it waits in safe mode."""
    scene = _page("crash", "Something went wrong") if again else _page("safe-mode", "Safe mode")
    text = f"{type(error).__name__}: {error}"[:70]
    scene.say(BODY, "".join(c if " " <= c <= "z" and c not in "$&@\\^`" else "?" for c in text))
    if again:
        scene.busy = True
        scene.say(NEWS, "Restarting. Your match is saved.")
        _show(renderer, scene)
        _wait(buttons, _READING_MS)
    else:
        scene.say(
            NEWS,
            "The game keeps stopping. On a PC, 'pocketgin doctor' tells more. "
            "Undeal sets the hand in play aside.",
        )
        scene.offer(TAKE_UP, "Retry")
        scene.offer(DROP, "Undeal")
        _show(renderer, scene)
        button = -1
        while button != TAKE_UP and button != DROP:
            button = _wait(buttons, _READING_MS)
        if button == DROP:
            try:
                files.write(files.SAVED, b"!", "ab")  # The next boot sets it aside as damaged.
            except OSError:
                pass
    chip.reset()


def _page(name: str, title: str) -> Scene:
    scene = Scene("page", name, ("", "Pocket Gin", ""))
    scene.centred = True
    scene.say(TITLE, title)
    return scene


def _show(renderer: Renderer, scene: Scene) -> None:
    if renderer.display.asleep:
        renderer.display.sleep(False)
    renderer.forget()  # The last picture may have been cut short.
    renderer.show(scene)
    renderer.display.light(70)


def _wait(buttons: Buttons, ms: int) -> int:
    """The button pressed, or -1. It also reads the serial input, or Ctrl-C might find no room."""
    serial = select.poll()
    serial.register(sys.stdin, select.POLLIN)
    byte = bytearray(1)
    started = time.ticks_ms()
    buttons.presses.clear()
    while not buttons.presses and time.ticks_diff(time.ticks_ms(), started) < ms:
        for _ in serial.ipoll(10):
            sys.stdin.buffer.readinto(byte)  # type: ignore[union-attr]
        buttons.scan()
    return buttons.presses[0] if buttons.presses else -1
