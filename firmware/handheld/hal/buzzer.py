"""Short sounds on a piezo buzzer, played without ever waiting."""

import time

from machine import PWM, Pin

# Notes, as hertz and milliseconds.
CARD = (2000, 15)
REFUSED = (330, 80)
WON = (1047, 80, 1319, 80, 1568, 140)
LOST = (784, 100, 523, 160)
TEST = (1760, 60)


class Buzzer:
    """On a board with no buzzer it does nothing."""

    def __init__(self, pin: int | None) -> None:
        self._pwm = None if pin is None else PWM(Pin(pin), freq=1000, duty_u16=0)
        self.fitted = pin is not None
        self.muted = False
        self._notes: tuple[int, ...] = ()
        self._sounding = False
        self._until = time.ticks_ms()

    def play(self, notes: tuple[int, ...], even_if_muted: bool = False) -> None:
        """The sound starts at the next `tick`. That comes after drawing, which would stretch it."""
        self.hush()
        if self._pwm and (even_if_muted or not self.muted):
            self._notes = notes

    def hush(self) -> None:
        if self._pwm and self._sounding:
            self._pwm.duty_u16(0)
        self._sounding = False

    def tick(self) -> None:
        if self._sounding and time.ticks_diff(time.ticks_ms(), self._until) >= 0:
            self.hush()
        if self._pwm and self._notes and not self._sounding:
            self._pwm.freq(self._notes[0])
            self._pwm.duty_u16(0x8000)
            self._sounding = True
            self._until = time.ticks_add(time.ticks_ms(), self._notes[1])
            self._notes = self._notes[2:]
