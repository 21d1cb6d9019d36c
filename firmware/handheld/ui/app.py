"""One turn of the main loop: a press or a timer goes in, and a scene comes out."""

import gc
import time

from gincore import robots
from gincore.native import const
from handheld.hal.buttons import MENU
from handheld.storage import crashes
from handheld.ui import routes
from handheld.ui.context import Context
from handheld.ui.navigator import Navigator
from handheld.ui.renderer import Renderer

_IDLE_MS = const(10)
_SETTLE_MS = const(4)
_CHORES_MS = const(2000)
# After half a minute with no crash, the next one is no longer counted as part of a run.
_CHORES_TO_FORGIVE = const(15)


class App:
    """With `after_crash` it goes straight back to the match."""

    def __init__(self, context: Context, renderer: Renderer, after_crash: bool) -> None:
        self.context = context
        self.game = context.game
        self.navigator = navigator = Navigator(context, routes)
        self._renderer = renderer
        self._store = context.game.store
        self._chores_at = time.ticks_ms()
        self._chores_to_forgive = _CHORES_TO_FORGIVE if after_crash else 0
        self._counted = 1
        navigator.home()
        if MENU in context.buttons.held():
            navigator.open(routes.self_test(navigator))
        elif after_crash and self.game.unfinished():
            navigator.resume()

    def greet(self) -> None:
        """Draws the first picture, and only then lights the display."""
        self._chores()
        self.draw()
        self.context.backlight.pressed()

    def load_ahead(self) -> None:
        """Does the rest of starting up, while the player reads the first screen."""
        # Collecting first lets this code fill the holes, and so keeps the largest free block whole.
        gc.collect()
        # The strongest robot's weights need one large free block, which there may not be later.
        robots.ready(robots.LADDER[-1])
        gc.collect()
        routes.load_ahead()
        self._store.journal.check_newest()

    def step(self) -> int:
        """Does what is due. If nothing was, returns how many ms may pass before the next step."""
        context, shown = self.context, self._renderer.scene
        buttons = context.buttons
        buttons.scan()
        if buttons.presses:
            self.press(buttons.presses.pop(0))
        elif self.navigator.timer_is_due():
            context.buzzer.hush()
            self.navigator.wake()
        elif time.ticks_diff(time.ticks_ms(), self._chores_at) >= 0:
            self._chores()
            self._count_hands()
            if context.battery.bars == shown.battery:
                return 0
        elif self._store.notices.current() == shown.warning:
            context.buzzer.tick()
            return _SETTLE_MS if buttons.settling else _IDLE_MS
        self.draw()
        # Nobody presses again this soon, so collecting now never delays a picture.
        gc.collect()
        return 0

    def press(self, button: int) -> None:
        self.context.buzzer.hush()
        self.game.note_press()
        if not self.context.backlight.pressed():
            self._store.notices.clear_shown()
            self.navigator.screen.press(button)

    def draw(self) -> None:
        scene = self.navigator.screen.scene()
        scene.warning = self._store.notices.current()
        scene.battery = self.context.battery.bars
        if self._store.failing:
            scene.header = (scene.header[0], "not saving", scene.header[2])
        self._renderer.show(scene)

    def _chores(self) -> None:
        self._chores_at = time.ticks_add(time.ticks_ms(), _CHORES_MS)
        self.context.backlight.check()
        battery = self.context.battery
        before = battery.bars
        battery.measure()
        if before and not battery.bars:
            self._store.notices.add("Battery low: your match is saved")
        if self._chores_to_forgive:
            self._chores_to_forgive -= 1
            if not self._chores_to_forgive:
                crashes.forgive()

    def _count_hands(self) -> None:
        """Adds a few ended hands to the lifetime figures.

        That means replaying them, so it waits for a screen where a pause will not be felt. It also
        keeps out of the journal while a host is fetching from it.
        """
        journal, renderer = self._store.journal, self._renderer
        resting = renderer.display.asleep or renderer.scene.kind in ("showdown", "welcome")
        if resting and not journal.being_read and self._counted != journal.next():
            from handheld.storage.figures import Figures

            figures = Figures(self._store)
            figures.catch_up(2)
            if figures.behind() <= 0 or self._store.failing:
                self._counted = journal.next()
        journal.rest()
