"""The built-in boards. hardware/README.md gives the source of each pin."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.hal.profiles import Button, Profile

# What differs from a built-in board, as a maker wrote it. `like` names that board.
Changes = dict[str, object]

DEFAULT_BOARD = "pocket"
# In the order of their numbers in handheld/hal/buttons.py.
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
# Under `corners`, Left and Right are the top two, Take Up and Take Down the bottom two, and there
# are none of these.
NOT_IN_CORNERS: "tuple[Button, ...]" = ("pass", "drop", "drop_knock", "menu")
# The parts that any board may lack.
OPTIONAL = (
    "cs",
    "reset",
    "backlight",
    "buzzer",
    "battery",
    "usb_power",
    "power_hold",
    "power_button",
)
# The width and height of each panel's glass, and of the controller's memory behind all of them.
PANELS = {
    "waveshare-2.0": (320, 240),
    "waveshare-1.3": (240, 240),
    "picosystem": (240, 240),
    "picopad": (320, 240),
    "ili9341": (320, 240),
}
PANEL_MEMORY = (240, 320)
# handheld/ui/controls.py says what each scheme does.
CONTROLS = ("row", "stick", "corners")

# `keys` is what is printed on the five action buttons, where that is not their jobs.
_POCKET: "Profile" = {
    "name": "pocket",
    "width": 320,
    "height": 240,
    "panel": "waveshare-2.0",
    "controls": "row",
    "madctl": 0x70,
    "invert": True,
    "x_offset": 0,
    "y_offset": 0,
    "spi": 1,
    "spi_hz": 31_250_000,
    "spi_mode": 0,
    "sck": 10,
    "mosi": 11,
    "cs": 9,
    "dc": 8,
    "reset": 12,
    "backlight": 13,
    "backlight_on": "high",
    "take_up": 2,
    "take_down": 3,
    "pass": 4,
    "drop": 5,
    "drop_knock": 6,
    "left": 18,
    "right": 19,
    "menu": 20,
    "keys": "",
    "buzzer": 22,
    "battery": 29,
    "usb_power": 24,
    "power_hold": None,
    "power_button": None,
    "battery_low_mv": 3000,
    "battery_full_mv": 4200,
    "keep_high": [],
}
# Each is an earlier board with changes, as in a maker's profile.
_BUILT_IN: dict[str, Changes] = {
    "pocket": {},
    "pico-lcd-1.3": {
        "like": "pocket",
        "width": 240,
        "panel": "waveshare-1.3",
        "controls": "stick",
        "take_up": 15,
        "take_down": 17,
        "pass": 18,
        "drop": 19,
        "drop_knock": 21,
        "left": 16,
        "right": 20,
        "menu": 2,
        "keys": "AB▼XY",
        "buzzer": None,
        "battery": None,
        "usb_power": None,
    },
    "picosystem": {
        "like": "pocket",
        "width": 240,
        "panel": "picosystem",
        "controls": "stick",
        "madctl": 0x04,
        "spi_hz": 62_500_000,
        "sck": 6,
        "mosi": 7,
        "cs": 5,
        "dc": 9,
        "reset": 4,
        "backlight": 12,
        "take_up": 17,
        "take_down": 19,
        "pass": 20,
        "drop": 16,
        "drop_knock": 18,
        "left": 22,
        "right": 21,
        "menu": 23,
        "keys": "XB▼YA",
        "buzzer": 11,
        "battery": 26,
        "usb_power": 2,
        "battery_low_mv": 3400,
        "battery_full_mv": 4100,
    },
    "pico-lcd-2": {
        "like": "pocket",
        "controls": "corners",
        "left": 15,
        "right": 17,
        "take_up": 3,
        "take_down": 2,
        "buzzer": None,
        "battery": None,
        "usb_power": None,
    },
    "display-pack-2.0": {
        "like": "pico-lcd-2",
        "spi_hz": 62_500_000,
        "sck": 18,
        "mosi": 19,
        "cs": 17,
        "dc": 16,
        "reset": None,
        "backlight": 20,
        "left": 12,
        "right": 14,
        "take_up": 13,
        "take_down": 15,
        "keep_high": [6, 7, 8],  # Its LED would glow through the chip's pull-downs.
    },
    "display-pack-2.8": {"like": "display-pack-2.0", "keep_high": [26, 27, 28]},
    "picopad": {
        "like": "pocket",
        "panel": "picopad",
        "controls": "stick",
        "madctl": 0x60,
        "sck": 18,
        "mosi": 19,
        "cs": 21,
        "dc": 17,
        "reset": 20,
        "backlight": 16,
        "take_up": 8,
        "take_down": 9,
        "pass": 5,
        "drop": 6,
        "drop_knock": 7,
        "left": 3,
        "right": 2,
        "menu": 4,
        "keys": "YX▼BA",
        "buzzer": 15,
        "usb_power": None,  # Some have a Pico W, where GP24 does not sense USB.
        "battery_low_mv": 3100,
        "battery_full_mv": 3800,
        "keep_high": [22],
    },
    "pocket-b": {
        "like": "pocket",
        "reset": None,  # The module's own supervisor drives that line.
        "take_up": 4,
        "take_down": 5,
        "pass": 6,
        "drop": 7,
        "drop_knock": 14,
        "left": 1,
        "right": 16,
        "menu": 0,
        "buzzer": 18,
        "power_hold": 20,
        "power_button": 19,
        "battery_low_mv": 2150,
        "battery_full_mv": 2900,
    },
}


def whole(changes: Changes) -> "Profile":
    """The built-in board that `like` names, with the other changes made to it."""
    if "like" not in changes:
        return _POCKET.copy()
    name = str(changes["like"])
    board = whole(_BUILT_IN[name])
    board["name"] = name
    # What usually goes with a change, unless the profile says otherwise.
    if changes.get("width", board["width"]) != board["width"] and board["controls"] != "corners":
        board["controls"] = "stick" if changes["width"] == 240 else "row"
    if changes.get("panel") == "ili9341":
        board["madctl"], board["invert"] = 0x28, False
    if changes.get("cs", 0) is None:
        board["spi_mode"] = 3
    clock = changes.get("sck")
    if isinstance(clock, int):
        board["spi"] = clock // 8 % 2
    for key in changes:
        if key != "like":
            board[key] = changes[key]  # type: ignore[literal-required]
    for key in NOT_IN_CORNERS if board["controls"] == "corners" else ():
        board[key] = None
    return board


def pins_of(board: "Profile", button: "Button") -> list[int]:
    """The pins that a press grounds. With four buttons, Menu is two of them."""
    pin = board[button]
    if pin is None:
        return [board["left"], board["right"]] if button == "menu" else []
    return [pin]


BOARDS = {name: whole({"like": name}) for name in _BUILT_IN}
