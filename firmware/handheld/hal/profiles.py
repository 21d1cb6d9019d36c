"""A board is one profile: its display's size and panel, its control scheme, and its pins.

The build puts one in `handheld.built`. pocketgin/boards.py has those of the built-in boards.
"""

from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Literal, TypedDict

    Button = Literal["take_up", "take_down", "pass", "drop", "drop_knock", "left", "right", "menu"]
    Profile = TypedDict(
        "Profile",
        {
            "name": str,
            "width": int,
            "height": int,
            "panel": str,
            "controls": str,
            "madctl": int,
            "invert": bool,
            "x_offset": int,
            "y_offset": int,
            "spi": int,
            "spi_hz": int,
            "spi_mode": int,
            "sck": int,
            "mosi": int,
            "cs": int | None,
            "dc": int,
            "reset": int | None,
            "backlight": int | None,
            "backlight_on": str,
            "take_up": int,
            "take_down": int,
            "pass": int | None,
            "drop": int | None,
            "drop_knock": int | None,
            "left": int,
            "right": int,
            "menu": int | None,
            "keys": str,
            "buzzer": int | None,
            "battery": int | None,
            "usb_power": int | None,
            "power_hold": int | None,
            "power_button": int | None,
            "battery_low_mv": int,
            "battery_full_mv": int,
            "keep_high": list[int],
        },
    )

# In the order of their numbers in buttons.py.
BUTTONS: "tuple[Button, ...]" = (
    "take_up",
    "take_down",
    "pass",
    "drop",
    "drop_knock",
    "left",
    "right",
    "menu",
)
