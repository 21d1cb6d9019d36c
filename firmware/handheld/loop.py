"""The main loop. Each turn does one short thing, so the buttons and the link never wait long."""

import gc

from gincore.native import const
from handheld.draw.renderer import Renderer
from handheld.hal.buttons import HELD
from handheld.input.controls import Controls
from handheld.link.lines import Link
from handheld.power import Power
from handheld.scenes.actions import HURRY
from handheld.screens.navigator import Navigator

# A computer that is fetching hands asks again within this time, and it comes before long work.
_NEXT_REQUEST_MS = const(20)
# What is made amid much garbage lands far up the heap, and splits the free part of it. So the
# interpreter collects after this much. Any less would interrupt the longer motions.
_MOST_GARBAGE = const(68 * 1024)


class Loop:
    """`scene` is what the top screen last said of itself."""

    def __init__(
        self, navigator: Navigator, controls: Controls, renderer: Renderer, power: Power, link: Link
    ) -> None:
        self.navigator = navigator
        self.context = context = navigator.context
        self.game = context.game  # The real match, even while a practice hand is shown.
        self.controls = controls
        self._renderer = renderer
        self._power = power
        self._link = link
        # Each does one step of its long work, and returns False if there was none to do.
        challenge = context.challenge
        self.jobs = [context.figures.step, context.grades.step, challenge.grades.step]
        self.jobs += [challenge.step, context.student.step, self.game.store.journal.check_step]
        self._screen, self._page = navigator.screen, 0
        self._is_unpainted = self._is_unseen = self._has_garbage = self._was_asked = False
        self.redraw()

    def run(self) -> None:
        gc.threshold(_MOST_GARBAGE)
        while True:
            wait_ms = self.turn()
            self._power.slow_down_for(wait_ms)
            self._was_asked = self._link.serve(wait_ms)
            self._power.speed_up()

    def redraw(self) -> None:
        self._describe()
        self._paint()

    def turn(self) -> int:
        """Does the most urgent thing. Returns how many ms may pass before the next turn."""
        context, power, screen = self.context, self._power, self.navigator.screen
        wait_ms = min(context.buttons.scan(), context.buzzer.tick())
        if context.buttons.presses:
            self._press(context.buttons.presses.pop(0))
        elif self._is_unpainted:
            self._paint()
        elif self._renderer.moving:
            return min(wait_ms, self._renderer.move_on())
        elif power.ms_to_check() <= 0:
            if power.check():
                self._describe(power.has_shown_flat)
        elif screen.ms_to_step() <= 0 and not power.is_asleep():
            context.buzzer.hush()  # A step would stretch the note.
            if screen.step():
                self._describe()
        elif self.game.store.notices.current() != self.scene.warning:
            self._describe()
        elif self._has_garbage:
            # Left to itself, a collection would come in the middle of a picture or a motion.
            gc.collect()
            self._has_garbage = False
        else:
            return self._work_or_rest(min(wait_ms, power.ms_to_check(), screen.ms_to_step()))
        return 0

    def _work_or_rest(self, wait_ms: int) -> int:
        """Long work waits for a tune, for a button that is settling, and for a busy computer."""
        buttons = self.context.buttons
        if self._was_asked:
            return max(min(wait_ms, _NEXT_REQUEST_MS), 0)
        if not self.context.buzzer.sounding and buttons.settled():
            if self._power.may_write() and self._work():
                return 0
            if self._power.is_asleep():
                self._power.doze()
                return 0
        return max(wait_ms, 0)

    def _work(self) -> bool:
        for step in self.jobs:
            if step():
                self._has_garbage = True
                if self.scene.is_busy and not self._screen.flow:
                    self._describe()  # It is waiting for this work.
                return True
        return False

    def _press(self, press: int) -> None:
        is_hold, renderer = press >= HELD, self._renderer
        action = self.controls.action(press, renderer.is_celebrating())
        if not is_hold:
            self.game.note_press()
        if self._power.is_dark() if is_hold else self._power.wake():
            self.controls.ignore_double_taps()  # A press that wakes the display must play nothing.
        elif action:
            self.context.buzzer.hush()
            # Saving a move takes longer than a player will wait, so the button answers first.
            if not is_hold and not (action.is_harmless and self.scene.kind == "table"):
                renderer.light(press)
            if action.name != HURRY:
                self.game.store.notices.clear_shown()
            action.do()
            self.redraw()

    def _describe(self, is_new: bool = False) -> None:
        screen, store = self.navigator.screen, self.game.store
        self.scene = scene = screen.scene()
        scene.warning = store.notices.current()
        scene.battery = self.context.battery.bars
        if self.context.is_not_saving():
            scene.header = (scene.header[0], "not saving", scene.header[2])
        is_new = is_new or screen is not self._screen or scene.page != self._page
        self._screen, self._page = screen, scene.page
        self._is_unseen |= self.controls.offer(scene, is_new)
        self._is_unpainted = True

    def _paint(self) -> None:
        self._renderer.show(self.scene, *self._screen.take_motion())
        if self._is_unseen:
            self.controls.double_taps.expect()  # The player's time to see it starts only now.
        self._is_unpainted = self._is_unseen = False
        self._has_garbage = True
