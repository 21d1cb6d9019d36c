"""An emulated RP2040 (rp2040py) with a board's display and buttons on its pins.

The emulator gives SPI and flash no time, so their calculated time is added to its clock here.
It has no flash cache misses and no USB wire time. Several of its private attributes are used.
"""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.dma import BUSY, EN
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC

from pocketgin import littlefs_layout
from pocketgin.flashing import uf2
from pocketgin.profiles import BOARDS, BUTTONS
from pocketgin.simulator.flash import Chip
from pocketgin.simulator.panel import Panel, PanelFault

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

FLASH_SIZE = 2 << 20
# Typical times of a W25Q16JV, by command: sector erase, block erase and page program.
_FLASH_MS = {0x20: 45.0, 0xD8: 150.0, 0x02: 0.4}
_SPI_DATA = (0x4003C008, 0x40040008)
_RAM = 0x20000000
_ROSC, _PWM = 0x40060, 0x40050
_SPI_FUNCTION, _PWM_FUNCTION, _SIO_FUNCTION = 1, 4, 5


def flashed(image: bytes) -> bytearray:
    flash = bytearray(b"\xff" * FLASH_SIZE)
    for offset, page in uf2.pages(image).items():
        flash[offset : offset + uf2.PAGE] = page
    return flash


class _Logger:
    """Silent, but for an unaligned access: the emulator lets pass what would stop a real chip."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def warning(self, _part: str, message: str) -> None:
        if "aligned" in message:
            self.faults.append(message)

    debug = info = error = warning


class _Registers(BasePeripheral):
    """Only remembers. The emulator's own PWM makes idle time slow."""

    def __init__(self, chip: Any) -> None:
        super().__init__(chip, "registers")
        self.values: dict[int, int] = {}

    def read_uint32(self, offset: int) -> int:
        return self.values.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        self.values[offset] = value


class _Oscillator(_Registers):
    """The ring oscillator's random bit, which the emulator lacks."""

    def __init__(self, chip: Any, seed: int) -> None:
        super().__init__(chip)
        self._random = random.Random(seed)

    def read_uint32(self, offset: int) -> int:
        # Any other register reads as stable and enabled.
        return self._random.getrandbits(1) if offset == 0x1C else 0xFFFFFFFF


