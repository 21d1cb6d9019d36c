"""Keeps a double tap from acting on a screen that the player has not yet seen."""

import time

from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs

_UNSEEN_MS = const(300)
_DOUBLE_TAP_MS = const(500)
# No press waits this long to be noticed, so a greater gap means that the clock has wrapped.
_LONGEST_WAIT_MS = const(60_000)


class DoubleTaps:
    """After `expect`, every press is too soon for a moment.

    The button that was last pressed is a repeat until it has been left alone. `rested_ms` is how
    long a button was up before its press.
    """

    def __init__(self) -> None:
        self._shown_at = time.ticks_ms()
        self._button = -1
        self._is_expected = False

    def expect(self) -> None:
        self._shown_at = time.ticks_ms()
        self._is_expected = True

    def is_too_soon(self, pressed_at: "_TicksMs") -> bool:
        gap = time.ticks_diff(pressed_at, self._shown_at)
        return self._is_expected and -_LONGEST_WAIT_MS < gap < _UNSEEN_MS

    def is_repeat(self, button: int, rested_ms: int) -> bool:
        return self._is_expected and button == self._button and 0 <= rested_ms < _DOUBLE_TAP_MS

    def note(self, button: int, pressed_at: "_TicksMs", rested_ms: int) -> bool:
        """Call it once for each press. Returns `is_repeat`."""
        is_repeat = self.is_repeat(button, rested_ms)
        self._is_expected = is_repeat or self.is_too_soon(pressed_at)
        self._button = button
        return is_repeat
