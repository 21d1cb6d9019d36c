"""Minds the power between presses: the backlight, the cells, the Power button and the clock."""

import time

from gincore.native import const
from handheld.error_pages import ErrorPages
from handheld.hal import chip, sleep
from handheld.screens.context import Context
from handheld.storage import crashes
from handheld.storage.notices import LOW_BATTERY

_EVERY_MS = const(2000)
_WORTH_SLOWING_MS = const(6)  # Changing the clock twice takes about 1 ms.
# After half a minute with no crash, the next one is no longer counted as part of a run.
_CHECKS_TO_FORGIVE = const(15)
_NAPS = 30 * 60_000 // sleep.NAP_MS


class Power:
    def __init__(self, context: Context, pages: ErrorPages, after_crash: bool) -> None:
        self.backlight = sleep.Backlight(context.display)
        self.has_shown_flat = False  # The last check put up the page about flat batteries.
        self._context, self._pages = context, pages
        self._battery, self._buzzer = context.battery, context.buzzer
        self._buttons, self._display = context.buttons, context.display
        self._store, self._options = context.game.store, context.game.options
        self._due_at = time.ticks_ms()
        self._checks_to_forgive = _CHECKS_TO_FORGIVE if after_crash else 0
        self._was_flat = self._is_slow = False
        self._on_batteries = self._battery.in_use()
        self._has_had_usb = not self._on_batteries
        self._options.watch(self._set_brightness)
        self._gauge()

    def wake(self) -> bool:
        """For a press. Returns whether the display was asleep."""
        return self.backlight.wake()

    def is_dark(self) -> bool:
        return self._display.asleep

    def is_asleep(self) -> bool:
        """Whether the chip should now sleep too."""
        return self._display.asleep and self._on_batteries

    def may_write(self) -> bool:
        return not self._was_flat

    def slow_down_for(self, wait_ms: int) -> None:
        if wait_ms > _WORTH_SLOWING_MS and self._on_batteries and not self._buzzer.sounding:
            chip.slow_down()
            self._is_slow = True

    def speed_up(self) -> None:
        if self._is_slow:
            chip.full_speed()
            self._is_slow = False

    def ms_to_check(self) -> int:
        if self._battery.in_use() != self._on_batteries:
            return 0
        wait = time.ticks_diff(self._due_at, time.ticks_ms())
        latch = self._battery.latch
        return min(wait, latch.ms_to_answer(self._display.asleep)) if latch else wait

    def check(self) -> bool:
        """Returns whether the screen must now be drawn again."""
        battery = self._battery
        self._answer_the_power_button()
        # One low reading may be only a dip.
        was_flat, self._was_flat = self._was_flat, battery.is_flat()
        self.has_shown_flat = was_flat and self._was_flat
        if self.has_shown_flat:
            self._buzzer.hush()
            self._pages.flat(not self._context.is_not_saving())
        if self.has_shown_flat or battery.in_use() != self._on_batteries:
            self._on_batteries = battery.in_use()
            self._has_had_usb |= not self._on_batteries
            self._set_brightness()
            self.backlight.wake()
        self._due_at = time.ticks_add(time.ticks_ms(), _EVERY_MS)
        self.backlight.check()
        if self._checks_to_forgive and not self._was_flat:
            self._checks_to_forgive -= 1
            if not self._checks_to_forgive:
                crashes.forgive()
        self._store.journal.rest()
        self._context.challenge.store.journal.rest()
        return self._gauge() or self.has_shown_flat

    def doze(self) -> None:
        """Until a button or USB power wakes the chip."""
        battery = self._battery
        if sleep.doze(self._buttons, battery, _NAPS) and not self._context.is_not_saving():
            if battery.latch:
                battery.latch.switch_off()
            elif self._has_had_usb:
                # Once a host has been there, MicroPython keeps USB's clock running in lightsleep,
                # which triples the current. Only a reset stops that.
                chip.reset(asleep=True)
        # The cells may have gone flat meanwhile, and that must be known before any move is saved.
        self._was_flat = battery.is_flat()
        self._due_at = time.ticks_ms()

    def _answer_the_power_button(self) -> None:
        latch, is_asleep = self._battery.latch, self._display.asleep
        if not latch or latch.ms_to_answer(is_asleep) > 0:
            return
        latch.answered()
        if is_asleep:
            self.backlight.wake()
        else:
            self._buzzer.hush()
            self.backlight.sleep()
            if self._battery.may_switch_off():
                latch.switch_off()

    def _gauge(self) -> bool:
        """Measures the cells, and warns when they fall low. Returns whether the gauge moved."""
        before = self._battery.bars
        self._battery.measure()
        self._set_brightness()
        if before and not self._battery.bars:
            self._store.notices.add(LOW_BATTERY)
        return self._battery.bars != before

    def _set_brightness(self) -> None:
        wanted = self._options.brightness(self._battery.in_use())
        self.backlight.set_brightness(min(wanted, self._battery.most_brightness()))
