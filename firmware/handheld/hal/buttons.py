"""Debounced buttons, which interrupt a wait. Left and right repeat while held."""

import io
import time

from machine import Pin

from gincore.native import const
from handheld.hal.profiles import BUTTONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs

    from handheld.hal.profiles import Profile

TAKE_UP = const(0)
TAKE_DOWN = const(1)
PASS = const(2)
DROP = const(3)
DROP_KNOCK = const(4)
LEFT = const(5)
RIGHT = const(6)
MENU = const(7)
# Added to a button's number when it has been held: again and again for left and right, and once
# for Pass.
HELD = const(8)

FOR_EVER_MS = const(60_000)
_PRESS_MS = const(3)  # A pin that is low for less than this has only had a glitch.
_RELEASE_MS = const(20)
_HOLD_MS = const(400)
_REPEAT_MS = const(120)
_LATE_MS = const(10)
_POLL = const(3)


class _Button:
    def __init__(self, buttons: "Buttons", number: int, pin: int) -> None:
        self._buttons = buttons
        self.number = number
        self.pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        time.sleep_us(100)  # The pull-up needs a moment to charge the wire.
        # A button that is already held at power-on must not count as a press.
        self.low = self.down = not self.pin.value()
        self.had_edge = self.repeats = False
        self.edge_at = self.since = self.repeat_at = self.released_at = time.ticks_ms()
        self.pressed_at = self.since
        self.rested_ms = 0
        # A soft handler would not yet have run when the chip comes out of lightsleep.
        self.pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, _pin: Pin) -> None:
        if not self.had_edge:
            self.edge_at = time.ticks_ms()
        self.had_edge = self._buttons.had_edge = True

    def scan(self, now: "_TicksMs") -> int:
        """Notes a press or a hold. Returns how many ms may pass before the next scan."""
        had_edge = self.had_edge
        self.had_edge = False
        # The last scan may have found it only just down, and it may be up again by this one.
        had_settled = (
            self.low and had_edge and time.ticks_diff(self.edge_at, self.since) >= _PRESS_MS
        )
        self.low = low = not self.pin.value()
        # An edge may have come since the flag was read, and the pin then is not steady either.
        if had_edge or self.had_edge:
            self.since = now
        steady = time.ticks_diff(now, self.since)
        if not self.down:
            # A whole tap can come and go during a redraw or a flash erase.
            late = had_settled or (had_edge and time.ticks_diff(now, self.edge_at) > _LATE_MS)
            if not late and not (low and steady >= _PRESS_MS):
                return _PRESS_MS - steady if low else FOR_EVER_MS
            self.down = True
            self.pressed_at = self.edge_at if late else now
            self.rested_ms = time.ticks_diff(self.edge_at, self.released_at)
            self.repeats = self.number in (PASS, LEFT, RIGHT)
            self.repeat_at = time.ticks_add(now, _HOLD_MS)
            self._buttons.presses.append(self.number)
        if not low:
            self.released_at = self.since
            self.down = steady < _RELEASE_MS
            return _RELEASE_MS - steady if self.down else FOR_EVER_MS
        if self.repeats and time.ticks_diff(now, self.repeat_at) >= 0:
            self.repeats = self.number != PASS
            self.repeat_at = time.ticks_add(now, _REPEAT_MS)
            self._buttons.presses.append(self.number + HELD)
        return time.ticks_diff(self.repeat_at, now) if self.repeats else FOR_EVER_MS


class Buttons(io.IOBase):
    """Make this after the display, whose SPI bus takes over a button's pin on the PicoSystem.

    To `select.poll` it is a stream, which is ready once a pin has had an edge.
    """

    def __init__(self, board: "Profile") -> None:
        self.had_edge = False
        self.presses: list[int] = []
        pins = enumerate(board[job] for job in BUTTONS)
        self._all = [_Button(self, number, pin) for number, pin in pins if pin is not None]
        self._by_number = {button.number: button for button in self._all}
        self.has_menu = MENU in self._by_number  # If not, Menu is Left and Right together.

    def ioctl(self, request: int, events: int) -> int:
        return (events if self.had_edge else 0) if request == _POLL else -1

    def note_edge(self, _pin: Pin) -> None:
        """A handler for any other pin that should end a wait."""
        self.had_edge = True

    def held(self) -> list[int]:
        return [button.number for button in self._all if button.low]

    def is_menu_held(self) -> bool:
        held = self.held()
        return MENU in held if self.has_menu else LEFT in held and RIGHT in held

    def is_down(self, button: int) -> bool:
        """Whether its press has been taken from `presses`, and it has not yet been let go."""
        return self._by_number[button].down and button not in self.presses

    def pressed_at(self, button: int) -> "_TicksMs":
        """When its latest press began, which may be well before it was noticed."""
        return self._by_number[button].pressed_at

    def rested_ms(self, button: int) -> int:
        """How long it was up before its latest press."""
        return self._by_number[button].rested_ms

    def settled(self) -> bool:
        return all(button.low == button.down for button in self._all)

    def scan(self) -> int:
        """Adds new presses to `presses`. Returns how many ms may pass if no pin changes."""
        self.had_edge = False
        now = time.ticks_ms()
        wait = FOR_EVER_MS
        for button in self._all:
            if button.had_edge or button.low or button.down:
                wait = min(wait, button.scan(now))
        if len(self.presses) > 1:
            # Several came while the chip was busy.
            by_number = self._by_number
            self.presses.sort(key=lambda n: time.ticks_diff(by_number[n % HELD].edge_at, now))
        return wait
