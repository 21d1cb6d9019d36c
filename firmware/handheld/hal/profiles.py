"""A board is one profile: its display's size and panel, its control scheme, and its pins.

hardware/README.md gives the source of each pin. The desktop tool reads this file too.
"""

import json

from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Mapping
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
            "x_offset": int,
            "y_offset": int,
            "spi": int,
            "spi_hz": int,
            "sck": int,
            "mosi": int,
            "cs": int,
            "dc": int,
            "reset": int,
            "backlight": int,
            "take_up": int,
            "take_down": int,
            "pass": int,
            "drop": int,
            "drop_knock": int,
            "left": int,
            "right": int,
            "menu": int,
            "keys": str,
            "buzzer": int | None,
            "battery": int | None,
            "usb_power": int | None,
            "battery_low_mv": int,
            "battery_full_mv": int,
        },
    )

DEFAULT = "pocket"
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
# The parts that a board may lack.
OPTIONAL = ("buzzer", "battery", "usb_power")
# The width and height of each panel's glass, and of the controller's memory behind all of them.
PANELS = {"waveshare-2.0": (320, 240), "waveshare-1.3": (240, 240), "picosystem": (240, 240)}
PANEL_MEMORY = (240, 320)
# handheld/ui/controls.py says what each scheme does.
CONTROLS = ("row", "stick")

# `keys` is what is printed on the five action buttons, where that is not their jobs.
BOARDS: "dict[str, Profile]" = {
    "pocket": {
        "name": "pocket",
        "width": 320,
        "height": 240,
        "panel": "waveshare-2.0",
        "controls": "row",
        "madctl": 0x70,
        "x_offset": 0,
        "y_offset": 0,
        "spi": 1,
        "spi_hz": 31_250_000,
        "sck": 10,
        "mosi": 11,
        "cs": 9,
        "dc": 8,
        "reset": 12,
        "backlight": 13,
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
        "battery_low_mv": 3000,
        "battery_full_mv": 4200,
    },
    "pico-lcd-1.3": {
        "name": "pico-lcd-1.3",
        "width": 240,
        "height": 240,
        "panel": "waveshare-1.3",
        "controls": "stick",
        "madctl": 0x70,
        "x_offset": 0,
        "y_offset": 0,
        "spi": 1,
        "spi_hz": 31_250_000,
        "sck": 10,
        "mosi": 11,
        "cs": 9,
        "dc": 8,
        "reset": 12,
        "backlight": 13,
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
        "battery_low_mv": 3000,
        "battery_full_mv": 4200,
    },
    "picosystem": {
        "name": "picosystem",
        "width": 240,
        "height": 240,
        "panel": "picosystem",
        "controls": "stick",
        "madctl": 0x04,
        "x_offset": 0,
        "y_offset": 0,
        "spi": 0,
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
}


def whole(changes: "Mapping[str, object]") -> "Profile":
    """The built-in board that `like` names, with the other changes made to it."""
    board = BOARDS[str(changes["like"])].copy()
    if changes.get("width", board["width"]) != board["width"]:
        # Profiles that name no control scheme have always got the one that goes with their width.
        board["controls"] = "stick" if changes["width"] == 240 else "row"
    for key in changes:
        if key != "like":
            board[key] = changes[key]  # type: ignore[literal-required]
    return board


def stored_changes(text: bytes) -> "dict[str, object] | None":
    """The profile in board.json or installed.json, or None if the file is damaged."""
    try:
        changes: dict[str, object] = json.loads(text)["board"]
        board = whole(changes)
        like = BOARDS[str(changes["like"])]
        for key, value in board.items():
            kind = int if key in OPTIONAL else type(like[key])  # type: ignore[literal-required]
            if type(value) is not kind and not (value is None and key in OPTIONAL):
                return None
        sound = PANELS[board["panel"]] == (board["width"], board["height"])
        return changes if sound and board["controls"] in CONTROLS else None
    except (ValueError, KeyError, TypeError, AttributeError):
        return None


def installed() -> "Profile | None":
    """The board as `pocketgin flash` stored it, or None if both copies are damaged or gone.

    There is no default, because driving another board's pins can short an output to ground.
    """
    for path in ("/board.json", "/installed.json"):
        try:
            with open(path, "rb") as file:
                changes = stored_changes(file.read())
        except OSError:
            continue
        if changes:
            return whole(changes)
    return None