class Emulator:
    """`on_flash` is called with the command's bytes before each erase or program."""

    def __init__(self, flash: bytes | bytearray, board: str, seed: int = 0) -> None:
        self.board = BOARDS[board]
        self._simulator: Any = Simulator()
        self.chip: Any = self._simulator.rp2040
        chip = self.chip
        self._clock: Any = self._simulator.clock
        self._logger = chip.logger = _Logger()
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[: len(flash)] = flash
        chip.peripherals[_ROSC] = _Oscillator(chip, seed)
        self._pwm = chip.peripherals[_PWM] = _Registers(chip)
        self._errors: list[Exception] = []
        self.panel = Panel(self.board["panel"], lambda: self._clock.micros)
        self.last_pixel_ms = self.lit_at_ms = 0.0
        self.flash_ms = 0.0
        self.on_flash: Callable[[bytes], None] | None = None
        self._wire_display()
        self._wire_flash()
        self.usb = _Usb(chip)
        chip.watchdog.on_watchdog_trigger = self._reset
        for button in BUTTONS:
            self.hold(button, False)
        if self.board["usb_power"] is not None:
            chip.gpio[self.board["usb_power"]].set_input_value(True)
        chip.core.pc = uf2.FLASH

    @property
    def now_ms(self) -> float:
        return float(self._clock.micros / 1000)

    @property
    def spi_hz(self) -> float:
        return float(self.chip.spi[self.board["spi"]].clock_frequency)

    def flash(self) -> bytearray:
        return bytearray(self.chip.flash[:FLASH_SIZE])

    def filesystem(self) -> Chip:
        """A copy, for a virtual handheld or for reading."""
        return Chip(self.flash()[littlefs_layout.OFFSET :])

    def run(self, ms: float) -> None:
        self._clock.create_alarm(self._simulator.stop).schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)
        self.panel.backlight = self.duty(self.board["backlight"])
        if self._errors or self._logger.faults:
            raise RuntimeError(f"on the chip: {self._errors + self._logger.faults}")

    def run_until(self, done: Callable[[], object], most_ms: float = 5000) -> None:
        deadline = self.now_ms + most_ms
        while not done():
            if self.now_ms > deadline:
                raise TimeoutError(f"nothing after {most_ms} ms; it said {self.usb.received!r}")
            self.run(1)

    def settle(self) -> None:
        """Runs until the firmware has had nothing to do for 30 ms."""
        busy_at = self.now_ms

        def quiet() -> bool:
            nonlocal busy_at
            if not self.chip.core.waiting:
                self.run(1.5)  # Long enough for a look at the buttons to end.
                busy_at = busy_at if self.chip.core.waiting else self.now_ms
            return self.now_ms - busy_at > 30

        self.run_until(quiet)

    def boot(self) -> None:
        self.run_until(lambda: self.panel.showing)
        self.lit_at_ms = self.now_ms
        self.settle()

    def hold(self, button: "Button", down: bool = True) -> None:
        pin = self.chip.gpio[self.board[button]]
        pin.set_input_value(not down)

    def press(self, button: "Button") -> None:
        if not self.chip.gpio[self.board[button]].pullup_enabled:
            raise RuntimeError(f"{button} has no pull-up")
        self.hold(button)
        self.run(30)
        self.hold(button, False)
        self.settle()

    def duty(self, pin: int) -> float:
        if self.chip.gpio[pin].function_select != _PWM_FUNCTION:
            return 0.0
        control, compare, top = (
            self._pwm.read_uint32(pin // 2 % 8 * 20 + at) for at in (0, 12, 16)
        )
        return (compare >> 16 * (pin % 2) & 0xFFFF) / (top + 1) * (control & 1)

    def _reset(self) -> None:
        self.chip.enter_reset(from_watchdog=True)
        self.chip.watchdog.write_uint32(0, 0)  # The emulator would leave it armed.
        self.chip.leave_reset()

    def _guarded(self, action: Callable[..., None], *arguments: object) -> None:
        """The compiled core would swallow an exception."""
        try:
            action(*arguments)
        except PanelFault as error:
            self._errors.append(error)

    def _to_panel(self, data: bytes) -> None:
        board = self.board
        pins = [
            self.chip.gpio[pin] for pin in (board["sck"], board["mosi"], board["cs"], board["dc"])
        ]
        wanted = [_SPI_FUNCTION, _SPI_FUNCTION, _SIO_FUNCTION, _SIO_FUNCTION]
        if [pin.function_select for pin in pins] != wanted or self.chip.spi[
            self.board["spi"]
        ].spi_mode:
            raise PanelFault("the display's pins or SPI mode are not set up")
        before = self.panel.pixels_sent
        if not pins[2].output_value:
            self.panel.write(pins[3].output_value, data)
        self._clock.tick(len(data) * 8e9 / self.spi_hz)
        if self.panel.pixels_sent > before:
            self.last_pixel_ms = self.now_ms

    def _wire_display(self) -> None:
        spi = self.chip.spi[self.board["spi"]]
        reset = self.chip.gpio[self.board["reset"]]

        def on_reset(*_: object) -> None:
            if reset.output_enable:
                self._guarded(self.panel.reset_pin, reset.output_value)

        def on_byte(byte: int) -> None:
            self._guarded(self._to_panel, bytes((byte,)))
            spi.complete_transmit(0)

        def shortcut(channel: Any, start: Callable[[], None]) -> None:
            # Byte by byte, the emulator's DMA takes seconds for a frame.
            if channel._ctrl & EN and not channel._ctrl & BUSY and channel._write_addr in _SPI_DATA:
                at = channel._read_addr - _RAM
                data = bytes(self.chip.sram[at : at + channel._trans_count_reload])
                self._guarded(self._to_panel, data)
            elif channel._read_addr not in _SPI_DATA:
                start()

        reset.add_listener(on_reset)
        spi.on_transmit = on_byte
        for channel in self.chip.dma.channels:
            channel.start = lambda c=channel, start=channel.start: shortcut(c, start)

    def _wire_flash(self) -> None:
        ssi = self.chip.ssi
        apply = ssi._apply_command

        def timed() -> None:
            command = bytes(ssi._tx_buffer)
            if command and command[0] in _FLASH_MS:
                if self.on_flash:
                    self.on_flash(command)
                self.flash_ms += _FLASH_MS[command[0]]
                self._clock.tick(_FLASH_MS[command[0]] * 1e6)
            apply()

        ssi._apply_command = timed


class _Usb:
    """The host's end of the cable. With `reading` false, the port is open but never read."""

    def __init__(self, chip: Any) -> None:
        self._controller = controller = chip.usb_ctrl
        self._cdc: Any = USBCDC(controller)
        self.received = bytearray()
        self.connected = False
        self._sending = bytearray()
        self._armed = 0
        self._reading = True
        self._withheld = False
        self._cdc.on_serial_data = self.received.extend
        self._cdc.on_device_connected = lambda: setattr(self, "connected", True)
        on_read, on_reset = controller.on_endpoint_read, controller.on_reset
        self._ready = controller._indicate_buffer_ready

        def read(endpoint: int, size: int) -> None:
            # Left alone, the emulator floods the chip with empty packets.
            if endpoint == self._cdc._out_endpoint:
                self._armed = size
                self.send(b"")
            else:
                on_read(endpoint, size)

        def ready(endpoint: int, out: bool) -> None:
            if self._reading or out or endpoint != self._cdc._in_endpoint:
                self._ready(endpoint, out)
            else:
                self._withheld = True

        def reset() -> None:
            self._armed, self.connected = 0, False
            self._sending.clear()
            on_reset()

        controller.on_endpoint_read, controller.on_reset = read, reset
        controller._indicate_buffer_ready = ready

    def send(self, data: bytes) -> int:
        self._sending += data
        if self._armed and self._sending:
            packet = self._sending[: self._armed]
            del self._sending[: self._armed]
            self._armed = 0
            self._controller.endpoint_read_done(self._cdc._out_endpoint, packet)
        return len(data)

    def receive(self) -> bytes:
        data = bytes(self.received)
        self.received.clear()
        return data

    def set_reading(self, reading: bool) -> None:
        self._reading = reading
        if reading and self._withheld:
            self._withheld = False
            self._ready(self._cdc._in_endpoint, False)
