"""An emulated RP2040 (rp2040py) with a board's display and buttons on its pins.

The emulator gives SPI and flash no time, so their calculated time is added to its clock here.
It has no flash cache misses and no USB wire time, and its processor always runs at 125 MHz.
Several of its private attributes are used.
"""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.dma import BUSY, EN
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.simulator import Simulator

from pocketgin import littlefs_layout
from pocketgin.boards import BUTTONS, pins_of, whole
from pocketgin.flashing import uf2
from pocketgin.freezer.official import FLASH
from pocketgin.profiles import load
from pocketgin.simulator.flash import Chip
from pocketgin.simulator.panel import Panel, PanelFault
from workshop.emulator.usb import Usb

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

FLASH_SIZE = 2 << 20
# Typical times of a W25Q16JV, by command: sector erase, block erase and page program.
_FLASH_MS = {0x20: 45.0, 0xD8: 150.0, 0x02: 0.4}
_SPI_DATA = (0x4003C008, 0x40040008)
_RAM = 0x20000000
_STACK = slice(0x40000, 0x42000)
_UNUSED = b"\xa5"
_ROSC, _PWM, _PLL = 0x40060, 0x40050, 0x40028
_CRYSTAL_HZ = 12e6
_USB_MV = 4700  # After the Pico's diode.
_LONGEST_WORK_MS = 60_000
_DOUBLE_TAP_MS = 500
_LOOKS = 997  # A prime, so that they do not keep step with the firmware's timers.
_SPI_FUNCTION, _PWM_FUNCTION, _SIO_FUNCTION = 1, 4, 5


def flashed(image: bytes) -> bytearray:
    return bytearray(uf2.contents(image).ljust(FLASH_SIZE, b"\xff"))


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


class _Pll(_Registers):
    """The system PLL, which the emulator lacks. It locks as soon as it has power."""

    def read_uint32(self, offset: int) -> int:
        is_locked = offset == 0 and not super().read_uint32(4) & 1
        return super().read_uint32(offset) & ~(1 << 31) | is_locked << 31

    @property
    def hz(self) -> float:
        """0 while it is powered down, as it is in lightsleep."""
        power, times, dividers = (self.read_uint32(offset) for offset in (4, 8, 12))
        divisor = (dividers >> 16 & 7) * (dividers >> 12 & 7)
        return 0 if power & 1 or not divisor else _CRYSTAL_HZ * times / divisor


