"""When nobody is playing, the display dims, then it sleeps, and then on batteries the chip does."""

import time

import machine

from gincore.native import const
from handheld.hal import chip
from handheld.hal.battery import Battery
from handheld.hal.buttons import Buttons
from handheld.hal.display import Display

_DIM_MS = const(30_000)
_SLEEP_MS = const(120_000)
# Pins wake the chip only from a lightsleep that has a timeout (MicroPython's issue 7035). It is
# short, because an edge that comes just before the call is seen only after it.
NAP_MS = const(2000)


class Backlight:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._pressed_at = time.ticks_ms()
        self._brightness = 100
        self._lit = False

    def set_brightness(self, percent: int) -> None:
        if self._lit and percent != self._brightness:
            self._display.light(percent)
        self._brightness = percent

    def wake(self) -> bool:
        """Whether the display was asleep. A press that wakes it must play nothing."""
        self._pressed_at = time.ticks_ms()
        asleep = self._display.asleep
        if asleep:
            self._display.sleep(False)
        self._display.light(self._brightness)
        self._lit = True
        return asleep

    def sleep(self) -> None:
        # Lightsleep freezes the PWM's pin. It has long been low by the time that the panel sleeps.
        self._display.light(0)
        self._display.sleep(True)
        self._lit = False

    def check(self) -> None:
        if not self._display.asleep:
            idle = time.ticks_diff(time.ticks_ms(), self._pressed_at)
            if idle >= _SLEEP_MS:
                self.sleep()
            elif idle >= _DIM_MS:
                self._display.light(self._brightness // 2)


def doze(buttons: Buttons, battery: Battery, naps: int) -> bool:
    """Stops the chip's clocks. True if no pin changed and no computer came in all that time.

    Never call it on USB power, since it would break a host's link.
    """
    while naps and not buttons.had_edge and not battery.hears_a_computer():
        machine.lightsleep(NAP_MS)
        naps -= 1
    chip.full_speed()
    return not buttons.had_edge and not battery.hears_a_computer()
