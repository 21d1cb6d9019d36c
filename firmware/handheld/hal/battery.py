"""Where the power comes from, and the battery gauge."""

import io
import time

from machine import ADC, Pin

from gincore.native import const
from handheld.hal import chip

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.hal.latch import Latch
    from handheld.hal.profiles import Profile

_NO_BATTERY_MV = const(1500)  # The chip cannot run on less, so such a reading is of no battery.
_STEADY_MV = const(80)
# The cut-off is this far below the warning: 1 V a cell for three alkalines, or 3.1 V for lithium.
_RESERVE_MV = const(300)
_LEAST_MV = const(1950)  # A Pico stops at 1.8 V, and a write to flash makes two old cells dip.
_WORN_BRIGHTNESS = const(30)
_POLL = const(3)


class Battery(io.IOBase):
    """`bars` is 4 to 1, then 0 when it is low; or -1 on USB and on a board with no gauge.

    To `select.poll` it is a stream, which is ready once it `hears_a_computer`.
    """

    def __init__(
        self, board: "Profile", on_plug: "Callable[[Pin], None]", latch: "Latch | None" = None
    ) -> None:
        self.latch = latch
        if latch:
            latch.watch(on_plug)
        # Given a channel number instead of a Pin, the ADC would leave the pull-down on.
        self._adc = None if board["battery"] is None else ADC(Pin(board["battery"]))
        self._usb = None if board["usb_power"] is None else Pin(board["usb_power"], Pin.IN)
        if self._usb:
            self._usb.irq(on_plug, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        self._low = board["battery_low_mv"]
        self._full = board["battery_full_mv"]
        self.bars = -1
        self._has_been_low = False
        self._pin_senses_usb = self._is_on_usb = False
        self._activity = chip.usb_activity()

    def ioctl(self, request: int, events: int) -> int:
        return (events if self.hears_a_computer() else 0) if request == _POLL else -1

    def may_switch_off(self) -> bool:
        """Letting go of the latch does no harm on USB, so only the pin is asked."""
        return self._usb is not None and not self._usb.value()

    def in_use(self) -> bool:
        """A board that has no pin to sense USB power is taken to be on USB."""
        return not self.is_on_usb() and self._usb is not None

    def is_on_usb(self) -> bool:
        """On a Pico W and on many clones the pin stays low, so the USB controller is asked too.

        The controller cannot tell a pulled cable from a computer that sleeps. So where the pin has
        not shown that it works, a computer that was once there is taken to be there still.
        """
        if self._usb and self._usb.value():
            self._pin_senses_usb = self._is_on_usb = True
        elif chip.usb_address() and not self._pin_senses_usb:
            self._is_on_usb = True
        else:
            self._is_on_usb = self._is_computer_awake()
            if self._is_on_usb:
                self._pin_senses_usb = False
        return self._is_on_usb

    def hears_a_computer(self) -> bool:
        """Whether one may have been attached since `is_on_usb` last said no."""
        return not self._is_on_usb and chip.usb_activity() != self._activity

    def is_flat(self) -> bool:
        return 0 < self.millivolts() < max(self._low - _RESERVE_MV, _LEAST_MV)

    def is_low(self) -> bool:
        return 0 < self.millivolts() < self._low

    def most_brightness(self) -> int:
        """A bright backlight can pull worn cells down so far that the chip resets.

        They recover while it is dark, so cells that have once been low stay worn until USB comes.
        """
        millivolts = self.millivolts()
        self._has_been_low = millivolts > 0 and (self._has_been_low or millivolts < self._low)
        return _WORN_BRIGHTNESS if self._has_been_low else 100

    def millivolts(self) -> int:
        """0 where it cannot be known. On USB the Pico measures the cable, not the cells."""
        if not self._adc or (self._usb and self.is_on_usb()):
            return 0
        samples = [self._adc.read_u16() for _ in range(8)]
        # The first samples read low. The pin sees a third of the voltage, out of 3.3 V.
        millivolts = sum(samples[4:]) // 4 * 9900 // 65535
        return millivolts if millivolts > _NO_BATTERY_MV else 0

    def measure(self) -> None:
        millivolts = self.millivolts()
        # It takes a clear rise to gain a bar, so that the gauge does not flicker.
        if not millivolts:
            self.bars = -1
        elif self.bars < 0 or not self._bars(millivolts - _STEADY_MV) <= self.bars <= self._bars(
            millivolts
        ):
            self.bars = self._bars(millivolts)

    def _is_computer_awake(self) -> bool:
        before = chip.usb_activity()
        if before == self._activity:
            return False
        time.sleep_ms(2)  # The change may be an old one, from before the cable was pulled out.
        self._activity = chip.usb_activity()
        return self._activity != before

    def _bars(self, millivolts: int) -> int:
        return max(0, min(4, 1 + 4 * (millivolts - self._low) // (self._full - self._low)))