class Emulator:
    """`on_flash` is called with the command's bytes before each erase or program."""

    def __init__(self, flash: bytes | bytearray, board: str, seed: int = 0) -> None:
        self.board = whole(load(board))
        self._simulator: Any = Simulator()
        self.chip: Any = self._simulator.rp2040
        chip = self.chip
        self._clock: Any = self._simulator.clock
        self._logger = chip.logger = _Logger()
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[: len(flash)] = flash
        chip.peripherals[_ROSC] = _Oscillator(chip, seed)
        self._pwm = chip.peripherals[_PWM] = _Registers(chip)
        self.pll = chip.peripherals[_PLL] = _Pll(chip)
        self._errors: list[Exception] = []
        self.panel = Panel(self.board, lambda: self._clock.micros)
        self.pixel_times: list[float] = []  # When each run of pixels had been sent.
        self.lit_at_ms = self.tapped_at_ms = 0.0
        self.flash_ms = 0.0
        self.in_bootsel = False  # The boot drive itself is not emulated.
        self.on_flash: Callable[[bytes], None] | None = None
        self._dma_waits: list[Callable[[], None]] = []
        self._wire_display()
        self._wire_flash()
        self.usb = Usb(chip)
        chip.watchdog.on_watchdog_trigger = self._reset
        for button in BUTTONS:
            self.hold(button, False)
        self.hold_power(False)
        self.power(0)
        chip.core.pc = FLASH

    @property
    def now_ms(self) -> float:
        return float(self._clock.micros / 1000)

    @property
    def spi_hz(self) -> float:
        return float(self.chip.spi[self.board["spi"]].clock_frequency)

    @property
    def busy_ms(self) -> float:
        """How long the processor has spent running instructions."""
        return float(self.chip.core.cycles / 125_000)

    def power(self, battery_mv: int) -> None:
        """From batteries of this voltage; or with 0, from USB."""
        if self.board["usb_power"] is not None:
            self.chip.gpio[self.board["usb_power"]].set_input_value(not battery_mv)
        if self.board["battery"] is not None:
            supply_mv = battery_mv or _USB_MV
            self.chip.adc.channel_values[self.board["battery"] - 26] = supply_mv * 4095 // 9900

    def unplug(self) -> None:
        """Call it before the chip first runs: no computer is on the cable."""
        self.chip.usb_ctrl.on_usb_enabled = lambda: None

    def plug_in(self) -> None:
        """A computer comes, after `unplug`. The pins are left as they are."""
        self.chip.usb_ctrl.reset_device()

    def mark_stack(self) -> None:
        """Fills the part of the C stack that is not in use, so that `stack_used` can tell."""
        top = self.chip.core.sp - _RAM if self.now_ms else _STACK.stop - 512
        self.chip.sram[_STACK.start : top] = _UNUSED * (top - _STACK.start)

    def stack_used(self) -> int:
        """The most bytes of it that have been in use since `mark_stack`."""
        return len(bytes(self.chip.sram[_STACK]).lstrip(_UNUSED))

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
        if self.board["backlight"] is not None:
            self.panel.light_pin(self.duty(self.board["backlight"]))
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

        self.run_until(quiet, _LONGEST_WORK_MS)

    def boot(self) -> None:
        self.run_until(lambda: self.panel.showing)
        self.lit_at_ms = self.now_ms
        self.settle()

    def hold(self, button: "Button", down: bool = True) -> None:
        for pin in pins_of(self.board, button):
            self.chip.gpio[pin].set_input_value(not down)

    def hold_power(self, down: bool = True) -> None:
        if self.board["power_button"] is not None:
            self.chip.gpio[self.board["power_button"]].set_input_value(not down)

    def is_driving_high(self, pin: int) -> bool:
        gpio = self.chip.gpio[pin]
        return bool(gpio.output_enable and gpio.output_value)

    def press(self, button: "Button") -> None:
        self.pause()
        self.tap(button)

    def pause(self) -> None:
        """For long enough that the next press is not taken for a double tap."""
        self.run(_DOUBLE_TAP_MS)
        self.settle()

    def rest(self, ms: float) -> tuple[float, float]:
        """Runs. Returns the percentages of that time spent busy, and spent in lightsleep."""
        busy, began, stopped = self.busy_ms, self.now_ms, 0
        for _ in range(_LOOKS):
            self.run(ms / _LOOKS)
            stopped += not self.pll.hz
        return 100 * (self.busy_ms - busy) / (self.now_ms - began), 100 * stopped / _LOOKS

    def tap(self, button: "Button", settles: bool = True) -> None:
        if not all(self.chip.gpio[pin].pullup_enabled for pin in pins_of(self.board, button)):
            raise RuntimeError(f"{button} has no pull-up")
        self.tapped_at_ms = self.now_ms
        self.hold(button)
        self.run(30)
        self.hold(button, False)
        if settles:
            self.settle()

    def since_the_tap(self) -> list[float]:
        """How many ms after the last tap each run of pixels had been sent."""
        return [at - self.tapped_at_ms for at in self.pixel_times if at > self.tapped_at_ms]

    def duty(self, pin: int) -> float:
        if self.chip.gpio[pin].function_select != _PWM_FUNCTION:
            return 0.0
        control, compare, top = (
            self._pwm.read_uint32(pin // 2 % 8 * 20 + at) for at in (0, 12, 16)
        )
        return (compare >> 16 * (pin % 2) & 0xFFFF) / (top + 1) * (control & 1)

    def _reset(self) -> None:
        # The boot ROM asks for its boot drive with a mark in one scratch register, and in another
        # an address of its own to start from.
        mark, start = map(self.chip.watchdog.read_uint32, (0x1C, 0x28))
        self.in_bootsel = mark == 0xB007C0D3 and start < FLASH
        self.chip.enter_reset(from_watchdog=True)
        self.chip.watchdog.write_uint32(0, 0)  # The emulator would leave it armed.
        self.chip.leave_reset()

    def _guarded(self, action: Callable[..., None], *arguments: object) -> None:
        """The compiled core would swallow an exception."""
        try:
            action(*arguments)
        except PanelFault as error:
            self._errors.append(error)

    def _wire_ns(self, count: int) -> float:
        """In mode 0 the bus rests between bytes (raspberrypi/pico-examples, issue 285)."""
        return count * (8 if self.board["spi_mode"] else 9.5) * 1e9 / self.spi_hz

    def _to_panel(self, data: bytes) -> None:
        board = self.board
        gpio = self.chip.gpio
        wanted = {board["sck"]: _SPI_FUNCTION, board["mosi"]: _SPI_FUNCTION}
        wanted |= {pin: _SIO_FUNCTION for pin in (board["cs"], board["dc"]) if pin is not None}
        if any(gpio[pin].function_select != function for pin, function in wanted.items()):
            raise PanelFault("the display's pins are not set up")
        # The emulator numbers the modes in its own way, so this reads the bits: polarity and phase.
        control = self.chip.spi[board["spi"]].read_uint32(0)
        self.panel.spi_mode = control >> 5 & 2 | control >> 7 & 1
        before = self.panel.pixels_sent
        if board["cs"] is None or not gpio[board["cs"]].output_value:
            self.panel.write(gpio[board["dc"]].output_value, data)
        if self.panel.pixels_sent > before:
            self.pixel_times.append(self.now_ms)

    def _wire_display(self) -> None:
        spi = self.chip.spi[self.board["spi"]]

        def on_reset(*_: object) -> None:
            reset = self.chip.gpio[self.board["reset"]]
            if reset.output_enable:
                self._guarded(self.panel.reset_pin, reset.output_value)

        def on_byte(byte: int) -> None:
            self._clock.tick(self._wire_ns(1))
            self._guarded(self._to_panel, bytes((byte,)))
            spi.complete_transmit(0)

        if self.board["reset"] is not None:
            self.chip.gpio[self.board["reset"]].add_listener(on_reset)
        spi.on_transmit = on_byte
        for channel in self.chip.dma.channels:
            self._wire_dma(channel)

    def _wire_dma(self, channel: Any) -> None:
        """Byte by byte, the emulator's DMA takes seconds for a frame, so this sends a run at once.

        It does so when the run's time on the wire is up, and the processor works on meanwhile.
        """
        start, read = channel.start, channel.read_uint32
        ends_at = 0.0

        def end() -> None:
            at = channel._read_addr - _RAM
            data = bytes(self.chip.sram[at : at + channel._trans_count_reload])
            channel._ctrl &= ~BUSY
            self._guarded(self._to_panel, data)

        def begin() -> None:
            nonlocal ends_at
            if channel._ctrl & EN and not channel._ctrl & BUSY and channel._write_addr in _SPI_DATA:
                channel._ctrl |= BUSY
                ends_at = self._clock.nanos + self._wire_ns(channel._trans_count_reload)
                alarm.schedule(ends_at - self._clock.nanos)
            elif channel._read_addr not in _SPI_DATA:
                start()

        def poll(offset: int) -> int:
            # The firmware asks only in order to wait, and emulating that wait would be slow.
            for wait_for_end in self._dma_waits:
                wait_for_end()
            return int(read(offset))

        def wait() -> None:
            if channel._ctrl & BUSY:
                self._clock.tick(max(ends_at - self._clock.nanos, 0) + 1)

        alarm = self._clock.create_alarm(end)
        self._dma_waits.append(wait)
        channel.start, channel.read_uint32 = begin, poll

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
