"""Dims the display when nobody is playing, and then puts it to sleep."""

import time

from gincore.native import const
from handheld.hal.display import Display

_DIM_MS = const(30_000)
_SLEEP_MS = const(120_000)


class Backlight:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._pressed_at = time.ticks_ms()
        self._brightness = 100
        self._lit = False

    def set_brightness(self, percent: int) -> None:
        self._brightness = percent
        if self._lit:
            self._display.light(percent)

    def pressed(self) -> bool:
        """Whether the press only woke the display, and so must play nothing."""
        self._pressed_at = time.ticks_ms()
        asleep = self._display.asleep
        if asleep:
            self._display.sleep(False)
        self._display.light(self._brightness)
        self._lit = True
        return asleep

    def check(self) -> None:
        if not self._display.asleep:
            idle = time.ticks_diff(time.ticks_ms(), self._pressed_at)
            if idle >= _SLEEP_MS:
                self._display.light(0)
                self._display.sleep(True)
            elif idle >= _DIM_MS:
                self._display.light(self._brightness // 2)
