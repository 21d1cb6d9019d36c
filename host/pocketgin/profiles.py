"""Reads a board's profile: a maker's own file, or the form that a device stores.

See docs/boards.md.
"""

import difflib
import json
import re
import reprlib
from binascii import crc32
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli

from pocketgin.boards import (
    BOARDS,
    BUTTONS,
    CONTROLS,
    DEFAULT_BOARD,
    NOT_IN_CORNERS,
    OPTIONAL,
    PANEL_MEMORY,
    PANELS,
    Changes,
    whole,
)
from pocketgin.errors import Failure

FORMAT = 1
_MOST_BYTES = 16_384
_CHECK = b', "check": '
_PINS = ("sck", "mosi", "dc", *OPTIONAL[:3], *BUTTONS, *OPTIONAL[3:])
_RANGES = {pin: (0, 29) for pin in _PINS} | {
    "battery": (26, 29),
    "spi": (0, 1),
    "spi_hz": (1_000_000, 62_500_000),
    "madctl": (0, 0xFF),
    "x_offset": (0, 80),
    "y_offset": (0, 80),
    "width": (1, max(PANEL_MEMORY)),
    "height": (1, max(PANEL_MEMORY)),
    "battery_low_mv": (2000, 5500),
    "battery_full_mv": (2000, 5500),
}
_CHOICES: dict[str, tuple[object, ...]] = {
    "like": tuple(BOARDS),
    "panel": tuple(PANELS),
    "controls": CONTROLS,
    "backlight_on": ("high", "low"),
    "invert": (True, False),
    "spi_mode": (0, 3),
}
_TEXTS = {
    "name": (r"[\w.-]{1,16}", "1 to 16 plain letters, digits, dots and dashes, with no spaces"),
    "keys": ("|[A-Z0-9▲▼◀▶]{5}", 'five capitals, digits or arrows, or ""'),
}


def load(board: str) -> Changes:
    """`board` is a built-in board's name, or a file."""
    path = Path(board)
    if board in BOARDS or (board.lower() in BOARDS and not path.is_file()):
        return {"like": board.lower()}
    if not path.is_file():
        raise Failure(f"there is no board or file {board!r}: use a profile, or {', '.join(BOARDS)}")
    with path.open("rb") as file:
        raw = file.read(_MOST_BYTES + 1)
    try:
        return parse(raw)
    except ValueError as error:
        raise Failure(f"{path}: {error}. Mend the profile; docs/boards.md lists its keys") from None


def parse(raw: bytes) -> Changes:
    """Raises ValueError, with the cause."""
    if len(raw) > _MOST_BYTES:
        raise ValueError(f"it is over the limit of {_MOST_BYTES // 1024} KB")
    try:
        written = tomli.loads(raw.decode(json.detect_encoding(raw)))
    except UnicodeError:
        raise ValueError("it is not Unicode text, so save it as UTF-8") from None
    except tomli.TOMLDecodeError as error:
        rules = "each key may come only once, text needs quotes, and true and false are lower case"
        raise ValueError(f"{error}; {rules}") from None
    except RecursionError:
        raise ValueError("its brackets are nested too deeply") from None
    changes: Changes = {"like": DEFAULT_BOARD, "name": "custom"}
    given = {key.lower(): value for key, value in written.items()}
    if len(given) < len(written):
        raise ValueError("a key is given twice, in different letter cases")
    _check_format(given.pop("format", FORMAT))
    for key, value in given.items():
        if key in _CHOICES and isinstance(value, str):
            value = value.lower()
        changes[key] = None if value is False and key in OPTIONAL else value
        _check_value(key, changes[key])
    _check_together(changes)
    return changes


def stored(changes: Changes) -> bytes:
    """The device's board.json.

    `check` is a CRC of the text before it, so that a flipped bit cannot become another pin.
    """
    head = json.dumps({"board": changes}, sort_keys=True)[:-1].encode()
    fields = {"board": changes, "check": crc32(head), "format": FORMAT}
    return json.dumps(fields, sort_keys=True).encode()


def stored_changes(text: bytes) -> Changes | None:
    """The profile in board.json, or in version 0.1.0's installed.json. None if it is damaged."""
    try:
        fields = json.loads(text)
        changes: Changes = fields["board"]
        if "check" in fields and fields["check"] != crc32(text[: text.index(_CHECK)]):
            return None
        for key, value in changes.items():
            _check_value(key, value)
        _check_together(changes)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    return changes


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"format must be {FORMAT}, with no quotes, not {reprlib.repr(version)}")
    if version > FORMAT:
        raise ValueError("it is for a newer Pocket Gin")


