"""The wires between the chip and the board, and the part of `machine` that drives them."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING

from pocketgin.simulator.panel import Panel, PanelFault

if TYPE_CHECKING:
    from handheld.hal.profiles import Profile

_DEFAULT_MISO = {0: 16, 1: 8}


class Reset(BaseException):
    """The firmware asked to be started again."""


class Wires:
    """`board` says how the display and the buttons are connected."""

    def __init__(self, board: "Profile", panel: Panel, grounded: set[int]) -> None:
        self.board = board
        self.panel = panel
        self.grounded = grounded
        self.roles: dict[int, str] = {}
        self.driven: dict[int, bool] = {}
        self.handlers: dict[int, Callable[[], None]] = {}
        self.peripheral_hz = 48_000_000
        self.spi_hz = 0.0
        self.battery_mv = 0  # With none, it runs on USB.
        self.tones: list[int] = []
        self.sounding = False

    def ground(self, pin: int, down: bool) -> None:
        fell = down and pin not in self.grounded
        (self.grounded.add if down else self.grounded.discard)(pin)
        if fell and pin in self.handlers:
            self.handlers[pin]()

    def drive(self, pin: int, high: bool) -> None:
        self.driven[pin] = high
        if pin == self.board["reset"]:
            self.panel.reset_pin(high)

    def transmit(self, data: bytes) -> None:
        board = self.board
        roles = [
            self.roles.get(pin) for pin in (board["sck"], board["mosi"], board["cs"], board["dc"])
        ]
        if roles != ["sck", "mosi", "out", "out"]:
            raise PanelFault("the display's pins are not set up")
        if not self.driven[board["cs"]]:
            self.panel.write(self.driven[board["dc"]], data)


def machine(wires: Wires, unique_id: bytes) -> SimpleNamespace:
    class Pin:
        IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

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
                return int(role == "in" and not wires.battery_mv)
            if level is None:
                return int(role == "pulled up" and self.number not in wires.grounded)
            if role == "out":
                wires.drive(self.number, bool(level))
            return None

        def irq(self, handler: Callable[["Pin"], None], trigger: int) -> None:
            if trigger != Pin.IRQ_FALLING:
                raise ValueError("only falling edges are modelled")
            wires.handlers[self.number] = lambda: handler(self)

    class SPI:
        def __init__(
            self, bus: int, *, baudrate: int, polarity: int, phase: int, sck: Pin, mosi: Pin
        ) -> None:
            for pin, place in ((sck, 2), (mosi, 3)):
                if pin.number % 4 != place or pin.number // 8 % 2 != bus:
                    raise ValueError("bad SCK or MOSI pin")
            if polarity or phase:
                raise PanelFault("the panel needs SPI mode 0")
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
            if self._pin == wires.board["backlight"]:
                wires.panel.backlight = duty / 0xFFFF
            elif self._pin == wires.board["buzzer"]:
                wires.sounding = duty > 0
                wires.tones += [self._hz] * wires.sounding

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
        raise Reset

    def freq(_system: int, peripheral: int = 48_000_000) -> None:
        wires.peripheral_hz = peripheral

    return SimpleNamespace(
        Pin=Pin, SPI=SPI, PWM=PWM, ADC=ADC, freq=freq, reset=reset, unique_id=lambda: unique_id
    )
