"""What is done between presses: minding the power, and counting the lifetime figures."""

import time

from gincore.native import const
from handheld.hal import chip, sleep
from handheld.storage import crashes
from handheld.storage.figures import Figures
from handheld.ui.context import Context
from handheld.ui.error_pages import ErrorPages
from handheld.ui.renderer import Renderer

_EVERY_MS = const(2000)
# After half a minute with no crash, the next one is no longer counted as part of a run.
_ROUNDS_TO_FORGIVE = const(15)
_NAPS = 30 * 60_000 // sleep.NAP_MS


class Chores:
    def __init__(
        self, context: Context, renderer: Renderer, pages: ErrorPages, after_crash: bool
    ) -> None:
        self._pages = pages
        self._context = context
        self._renderer = renderer
        self._store = context.game.store
        self._due_at = time.ticks_ms()
        self._rounds_to_forgive = _ROUNDS_TO_FORGIVE if after_crash else 0
        self._counted = 1
        self._was_flat = False
        self.on_batteries = context.battery.in_use()
        self._has_had_usb = not self.on_batteries

    def ms_to_go(self) -> int:
        if self._context.battery.in_use() != self.on_batteries:
            return 0
        wait = time.ticks_diff(self._due_at, time.ticks_ms())
        latch = self._context.battery.latch
        return min(wait, latch.ms_to_answer(self._renderer.display.asleep)) if latch else wait

    def do(self) -> bool:
        """Whether the screen must now be drawn again."""
        context, battery = self._context, self._context.battery
        latch, is_asleep = battery.latch, self._renderer.display.asleep
        if latch and latch.ms_to_answer(is_asleep) <= 0:
            latch.answered()
            if is_asleep:
                context.backlight.wake()
            else:
                context.buzzer.hush()
                context.backlight.sleep()
                if battery.may_switch_off():
                    latch.switch_off()
        # One low reading may be only a dip.
        was_flat, self._was_flat = self._was_flat, battery.is_flat()
        is_flat = was_flat and self._was_flat
        if is_flat:
            context.buzzer.hush()
            self._pages.flat(not self._store.failing)
        if is_flat or battery.in_use() != self.on_batteries:
            self.on_batteries = battery.in_use()
            self._has_had_usb |= not self.on_batteries
            context.apply_options()
            context.backlight.wake()
        self._due_at = time.ticks_add(time.ticks_ms(), _EVERY_MS)
        context.backlight.check()
        if self._rounds_to_forgive and not self._was_flat:
            self._rounds_to_forgive -= 1
            if not self._rounds_to_forgive:
                crashes.forgive()
        bars = battery.bars
        context.gauge()
        self.count_hands()
        self._store.journal.rest()
        return is_flat or battery.bars != bars

    def doze(self) -> None:
        """Until a button or USB power wakes the chip."""
        battery = self._context.battery
        if sleep.doze(self._context.buttons, battery, _NAPS) and not self._store.failing:
            if battery.latch:
                battery.latch.switch_off()
            elif self._has_had_usb:
                # Once a host has been there, MicroPython keeps USB's clock running in lightsleep,
                # which triples the current. Only a reset stops that.
                chip.reset(asleep=True)
        # The cells may have gone flat meanwhile, and that must be known before any move is saved.
        self._was_flat = battery.is_flat()
        self._due_at = time.ticks_ms()

    def count_hands(self) -> None:
        """Adds a few ended hands to the lifetime figures.

        That means replaying them, so it waits for a screen where a pause will not be felt. It also
        keeps out of the journal while a host is fetching from it.
        """
        journal, scene, buzzer = self._store.journal, self._renderer.scene, self._context.buzzer
        resting = self._renderer.display.asleep or scene.kind in ("showdown", "welcome")
        if not resting or scene.busy or buzzer.sounding or buzzer.notes or self._was_flat:
            return
        if not journal.being_read and self._counted != journal.next():
            figures = Figures(self._store)
            figures.catch_up(2)
            if figures.behind() <= 0 or self._store.failing:
                self._counted = journal.next()
