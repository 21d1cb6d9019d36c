"""The wires between the chip and the board: what each pin is doing, and what it leads to."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pocketgin.simulator.panel import Panel, PanelFault

if TYPE_CHECKING:
    from handheld.hal.profiles import Profile

FULL_HZ = 125_000_000


class Wires:
    """`board` says how the parts are connected. With no `battery_mv`, a computer powers it.

    Without `senses_usb`, the pin for that stays low, as it does on a Pico W.
    """

    senses_usb = True

    def __init__(
        self,
        board: "Profile",
        panel: Panel,
        grounded: set[int],
        battery_mv: int,
        scratch: int,
        now_us: Callable[[], int],
    ) -> None:
        self._now_us = now_us
        self._usb_registers = (0, 0)
        self.board = board
        self.panel = panel
        self.grounded = grounded
        self.roles: dict[int, str] = {}
        self.driven: dict[int, bool] = {}
        self.handlers: dict[int, Callable[[], None]] = {}
        self.interrupts = 0
        self.system_hz = FULL_HZ
        self.peripheral_hz = 48_000_000
        self.spi_hz = 0.0
        self.sending: Callable[[], bytes] | None = None  # What the DMA has yet to send.
        self.in_lightsleep = False
        self.scratch = scratch
        self._battery_mv = battery_mv
        self.tones: list[int] = []
        self.sounding = False
        self.on_tone: Callable[[int], None] = lambda hertz: None  # 0 is silence.

    @property
    def battery_mv(self) -> int:
        return self._battery_mv

    @battery_mv.setter
    def battery_mv(self, millivolts: int) -> None:
        plugged = bool(millivolts) != bool(self._battery_mv)
        self.usb_registers()  # They stay as they now are, once the cable is out.
        self._battery_mv = millivolts
        if plugged and self.senses_usb:
            self._edge(self.board["usb_power"])

    def usb_registers(self) -> tuple[int, int]:
        """The address that a computer gave it, and the number of that computer's latest frame."""
        if not self._battery_mv:
            self._usb_registers = (1, self._now_us() // 1000 % 2048)
        return self._usb_registers

    @property
    def is_cut_off(self) -> bool:
        """Whether the firmware has let go of the latch, and nothing else supplies the power."""
        hold, button = self.board["power_hold"], self.board["power_button"]
        is_let_go = hold is not None and not self.driven.get(hold, True)
        return is_let_go and bool(self.battery_mv) and button not in self.grounded

    def ground(self, pin: int, down: bool) -> None:
        changed = down != (pin in self.grounded)
        (self.grounded.add if down else self.grounded.discard)(pin)
        if changed:
            self._edge(pin)

    def _edge(self, pin: int | None) -> None:
        if pin in self.handlers:
            self.interrupts += 1
            self.handlers[pin]()

    def drive(self, pin: int, high: bool) -> None:
        if self.sending:
            raise PanelFault("a pin changed while pixels were still being sent")
        self.driven[pin] = high
        if pin == self.board["reset"]:
            self.panel.reset_pin(high)

    def transmit(self, data: bytes) -> None:
        board = self.board
        wanted = {
            board["sck"]: "sck",
            board["mosi"]: "mosi",
            board["cs"]: "out",
            board["dc"]: "out",
        }
        if any(self.roles.get(pin) != role for pin, role in wanted.items() if pin is not None):
            raise PanelFault("the display's pins are not set up")
        if self.peripheral_hz != FULL_HZ:
            raise PanelFault("SPI is not at the speed that it was set up for")
        if board["cs"] is None or not self.driven[board["cs"]]:
            self.panel.write(self.driven[board["dc"]], data)
