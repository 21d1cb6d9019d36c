"""What a screen is, and how one leads to another. It knows no screen by name."""

import time

from gincore.native import const
from handheld.hal.buttons import FOR_EVER_MS, PASS
from handheld.ui.context import Context
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from _mpy_shed.time_mp import _TicksMs

    from handheld.game.play import Game
    from handheld.ui.scene import Motion

    MakeScreen = Callable[["Navigator"], "Screen"]


class Screen:
    seat = -1  # At the table: the seat whose cards are shown.

    def __init__(self, navigator: "Navigator") -> None:
        self.navigator = navigator
        self.context = navigator.context
        self.game = navigator.context.game
        self.wake_at: _TicksMs | None = None
        self.motion: tuple[Motion | None, int] = (None, 0)

    def scene(self) -> Scene:
        raise NotImplementedError

    def press(self, button: int) -> None:
        raise NotImplementedError

    def hold(self, button: int) -> None:
        """Called while left or right is held, and once when Pass is."""
        if button != PASS:
            self.press(button)

    def take_back(self, button: int) -> None:
        """With four buttons: its last press, of left or right, was only the first half of Menu."""

    def hurry(self) -> bool:
        """Called for a press during a wait or a motion. If true, the press does nothing else."""
        return False

    def moves_cursor(self, button: int) -> bool:
        """Such a press is harmless, so it is never held off as a double tap."""
        return False

    def animate(self, motion: "Motion", beats: int) -> int:
        """The next picture comes with this motion, if motion is on. Returns how long it lasts."""
        self.motion = (motion, beats * self.context.beat_ms * self.context.shows_motion)
        return self.motion[1]

    def wake_in(self, ms: int | None) -> None:
        """Sets this screen's timer, or with None stops it. It fires only while the screen shows."""
        self.wake_at = None if ms is None else time.ticks_add(time.ticks_ms(), ms)

    def wake(self) -> None:
        """Called when the timer fires."""

    def arrive(self) -> None:
        """Called when play has just led here, as opposed to a player coming back for a look."""

    def returned(self) -> None:
        """Called when the screen that covered this one has closed."""

    def can_hint(self) -> bool:
        return False

    def hint(self) -> None:
        """Shows the hint that `can_hint` offered."""


class Navigator:
    """A stack of screens, of which the top one shows.

    `home`, `match` and `menu` make the three screens that any other may lead to. `changed` is set
    whenever another screen comes to the top, or a screen has news that a double tap must not skip.
    """

    screen: Screen
    changed: bool

    def __init__(
        self, context: Context, home: "MakeScreen", match: "MakeScreen", menu: "MakeScreen"
    ) -> None:
        self.context = context
        self._home, self._match, self._menu = home, match, menu
        self._covered: list[Screen] = []
        self._after_practice: list[Screen] = []
        self._real_game = context.game

    def show(self, screen: Screen) -> None:
        """Closes every other screen."""
        self._covered = []
        self.screen, self.changed = screen, True

    def open(self, screen: Screen) -> None:
        """Covers the present screen until `back`."""
        self._covered.append(self.screen)
        self.screen, self.changed = screen, True

    def back(self) -> None:
        self.screen, self.changed = self._covered.pop(), True
        self.screen.returned()

    def practise(self, game: "Game") -> None:
        """The screens of a match show this game, until `stop_practice` comes back here."""
        self._after_practice = self._covered + [self.screen]
        self.context.game = game
        self.resume()

    def stop_practice(self) -> None:
        self.context.game = self._real_game
        self._covered, self._after_practice = self._after_practice, []
        self.back()

    def home(self) -> None:
        self.show(self._home(self))

    def resume(self) -> None:
        """Shows the match, wherever it has got to."""
        self.show(self._match(self))

    def open_menu(self) -> None:
        self.open(self._menu(self))

    def ms_to_timer(self) -> int:
        wake_at = self.screen.wake_at
        ms = FOR_EVER_MS if wake_at is None else time.ticks_diff(wake_at, time.ticks_ms())
        # After six days asleep, the past reads as the future.
        return ms if ms <= FOR_EVER_MS else 0

    def wake(self) -> None:
        self.screen.wake_in(None)
        self.screen.wake()
