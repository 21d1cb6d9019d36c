"""An ST7789 or ILI9341 display, over SPI. hardware/README.md gives the sources of these figures."""

import struct
import time

import _rp2
from machine import PWM, SPI, Pin, mem32

from gincore.native import const
from handheld.hal import chip, panels

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from handheld.hal.profiles import Profile

# The RP2040's registers for SPI 0, and the DMA's signal that it has room. SPI 1's come next.
_SPI_DATA = 0x4003C008
_SPI_STRIDE = const(0x4000)
_SPI_HAS_ROOM = const(16)
_SPI_BUSY = const(0x10)
# It follows the chip's clock, so this is still over 1 kHz while the chip is slowed down.
_BACKLIGHT_HZ = const(8000)
_SETTLE_MS = const(122)  # The panel needs 120 after a reset, and between changes of sleep.
# With no reset pin, a module may have a supervisor chip that holds it in reset for up to 280 ms.
_SUPERVISOR_MS = const(302)


class Display:
    """The panel needs up to 300 ms after one is made. Do other work before `start`."""

    def __init__(self, board: "Profile") -> None:
        self.board = board
        self.width = board["width"]
        self.height = board["height"]
        self._byte = bytearray(1)
        self._span = bytearray(4)
        self._rows = 0
        chip.full_speed()
        # SPI takes over a default MISO pin, which on some boards is DC, the backlight or a button.
        # So the bus is made first. That also keeps its clock's first edge from following the reset.
        self._spi = SPI(
            board["spi"],
            baudrate=board["spi_hz"],
            polarity=board["spi_mode"] >> 1,
            phase=board["spi_mode"] & 1,
            sck=Pin(board["sck"]),
            mosi=Pin(board["mosi"]),
        )
        self._dma = dma = _rp2.DMA()
        self._data = _SPI_DATA + _SPI_STRIDE * board["spi"]
        self._status = self._data + 4
        self._pacing = dma.pack_ctrl(
            size=0, inc_write=False, treq_sel=_SPI_HAS_ROOM + 2 * board["spi"]
        )
        self._dark = 0xFFFF if board["backlight_on"] == "low" else 0
        self._backlight = self._cs = None
        if board["backlight"] is not None:
            self._backlight = PWM(Pin(board["backlight"]), freq=_BACKLIGHT_HZ, duty_u16=self._dark)
        if board["cs"] is not None:
            self._cs = Pin(board["cs"], Pin.OUT, value=1)
        self._dc = Pin(board["dc"], Pin.OUT, value=1)
        for pin in board["keep_high"]:
            Pin(pin, Pin.OUT, value=1)
        if board["reset"] is not None:
            reset = Pin(board["reset"], Pin.OUT, value=0)
            time.sleep_ms(2)
            reset.value(1)
        self.asleep = self.needs_painting = True
        self._changed_at = time.ticks_ms()

    def start(self) -> None:
        """Leaves the panel asleep, since its memory is noise until the first picture."""
        if self.board["reset"] is None:
            self._settle(_SUPERVISOR_MS)
            self._send(0x01, b"")
            self._changed_at = time.ticks_ms()
            time.sleep_ms(10)
        else:
            self._settle(_SETTLE_MS)
        for command, data in panels.tuning(self.board["panel"]):
            self._send(command, data)
        self.orient()

    def orient(self) -> None:
        """Applies the profile's `madctl` and `invert`. What was painted is then out of place."""
        self.finish()
        self._rows = 0
        self.needs_painting = True
        self._send(0x36, bytes((self.board["madctl"],)))
        self._send(0x21 if self.board["invert"] else 0x20, b"")

    def sleep(self, asleep: bool) -> None:
        """The panel keeps its picture, and can be drawn on."""
        self._settle(_SETTLE_MS)
        self._send(0x10 if asleep else 0x11, b"")
        self.asleep = asleep
        self._changed_at = time.ticks_ms()
        time.sleep_ms(10)
        if not asleep:
            self._send(0x29, b"")

    def light(self, percent: int) -> None:
        if self._backlight:
            # Squared, because the eye is not linear.
            self._backlight.duty_u16(percent * percent * 65535 // 10000 ^ self._dark)

    def window(self, x: int, y: int, w: int, h: int) -> None:
        """Opens a rectangle for `pixels` to fill, row by row."""
        self.finish()
        x += self.board["x_offset"]
        struct.pack_into(">HH", self._span, 0, x, x + w - 1)
        self._send(0x2A, self._span)
        y += self.board["y_offset"]
        if y << 9 | h != self._rows:  # Strips that stand side by side share their rows.
            self._rows = 0  # In case of a Ctrl-C here.
            struct.pack_into(">HH", self._span, 0, y, y + h - 1)
            self._send(0x2B, self._span)
            self._rows = y << 9 | h
        self._send(0x2C, b"")

    def pixels(self, band: "array[int]", count: int) -> None:
        """Starts to send them, and returns. Leave `band` alone until the next call here."""
        self.finish()
        self._dma.config(
            read=band, write=self._data, count=2 * count, ctrl=self._pacing, trigger=True
        )

    def finish(self) -> None:
        """Waits until the last pixel has left. SPI still holds a few when the DMA ends."""
        while self._dma.active() or mem32[self._status] & _SPI_BUSY:
            pass

    def _settle(self, ms: int) -> None:
        """Waits until this long after the last reset or change of sleep."""
        self.finish()
        since = time.ticks_diff(time.ticks_ms(), self._changed_at)
        if 0 <= since < ms:
            time.sleep_ms(ms - since)

    def _send(self, command: int, data: bytes | bytearray) -> None:
        # Raising CS resets the panel's count of bits, in case noise upset it. CS is then left low,
        # because pixels may follow.
        if self._cs:
            self._cs.value(1)
            self._cs.value(0)
        self._dc.value(0)
        self._byte[0] = command
        self._spi.write(self._byte)
        self._dc.value(1)
        if data:
            self._spi.write(data)
