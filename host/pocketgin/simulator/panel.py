"""A model of a display module. Every test tier turns SPI bytes into pixels here."""

import struct
from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

from pocketgin.boards import PANEL_MEMORY

if TYPE_CHECKING:
    from handheld.hal.profiles import Profile

_COLUMNS, _ROWS = PANEL_MEMORY
_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
# The commands that take parameters, by how many. The two controllers tune the picture differently.
_DRAWING = {0x2A: 4, 0x2B: 4, 0x36: 1, 0x3A: 1}
_ST7789 = {0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2}
_ST7789 |= {0xE0: 14, 0xE1: 14}
_ILI9341 = {0xCF: 3, 0xED: 4, 0xE8: 3, 0xCB: 5, 0xF7: 1, 0xEA: 2, 0xC0: 1, 0xC1: 1, 0xC5: 2}
_ILI9341 |= {0xC7: 1, 0xB1: 2, 0xB6: 3, 0xF2: 1, 0x26: 1, 0xE0: 15, 0xE1: 15}
_INVERT = bytes(range(255, -1, -1))


class PanelFault(Exception):
    """The firmware did something that a real panel might answer with a black screen."""


class Panel:
    """The module that `board` describes: it shows the right picture only when it is so driven."""

    def __init__(self, board: "Profile", now_us: Callable[[], float]) -> None:
        self._board = board = board.copy()
        self._counts = _DRAWING | (_ILI9341 if board["panel"] == "ili9341" else _ST7789)
        self.size = (board["width"], board["height"])
        self._now_us = now_us
        # Noise, as after power-on, so that a pixel that was never painted shows.
        self._ram = array("H", (0x1FF8,)) * (_COLUMNS * _ROWS)
        self._low_since: float | None = None
        self.backlight = float(board["backlight"] is None)
        self.spi_mode = board["spi_mode"]
        self.pixels_sent = 0
        # With no reset pin, a supervisor chip such as Adafruit's APX803 may hold it in reset.
        self._reset(300_000 if board["reset"] is None else 120_000)
        # With no reset pin it may have had power all along, and be as another program left it.
        self._is_reset = False

    @property
    def showing(self) -> bool:
        return self.awake and self._on and self.backlight > 0

    def light_pin(self, high: float) -> None:
        """`high` is the share of the time for which the backlight's pin is high."""
        self.backlight = 1 - high if self._board["backlight_on"] == "low" else high

    def reset_pin(self, high: bool) -> None:
        if self._board["reset"] is None:
            return
        if not high:
            self._low_since = self._now_us()
        elif self._low_since is not None:
            if self._now_us() - self._low_since < 10:
                raise PanelFault("reset was low for under 10 us")
            self._low_since = None
            self._reset(120_000)

    def write(self, is_data: bool, data: bytes) -> None:
        if self._low_since is not None or self._now_us() < self._ready_at:
            raise PanelFault("written to too soon after power, a reset or a change of sleep")
        if self.spi_mode != self._board["spi_mode"]:
            raise PanelFault(f"the panel needs SPI mode {self._board['spi_mode']}")
        if not is_data:
            for command in data:
                self._begin(command)
        elif self._command == 0x2C:
            self._store(data)
        else:
            self._parameters += data
            wanted = self._counts.get(self._command, 0)
            if len(self._parameters) > wanted:
                raise PanelFault(f"too many parameters for command {self._command:02X}")
            if len(self._parameters) == wanted:
                self._apply()

    def picture(self) -> bytes:
        """What a person sees, as rows of RGB565 with the high byte first."""
        width, height = self.size
        if not self.showing:
            return bytes(2 * width * height)
        if not self.pixels_sent:
            raise PanelFault("it is lit, but nothing has been painted")
        board = self._board
        upright, left, top = board["madctl"], board["x_offset"], board["y_offset"]
        rows = (self._ram[self._run(upright, left, top + y, width)] for y in range(height))
        seen = b"".join(row.tobytes() for row in rows)
        if (self._madctl ^ upright) & _BGR:
            seen = _with_red_and_blue_swapped(seen)
        return seen if self._inverted == board["invert"] else seen.translate(_INVERT)

    def _reset(self, wait_us: int) -> None:
        self.awake = self._on = self._inverted = self._sixteen_bits = False
        self._is_reset = True
        self._madctl = self._command = self._written = 0
        self._parameters = b""
        self._window = {0x2A: (0, _COLUMNS - 1), 0x2B: (0, _ROWS - 1)}
        self._ready_at = self._now_us() + wait_us
        self._sleep_may_change_at = self._now_us() + 120_000

    def _begin(self, command: int) -> None:
        if len(self._parameters) < self._counts.get(self._command, 0):
            raise PanelFault(f"too few parameters for command {self._command:02X}")
        self._command, self._parameters, self._written = command, b"", 0
        if command == 0x01:
            self._reset(5_000)
        elif not self._is_reset:
            raise PanelFault("it has not been reset, by its pin or by command")
        elif command in (0x10, 0x11):
            if self._now_us() < self._sleep_may_change_at:
                raise PanelFault("sleep changed within 120 ms of a reset or of the last change")
            self.awake = command == 0x11
            self._ready_at = self._now_us() + 5_000
            self._sleep_may_change_at = self._now_us() + 120_000
        elif command in (0x20, 0x21):
            self._inverted = command == 0x21
        elif command in (0x28, 0x29):
            self._on = command == 0x29
        elif command != 0x2C and command not in self._counts:
            raise PanelFault(f"unknown command {command:02X}")

    def _apply(self) -> None:
        if self._command == 0x36:
            self._madctl = self._parameters[0]
        elif self._command == 0x3A:
            self._sixteen_bits = self._parameters[0] & 7 == 5
        elif self._command in self._window:
            start, end = struct.unpack(">HH", self._parameters)
            along_rows = (self._command == 0x2A) == bool(self._madctl & _MV)
            if not start <= end < (_ROWS if along_rows else _COLUMNS):
                raise PanelFault(f"window {start} to {end} is outside the controller's memory")
            self._window[self._command] = (start, end)

    def _store(self, data: bytes) -> None:
        if not self._sixteen_bits or len(data) % 2:
            raise PanelFault("pixels must be whole, and of 16 bits")
        (left, right), (top, bottom) = self._window[0x2A], self._window[0x2B]
        width = right - left + 1
        pixels = array("H", data)
        self.pixels_sent += len(pixels)
        if self._written + len(pixels) > width * (bottom - top + 1):
            raise PanelFault("more pixels than the window holds")
        # Each row lies a fixed distance on from the last, so only the first is worked out.
        first = self._run(self._madctl, left, top, width)
        step, down = first.step, self._run(self._madctl, left, top + 1, width).start - first.start
        y, x = divmod(self._written, width)
        self._written += len(pixels)
        ram, at = self._ram, 0
        while row := pixels[at : at + width - x]:
            start = first.start + y * down + x * step
            stop = start + step * len(row)
            ram[start : stop if stop >= 0 else None : step] = row
            at, x, y = at + width - x, 0, y + 1

    @staticmethod
    def _run(madctl: int, x: int, y: int, count: int) -> slice:
        """Where `count` pixels, rightward from x and y, lie in the controller's memory."""
        column, row = (y, x) if madctl & _MV else (x, y)
        across, down = -1 if madctl & _MX else 1, -_COLUMNS if madctl & _MY else _COLUMNS
        start = _COLUMNS - 1 - column if madctl & _MX else column
        start += (_ROWS - 1 - row if madctl & _MY else row) * _COLUMNS
        step = down if madctl & _MV else across
        stop = start + step * count
        return slice(start, stop if stop >= 0 else None, step)


def _with_red_and_blue_swapped(picture: bytes) -> bytes:
    pixels = (pixel for (pixel,) in struct.iter_unpack(">H", picture))
    return b"".join(struct.pack(">H", p >> 11 | p & 0x7E0 | (p & 0x1F) << 11) for p in pixels)
