"""Stand-ins for the parts of `machine` and `_rp2` that drive the wires."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from pocketgin.simulator.flash import Chip
from pocketgin.simulator.panel import PanelFault
from pocketgin.simulator.wires import FULL_HZ, Wires

_DEFAULT_MISO = {0: 16, 1: 8}
_SPI_DATA = (0x4003C008, 0x40040008)
_SPI_BUSY = 0x10
_SCRATCH = 0x4005800C
_USB_ADDRESS, _USB_FRAME = 0x50110000, 0x50110048


class Reset(SystemExit):
    """The firmware asked to be started again."""


class PowerFault(Exception):
    """The firmware saved power in a way that would go wrong on a real board."""


def rp2(wires: Wires, flash: Chip) -> SimpleNamespace:
    class DMA:
        """Its buffer is sent as late as may be: only once SPI has been seen to be busy."""

        def pack_ctrl(self, *, size: int, inc_write: bool, treq_sel: int) -> tuple[int, ...]:
            return size, inc_write, treq_sel

        def config(self, *, read: Any, write: int, count: int, ctrl: object, trigger: bool) -> None:
            bus = wires.board["spi"]
            if wires.sending or (write, ctrl, trigger) != (_SPI_DATA[bus], (0, 0, 16 + 2 * bus), 1):
                raise PanelFault("the DMA is busy, or not set up for the display's bus")
            wires.sending = lambda: memoryview(read).cast("B")[:count].tobytes()

        def active(self) -> bool:
            return False

    return SimpleNamespace(DMA=DMA, Flash=lambda: flash)


def machine(
    wires: Wires, unique_id: bytes, wait_for: Callable[[int, Callable[[], object]], None]
) -> SimpleNamespace:
    class Pin:
        IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

        def __init__(self, number: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
            if not 0 <= number < 30:
                raise ValueError("invalid pin")
            self.number = number
            if mode == Pin.OUT:
                wires.roles[number] = "out"
                wires.drive(number, bool(value))
            elif mode == Pin.IN:
                wires.roles[number] = "pulled up" if pull else "in"

        def value(self, level: int | None = None) -> int | None:
            role = wires.roles.get(self.number)
            if level is None and self.number == wires.board["usb_power"]:
                return int(role == "in" and wires.senses_usb and not wires.battery_mv)
            if level is None:
                return int(role == "pulled up" and self.number not in wires.grounded)
            if role == "out":
                wires.drive(self.number, bool(level))
            return None

        def irq(self, handler: Callable[["Pin"], None], trigger: int, *, hard: bool) -> None:
            if trigger != Pin.IRQ_FALLING | Pin.IRQ_RISING or not hard:
                raise ValueError("only hard handlers of both edges are modelled")
            wires.handlers[self.number] = lambda: handler(self)

    class SPI:
        def __init__(
            self, bus: int, *, baudrate: int, polarity: int, phase: int, sck: Pin, mosi: Pin
        ) -> None:
            for pin, place in ((sck, 2), (mosi, 3)):
                if pin.number % 4 != place or pin.number // 8 % 2 != bus:
                    raise ValueError("bad SCK or MOSI pin")
            wires.panel.spi_mode = polarity << 1 | phase
            wires.roles |= {_DEFAULT_MISO[bus]: "miso", sck.number: "sck", mosi.number: "mosi"}
            wires.spi_hz = wires.peripheral_hz / (2 * -(-wires.peripheral_hz // (2 * baudrate)))

        def write(self, data: bytes) -> None:
            wires.transmit(bytes(data))

    class PWM:
        def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
            self._pin, self._hz = pin.number, freq
            wires.roles[self._pin] = "pwm"
            self.duty_u16(duty_u16)

        def duty_u16(self, duty: int) -> None:
            if not 0 <= duty <= 0xFFFF:
                raise ValueError("duty out of range")
            if wires.roles[self._pin] != "pwm":
                return  # SPI has since taken the pin.
            if self._pin == wires.board["backlight"]:
                wires.panel.light_pin(duty / 0xFFFF)
            elif self._pin == wires.board["buzzer"]:
                wires.sounding = duty > 0
                wires.tones += [self._hz] * wires.sounding
                wires.on_tone(self._hz * wires.sounding)

        def freq(self, hz: int) -> None:
            self._hz = hz

    class ADC:
        def __init__(self, pin: Pin) -> None:
            if not 26 <= pin.number <= 29:
                raise ValueError("Pin doesn't have ADC capabilities")
            self._wired = pin.number == wires.board["battery"]

        def read_u16(self) -> int:
            return (wires.battery_mv or 4700) * 0xFFFF // 9900 if self._wired else 0

    def reset() -> None:
        if wires.board["power_hold"] is not None and wires.battery_mv:
            raise PowerFault("a reset would let go of the latch")
        raise Reset

    class Memory:
        def __getitem__(self, address: int) -> int:
            if address == _SCRATCH:
                return wires.scratch
            if address in (_USB_ADDRESS, _USB_FRAME):
                return wires.usb_registers()[address == _USB_FRAME]
            if address != _SPI_DATA[wires.board["spi"]] + 4:
                raise ValueError("only the status of the display's bus is modelled")
            sending, wires.sending = wires.sending, None
            if sending:
                wires.transmit(sending())
            return _SPI_BUSY if sending else 0

        def __setitem__(self, address: int, value: int) -> None:
            wires.scratch = {_SCRATCH: value}[address]

    def freq(system: int, peripheral: int = 48_000_000) -> None:
        if system < FULL_HZ:
            _check_saving_power(wires)
        wires.system_hz, wires.peripheral_hz = system, peripheral

    def lightsleep(ms: int) -> None:
        _check_saving_power(wires)
        if wires.panel.backlight and wires.board["backlight"] is not None:
            raise PowerFault("lightsleep would freeze the backlight, perhaps at full power")
        before = wires.interrupts
        wires.in_lightsleep = True
        wait_for(ms * 1000, lambda: wires.interrupts != before or not wires.battery_mv)
        wires.in_lightsleep = False
        freq(FULL_HZ, FULL_HZ)

    calls = {"freq": freq, "lightsleep": lightsleep, "reset": reset, "unique_id": lambda: unique_id}
    return SimpleNamespace(Pin=Pin, SPI=SPI, PWM=PWM, ADC=ADC, mem32=Memory(), **calls)


def _check_saving_power(wires: Wires) -> None:
    if not wires.battery_mv or wires.board["usb_power"] is None:
        raise PowerFault("a host may be attached, and would lose its link")
    if wires.sounding or wires.sending:
        raise PowerFault("a tone or the pixels would be spoilt")
