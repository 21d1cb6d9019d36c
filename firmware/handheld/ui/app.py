"""One turn of the main loop: a press or a timer goes in, and a scene comes out."""

import gc

from gincore.native import const
from handheld.hal import chip
from handheld.hal.buttons import HELD, MENU
from handheld.ui.chores import Chores
from handheld.ui.context import Context
from handheld.ui.error_pages import ErrorPages
from handheld.ui.guard import Guard
from handheld.ui.navigator import Navigator
from handheld.ui.renderer import Renderer
from handheld.ui.screens.match import match_screen
from handheld.ui.screens.menu import Menu
from handheld.ui.screens.selftest import SelfTest
from handheld.ui.screens.welcome import Welcome

_WORTH_SLOWING_MS = const(50)


class App:
    """Making one shows the first screen.

    With `after_crash`, `was_asleep` or a power latch, it goes on to the match by itself.
    """

    def __init__(
        self,
        context: Context,
        renderer: Renderer,
        pages: ErrorPages,
        after_crash: bool,
        was_asleep: bool,
    ) -> None:
        self.context = context
        self.game = context.game
        self.navigator = navigator = Navigator(context, Welcome, match_screen, Menu)
        self.guard = Guard()
        self._chores = Chores(context, renderer, pages, after_crash)
        self._renderer = renderer
        self._store = context.game.store
        self._held = -1  # The last key, if its press reached the screen that now shows.
        self._meant = -1
        self._is_slow = False
        navigator.home()
        navigator.changed = False
        if context.buttons.is_menu_held() and not was_asleep:
            navigator.open(SelfTest(navigator))
        elif (after_crash or was_asleep or context.battery.latch) and self.game.unfinished():
            navigator.resume()
        context.gauge()
        self.draw()
        # The display is lit only once it has a picture.
        if was_asleep:
            context.backlight.sleep()
        else:
            context.backlight.wake()
        self._store.journal.check_newest()
        self.tidy()

    def step(self) -> int:
        """Does what is due. If nothing was, returns how many ms may pass before the next step."""
        context, renderer, chores = self.context, self._renderer, self._chores
        buttons = context.buttons
        if self._is_slow:
            chip.full_speed()
            self._is_slow = False
        wait = min(buttons.scan(), context.buzzer.tick())
        if buttons.presses:
            if not self.press(buttons.presses.pop(0)):
                return 0
        elif renderer.moving:
            wait = min(wait, renderer.move_on())
            self.tidy()
            return wait
        elif chores.ms_to_go() <= 0:
            if not chores.do():
                return 0
            self.navigator.changed = renderer.scene.name == "flat"
        elif renderer.display.asleep and chores.on_batteries and buttons.settled():
            chores.doze()
            return 0
        elif self.navigator.ms_to_timer() <= 0:
            context.buzzer.hush()
            self.navigator.wake()
        elif self._store.notices.current() == renderer.scene.warning:
            wait = max(0, min(wait, chores.ms_to_go(), self.navigator.ms_to_timer()))
            if wait > _WORTH_SLOWING_MS and chores.on_batteries and not context.buzzer.sounding:
                chip.slow_down()
                self._is_slow = True
            return wait
        self.draw()
        self.tidy()
        return 0

    def press(self, key: int) -> bool:
        """Whether there may be anything new to draw."""
        screen, guard, renderer = self.navigator.screen, self.guard, self._renderer
        if key >= HELD:
            # A hold counts only if its press did, and on the same screen.
            if key - HELD != self._held or renderer.display.asleep:
                return False
            screen.hold(self._meant)
            return True
        self.game.note_press()
        before, self._held = self._held, -1
        is_repeat = guard.note(key, self.context.buttons.rested_ms(key))
        if self.context.backlight.wake():
            guard.put_up()
            return False
        corners = renderer.corners
        button = corners.meaning(key, renderer.scene, self.context.buttons) if corners else key
        is_pair = button == MENU != key  # Its first half may just have hurried the robot.
        is_harmless = is_pair or screen.moves_cursor(button)
        if is_repeat and not is_harmless:
            return False
        self.context.buzzer.hush()
        is_hurrying = (renderer.scene.busy or renderer.moving) and button != MENU
        is_held_off = guard.is_too_soon() and not is_harmless
        if is_held_off and not is_hurrying:
            return False
        if not is_harmless or screen.seat < 0:
            # The answer comes first, since saving a move takes longer than a player will wait.
            renderer.light(key)
        if is_hurrying and screen.hurry():
            self.navigator.changed = True
        elif not is_held_off:
            self._store.notices.clear_shown()
            if corners and button < 0:
                corners.step(button)
                return True
            if is_pair and before >= 0:
                screen.take_back(self._meant)
            self._held, self._meant = key if button != MENU else -1, button
            screen.press(button)
        return True

    def draw(self) -> None:
        screen, renderer = self.navigator.screen, self._renderer
        scene = screen.scene()
        scene.warning = self._store.notices.current()
        scene.battery = self.context.battery.bars
        if self._store.failing:
            scene.header = (scene.header[0], "not saving", scene.header[2])
        renderer.is_large = self.context.is_large
        renderer.show(scene, *screen.motion)
        screen.motion = (None, 0)
        if self.navigator.changed:
            self.navigator.changed = False
            self._held = -1
            self.guard.put_up()

    def tidy(self) -> None:
        """Nobody presses again this soon, so work that is done now never delays a picture."""
        if not self._renderer.moving:
            if self._renderer.scene.kind == "showdown":
                is_new = self.guard.is_too_soon()
                self._chores.count_hands()
                if is_new:
                    self.guard.put_up()  # A press may have been waiting since it was new.
            gc.collect()  # Left to itself, it would come in the middle of a picture or a motion.
