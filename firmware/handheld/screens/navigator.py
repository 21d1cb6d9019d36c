"""What a screen is, and how one leads to another. It knows no screen by name."""

import time

from gincore.native import const
from handheld.hal.buttons import FOR_EVER_MS
from handheld.scenes.scene import Scene
from handheld.screens.context import Context

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from handheld.game.play import Game

    # What a screen does over time, written from top to bottom. It yields a number to be shown as it
    # now stands and then wait that many ms; or nothing, to pause in the middle of long work.
    Flow = Generator[int | None, None, None]
    MakeScreen = Callable[["Navigator"], "Screen"]

UNTIL_PRESSED = const(-1)  # A flow that yields this waits for `go_on`.


class Screen:
    """A new screen needs only `scene`. Its `flow` runs only while it is the top screen."""

    flow: "Flow | None" = None

    def __init__(self, navigator: "Navigator") -> None:
        self.navigator = navigator
        self.context = navigator.context
        self.game = navigator.context.game
        self._motion = ("", 0)
        self._wait_ms = 0
        self._waiting_since = time.ticks_ms()
        self._is_hurried = False

    def scene(self) -> Scene:
        raise NotImplementedError

    def returned(self) -> None:
        """Called when the screen that covered this one has closed."""

    def run(self, flow: "Flow") -> None:
        """Starts it at once, in place of any other."""
        self.flow, self._is_hurried = flow, False
        self.step()

    def go_on(self) -> None:
        """Ends the flow's present wait."""
        self._wait_ms = 0

    def hurry(self) -> None:
        """The flow goes on with no waits and no motion, until it ends or needs a press."""
        self._is_hurried, self._wait_ms = True, 0

    def animate(self, motion: str, beats: int) -> int:
        """The next picture comes with this motion, if motion is on. Returns how long it lasts."""
        is_shown = self.context.shows_motion and not self._is_hurried
        self._motion = (motion, beats * self.context.beat_ms * is_shown)
        return self._motion[1]

    # The rest is for the main loop.

    def take_motion(self) -> tuple[str, int]:
        motion, self._motion = self._motion, ("", 0)
        return motion

    def ms_to_step(self) -> int:
        if not self.flow or self._wait_ms == UNTIL_PRESSED:
            return FOR_EVER_MS
        waited = time.ticks_diff(time.ticks_ms(), self._waiting_since)
        # ticks_ms wraps after 6 days, so a wait that began that long ago looks as if it is to come.
        return self._wait_ms - waited if waited >= 0 else 0

    def step(self) -> bool:
        """Runs the flow as far as its next yield. Returns whether there is anything new to show."""
        flow = self.flow
        assert flow
        try:
            wait_ms = next(flow)
        except StopIteration:
            if self.flow is flow:  # As it ended, it may have started another.
                self.flow, self._is_hurried = None, False
            return True
        if wait_ms == UNTIL_PRESSED:
            self._is_hurried = False
        elif self._is_hurried:
            wait_ms = None
        self._wait_ms, self._waiting_since = wait_ms or 0, time.ticks_ms()
        return wait_ms is not None


class Navigator:
    """A stack of screens, of which the top one shows.

    `home` and `match` make the two screens that any other may lead to.
    """

    def __init__(self, context: Context, home: "MakeScreen", match: "MakeScreen") -> None:
        self.context = context
        self._home, self._match = home, match
        self._covered: list[Screen] = []
        self._after_practice: tuple[list[Screen], Game] = ([], context.game)
        self.screen = home(self)

    def show(self, screen: Screen) -> None:
        """Closes every other screen."""
        self._covered = []
        self.screen = screen

    def open(self, screen: Screen) -> None:
        """Covers the present screen until `back`."""
        self._covered.append(self.screen)
        self.screen = screen

    def opener(self, make: "MakeScreen") -> "Callable[[], None]":
        """An action that opens such a screen."""
        return lambda: self.open(make(self))

    def back(self) -> None:
        self.screen = self._covered.pop()
        self.screen.returned()

    def replace(self, screen: Screen) -> None:
        """`back` then leads from it to where it would have led from the present screen."""
        self.screen = screen

    def home(self) -> None:
        self.context.game = self.context.match
        self.show(self._home(self))

    def resume(self) -> None:
        """Shows the match, wherever it has got to."""
        self.show(self._match(self))

    def practise(self, game: "Game") -> None:
        """The screens of a match show this game, until `stop_practice` comes back here."""
        self._after_practice = (self._covered + [self.screen], self.context.game)
        self.switch_to(game)

    def switch_to(self, game: "Game") -> None:
        """The screens of a match show this game, until `home`."""
        self.context.game = game
        self.resume()

    def stop_practice(self) -> None:
        self._covered, self.context.game = self._after_practice
        self._after_practice = ([], self.context.game)
        self.back()
