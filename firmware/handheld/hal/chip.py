"""The RP2040 itself: its name, its clock, its USB controller, and restarting."""

import machine

from gincore.native import const

_FULL_HZ = const(125_000_000)
_SLOW_HZ = const(18_000_000)  # The least that its PLL can make.
# A register of the watchdog's that outlasts a reset, but not a power cut.
_SCRATCH = 0x4005800C
_ASLEEP = const(0x51EE9)
# The USB controller's ADDR_ENDP and SOF_RD, from section 4.1.4 of the RP2040's datasheet.
_USB_ADDRESS = 0x50110000
_USB_FRAME = 0x50110048


def unique_id() -> str:
    return machine.unique_id().hex()


def full_speed() -> None:
    # The second argument is the peripheral clock. Left out, it would hold SPI to 24 MHz.
    machine.freq(_FULL_HZ, _FULL_HZ)  # type: ignore[call-overload]


def slow_down() -> None:
    """Only for waiting on batteries: USB needs a faster clock, and SPI and tones follow it."""
    machine.freq(_SLOW_HZ, _SLOW_HZ)  # type: ignore[call-overload]


def usb_address() -> int:
    """0 until a computer has given it one. It keeps that when the cable is pulled out."""
    return machine.mem32[_USB_ADDRESS] & 0x7F


def usb_activity() -> int:
    """A number that changes every millisecond while a computer is attached and awake."""
    return usb_address() << 11 | machine.mem32[_USB_FRAME] & 0x7FF


def reset(asleep: bool = False) -> None:
    machine.mem32[_SCRATCH] = _ASLEEP * asleep
    machine.reset()


def was_reset_asleep() -> bool:
    """True only the first time that it is asked."""
    asleep = machine.mem32[_SCRATCH] == _ASLEEP
    machine.mem32[_SCRATCH] = 0
    return asleep
