"""Debounced buttons. Left and right repeat while held."""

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

_PRESS_MS = const(4)
_RELEASE_MS = const(20)
_REPEAT_AFTER_MS = const(400)
_REPEAT_MS = const(120)
_BUSY_MS = const(25)


class _Button:
    def __init__(self, number: int, pin: int) -> None:
        self.number = number
        self.pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self.fell = False
        self.pin.irq(self._on_fall, Pin.IRQ_FALLING)
        time.sleep_us(100)  # The pull-up needs a moment to charge the wire.
        # A button that is already held at power-on must not count as a press.
        self.low = self.down = not self.pin.value()
        self.since = self.repeat_at = time.ticks_ms()

    def _on_fall(self, _pin: Pin) -> None:
        self.fell = True

    def pressed(self, now: "_TicksMs", busy: bool) -> bool:
        fell = self.fell
        self.fell = False
        low = not self.pin.value()
        if low != self.low or (fell and not low):
            self.low = low
            self.since = now
        if not self.down:
            # A whole tap can come and go during a redraw or a flash erase.
            if (fell and busy) or (low and time.ticks_diff(now, self.since) >= _PRESS_MS):
                self.down = True
                self.repeat_at = time.ticks_add(now, _REPEAT_AFTER_MS)
                return True
        elif not low:
            self.down = time.ticks_diff(now, self.since) < _RELEASE_MS
        elif LEFT <= self.number <= RIGHT and time.ticks_diff(now, self.repeat_at) >= 0:
            self.repeat_at = time.ticks_add(now, _REPEAT_MS)
            return True
        return False


class Buttons:
    """Make this after the display, whose SPI bus takes over a button's pin on the PicoSystem."""

    def __init__(self, board: "Profile") -> None:
        self._all = [_Button(number, board[job]) for number, job in enumerate(BUTTONS)]
        self._scanned = time.ticks_ms()
        self.presses: list[int] = []
        self.settling = False

    def held(self) -> list[int]:
        return [button.number for button in self._all if button.low]

    def scan(self) -> None:
        """Adds new presses to `presses`. While `settling`, call it again within a few ms."""
        now = time.ticks_ms()
        busy = time.ticks_diff(now, self._scanned) > _BUSY_MS
        self._scanned = now
        self.settling = False
        for button in self._all:
            if button.fell or button.low or button.down:
                if button.pressed(now, busy):
                    self.presses.append(button.number)
                if button.low != button.down:
                    self.settling = True
