"""One virtual device. Its clock moves only when it is told to run."""

import os
import random
import threading
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, cast

from gincore.additions import KNOWN_DEAL
from handheld.scenes.scene import Scene
from pocketgin import boards, firmware_files, profiles
from pocketgin.boards import BOARDS, BUTTONS, DEFAULT_BOARD
from pocketgin.simulator import pins, standins
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.loader import Loader
from pocketgin.simulator.panel import Panel
from pocketgin.simulator.usb import Usb
from pocketgin.simulator.wires import Wires

if TYPE_CHECKING:
    from handheld.draw.renderer import Renderer
    from handheld.game.play import Game
    from handheld.hal.profiles import Button
    from handheld.input.schemes import Row
    from handheld.loop import Loop
    from handheld.power import Power

__all__ = ["BOARDS", "BUTTONS", "HOLD_MS", "RELEASE_MS", "VirtualHandheld"]

BOOT_MS = 150
_RESET_BY_COMMAND_MS = 310
HOLD_MS = 20
RELEASE_MS = 40


class _PowerOff(BaseException):
    pass


class VirtualHandheld:
    """With a `seed`, its deals depend on that alone. `chip` is the flash, blank by default.

    While `strict`, `run` raises any error that the firmware would show and restart from. Cards
    move only with `shows_motion`, since painting their frames takes time. With `marks_deals`, its
    hands are recorded as deals that could be known. Its `module` is the display that is really
    fitted, which is at first the one that the profile describes. Most of its time goes on pixels,
    so where nobody will look at them, `paints` may be turned off before it is switched on.
    """

    strict = paints = True
    shows_motion = False
    marks_deals = False

    def __init__(
        self,
        board: str | boards.Changes = DEFAULT_BOARD,
        seed: int | None = None,
        chip: Chip | None = None,
        unique_id: bytes | None = None,
    ) -> None:
        self._changes = profiles.load(board) if isinstance(board, str) else board
        self.board = boards.whole(self._changes)
        self.module = self.board
        self._boot_ms = BOOT_MS + _RESET_BY_COMMAND_MS * (self.board["reset"] is None)
        self.chip = chip or Chip()
        self.unique_id = unique_id or os.urandom(8)
        self.now_us = 0
        self.running = False
        self._steady = seed is not None
        self._urandom = os.urandom if seed is None else random.Random(str(seed)).randbytes
        self._grounded: set[int] = set()
        self._released_us: dict[int, int] = {}
        # The firmware never returns, so it has a thread. The two sides take strict turns: each
        # waits on its own lock, which the other releases.
        self._firmware_turn, self._host_turn = threading.Lock(), threading.Lock()
        self._firmware_turn.acquire()
        self._host_turn.acquire()
        self._until = self._waits_until = 0
        self._is_wait_over: Callable[[], object] = bool
        self._powered = False
        self._error: BaseException | None = None
        self._wire()

    def __enter__(self) -> "VirtualHandheld":
        self.switch_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.switch_off()

    @property
    def is_playing(self) -> bool:
        """False while it shows an error page, which has no `loop`."""
        return getattr(self.loader.modules.get("handheld.start"), "loop", None) is not None

    @property
    def loop(self) -> "Loop":
        return cast("Loop", self.loader.modules["handheld.start"].loop)

    @property
    def renderer(self) -> "Renderer":
        return cast("Renderer", self.loader.modules["handheld.start"].renderer)

    @property
    def power(self) -> "Power":
        return cast("Power", self.loader.modules["handheld.start"].power)

    @property
    def scheme(self) -> "Row":
        return self.renderer.canvas.scheme

    @property
    def has_corners(self) -> bool:
        return self.board["controls"] == "corners"

    @property
    def game(self) -> "Game":
        return self.loop.game

    @property
    def scene(self) -> Scene:
        """The firmware's description of what it last drew."""
        return self.renderer.scene

    def switch_on(self) -> None:
        self.switch_off()
        self._wire(self.wires.battery_mv)
        self._powered = self.running = True
        self._waits_until = 0
        threading.Thread(target=self._firmware, daemon=True).start()
        self.run(self._boot_ms)

    def _wire(self, battery_mv: int = 0, scratch: int = 0) -> None:
        self.files = Files(self.chip, unmounted=True)
        self.panel = Panel(self.module, lambda: self.now_us)
        self.wires = Wires(
            self.board, self.panel, self._grounded, battery_mv, scratch, lambda: self.now_us
        )
        self.usb = Usb(lambda ms: self._wait(ms * 1000))
        modules = standins.others(self.files, self._urandom)
        modules |= standins.system(self.usb, self._wait, self._crashed)
        modules["time"] = standins.clock(lambda: self.now_us, self._wait, self._steady)
        modules["machine"] = pins.machine(self.wires, self.unique_id, self._wait)
        modules["_rp2"] = pins.rp2(self.wires, self.chip)
        modules["handheld.built"] = SimpleNamespace(**firmware_files.built(self._changes))
        self.loader = Loader(modules, self.files.open)
        if not self.paints:
            painter = self.loader.load("handheld.draw.paint.painter").Painter
            painter.paint_region = lambda *_: None

    def switch_off(self) -> None:
        self._powered = False
        self.run(0)

    def share_settings(self) -> None:
        """Tells the firmware of `shows_motion` and `marks_deals`. `run` does so by itself."""
        self.loop.context.shows_motion = self.shows_motion
        self.game.marks = {KNOWN_DEAL: b""} if self.marks_deals else {}

    def run(self, ms: int) -> None:
        """Raises whatever the firmware did not catch."""
        self._until = self.now_us + ms * 1000
        if self.running and not self._would_only_wait():
            if self.is_playing:
                self.share_settings()
            self._firmware_turn.release()
            try:
                self._host_turn.acquire()
            except KeyboardInterrupt:
                self._host_turn.acquire()  # Never leave both sides running.
                raise
        self.now_us = max(self.now_us, self._until)
        error, self._error = self._error, None
        if error:
            raise error

    def _would_only_wait(self) -> bool:
        """Then the firmware need not have its turn, which saves two changes of thread."""
        is_left_alone = self._powered and not self.usb.interrupted
        return is_left_alone and self._waits_until > self._until and not self._is_wait_over()

    def hold(self, button: "Button", down: bool = True) -> None:
        for pin in boards.pins_of(self.board, button):
            if not down:
                self._released_us[pin] = self.now_us
            if self._powered:
                self.wires.ground(pin, down)
            else:
                (self._grounded.add if down else self._grounded.discard)(pin)

    def hold_power(self, down: bool = True) -> None:
        """The button of a board with a latch."""
        if (pin := self.board["power_button"]) is not None:
            self.wires.ground(pin, down)
            if down and not self.running:
                self.switch_on()

    def press(self, button: "Button") -> None:
        """As a player means it: not so soon that it would be taken for a double tap."""
        self.wait_out_double_tap(button)
        self.tap(button)

    def wait_out_double_tap(self, button: "Button") -> None:
        numbers = {self.board[name]: number for number, name in enumerate(BUTTONS)}
        for pin in boards.pins_of(self.board, button):
            while self.is_playing:
                taps, now = self.loop.controls.double_taps, self.loader.modules["time"].ticks_ms()
                rested_ms = (self.now_us - self._released_us.get(pin, 0)) // 1000
                if not taps.is_too_soon(now) and not taps.is_repeat(numbers[pin], rested_ms - 1):
                    break
                self.run(RELEASE_MS)

    def tap(self, button: "Button") -> None:
        self.hold(button)
        self.run(HOLD_MS)
        self.hold(button, False)
        self.run(RELEASE_MS)

    def _crashed(self, error: Exception) -> None:
        if self.strict:
            self._error = self._error or error

    def _firmware(self) -> None:
        self._firmware_turn.acquire()
        while True:
            try:
                for script in ("_boot", "boot", "main"):
                    self.loader.load(script)
            except pins.Reset:
                self._wire(self.wires.battery_mv, self.wires.scratch)
                # The host must not get its turn while there is no scene to look at.
                self._until = max(self._until, self.now_us + self._boot_ms * 1000)
                continue
            except (_PowerOff, KeyboardInterrupt):
                pass
            except BaseException as error:
                self._error = self._error or error
            break
        self.running = False
        self._host_turn.release()

    def _wait(self, us: int, is_over: Callable[[], object] = bool) -> None:
        if self.wires.is_cut_off:
            raise _PowerOff
        self._waits_until = end = self.now_us + us
        self._is_wait_over = is_over
        while end > self._until:
            self.now_us = self._until
            self._host_turn.release()
            self._firmware_turn.acquire()
            if not self._powered:
                raise _PowerOff
            if self.usb.interrupted:
                self.usb.interrupted = False
                raise KeyboardInterrupt
            if is_over():
                return
        self.now_us = end