def _check_value(key: str, value: object) -> None:
    shown = reprlib.repr(value)
    if key in _RANGES:
        least, most = _RANGES[key]
        if not _is_between(value, least, most) and not (value is None and key in OPTIONAL):
            rule = f"a whole number from {least} to {most}" + " or false" * (key in OPTIONAL)
            raise ValueError(f"{key} must be {rule}, not {shown}")
    elif key in _CHOICES:
        choices = _CHOICES[key]
        if type(value) is not type(choices[0]) or value not in choices:
            raise ValueError(
                f"{key} must be one of {', '.join(map(str, choices)).lower()}, not {shown}"
            )
    elif key in _TEXTS:
        pattern, rule = _TEXTS[key]
        if not isinstance(value, str) or not re.fullmatch(pattern, value, re.ASCII):
            raise ValueError(f"{key} cannot be {shown}: it takes {rule}")
    elif key == "keep_high":
        if not isinstance(value, list) or not all(_is_between(pin, 0, 29) for pin in value):
            raise ValueError(f"{key} must be a list of pins, such as [6, 7], not {shown}")
    else:
        close = difflib.get_close_matches(key[:40], ["like", *BOARDS[DEFAULT_BOARD]], 1)
        guess = f" (is it '{close[0]}'?)" if close else ""
        heading = ", and a profile has no [headings]" * isinstance(value, dict)
        raise ValueError(f"there is no key {reprlib.repr(key)}{heading or guess}")


def _is_between(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _check_together(changes: Changes) -> None:
    board: Mapping[str, Any] = {**whole(changes), "like": changes["like"]}
    for key in NOT_IN_CORNERS:
        if board["controls"] == "corners" and key in changes:
            raise ValueError(
                f"controls = 'corners' has only left, right, take_up and take_down, and no {key}"
            )
        if board["controls"] != "corners" and board[key] is None:
            raise ValueError(f"controls = '{board['controls']}' needs a pin for {key}")
    if board["battery_low_mv"] >= board["battery_full_mv"]:
        raise ValueError("battery_low_mv must be below battery_full_mv")
    if (board["power_hold"] is None) != (board["power_button"] is None):
        raise ValueError("a latch needs both power_hold and power_button")
    if board["power_hold"] is not None and board["usb_power"] is None:
        raise ValueError("a latch needs usb_power, to know when it can switch off")
    _check_pins(board)
    _check_bus(board)
    _check_picture(board)


def _check_pins(board: Mapping[str, Any]) -> None:
    users: dict[int, str] = {}
    used = [(key, board[key]) for key in _PINS if board[key] is not None]
    for key, pin in used + [("keep_high", pin) for pin in board["keep_high"]]:
        if users.setdefault(pin, key) != key:
            raise ValueError(f"GP{pin} is used twice, for {users[pin]} and {key}")
        # A Pico wires these on its own board.
        is_inside = pin in (23, 24, 25, 29) and key not in ("battery", "usb_power")
        if is_inside and pin != BOARDS[board["like"]].get(key):
            raise ValueError(f"{key} cannot be GP{pin}, which a Pico does not bring out")
    buzzer, backlight = board["buzzer"], board["backlight"]
    if None not in (buzzer, backlight) and buzzer // 2 % 8 == backlight // 2 % 8:
        raise ValueError("buzzer and backlight share a PWM slice, so one needs another pin")


def _check_bus(board: Mapping[str, Any]) -> None:
    """On the RP2040, every fourth pin can do the same SPI job, and the bus changes every eight."""
    clocks, data = ([pin for pin in range(first, 30, 4) if pin != 23] for first in (2, 3))
    sck, bus = board["sck"], board["sck"] // 8 % 2
    if sck not in clocks:
        raise ValueError(f"GP{sck} cannot be sck: use {', '.join(map(str, clocks))}")
    if board["spi"] != bus:
        raise ValueError(
            f"GP{sck} cannot be sck on SPI {board['spi']}: leave out spi, or make it {bus}"
        )
    able = [pin for pin in data if pin // 8 % 2 == bus]
    if board["mosi"] not in able:
        choices = ", ".join(map(str, able))
        raise ValueError(f"GP{board['mosi']} cannot be mosi when sck is GP{sck}: use {choices}")


def _check_picture(board: Mapping[str, Any]) -> None:
    width, height = PANELS[board["panel"]]
    if (board["width"], board["height"]) != (width, height):
        raise ValueError(
            f"the panel '{board['panel']}' needs a width of {width} and a height of {height}; "
            "for another size, change panel too"
        )
    # This bit of MADCTL turns the picture on its side.
    across, down = PANEL_MEMORY[::-1] if board["madctl"] & 0x20 else PANEL_MEMORY
    if board["x_offset"] + width > across or board["y_offset"] + height > down:
        raise ValueError("with this madctl and these offsets the picture is outside the display")
