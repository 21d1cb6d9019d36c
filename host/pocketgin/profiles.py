"""Board profiles: the built-in ones, and a maker's own file. See docs/flashing.md."""

import difflib
import json
import re
import runpy
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomli

from pocketgin.errors import Failure
from pocketgin.paths import firmware_sources

if TYPE_CHECKING:
    from handheld.hal.profiles import Button, Profile

# What differs from a built-in board, as a maker wrote it. `like` names that board.
Changes = dict[str, object]

# The firmware is not a package on this computer, so its table is read from its file.
_firmware = runpy.run_path(str(firmware_sources()["handheld/hal/profiles.py"]))
BOARDS: "dict[str, Profile]" = _firmware["BOARDS"]
BUTTONS: "tuple[Button, ...]" = _firmware["BUTTONS"]
DEFAULT_BOARD: str = _firmware["DEFAULT"]
PANELS: dict[str, tuple[int, int]] = _firmware["PANELS"]
PANEL_MEMORY: tuple[int, int] = _firmware["PANEL_MEMORY"]
CONTROLS: tuple[str, ...] = _firmware["CONTROLS"]
whole: "Callable[[Changes], Profile]" = _firmware["whole"]
stored_changes: Callable[[bytes], Changes | None] = _firmware["stored_changes"]

FORMAT = 1
_OPTIONAL: tuple[str, ...] = _firmware["OPTIONAL"]
_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight", *BUTTONS, *_OPTIONAL)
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
_MOST_BYTES = 16_384


def load(board: str) -> Changes:
    """`board` is a built-in board's name, or a file."""
    if board in BOARDS:
        return {"like": board}
    path = Path(board)
    if not path.is_file():
        raise Failure(f"there is no board '{board}': use {', '.join(BOARDS)}, or a profile file")
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
        if len(raw) > _MOST_BYTES:
            raise ValueError("it is too long for a profile")
        text = raw.decode(json.detect_encoding(raw))
        changes = {"like": DEFAULT_BOARD, "name": "custom"} | tomli.loads(text)
        if changes.pop("format", FORMAT) != FORMAT:
            raise ValueError("it is for a newer Pocket Gin")
        changes |= {key: None for key in _OPTIONAL if changes.get(key) is False}
        _check(changes)
    except ValueError as error:
        raise Failure(
            f"{path}: {error}. Mend the profile; docs/flashing.md lists its keys"
        ) from None
    return changes


def stored(changes: Changes) -> bytes:
    """The device's /board.json."""
    return json.dumps({"format": FORMAT, "board": changes}, sort_keys=True).encode()


def _check(changes: Changes) -> None:
    if not isinstance(changes["like"], str) or changes["like"] not in BOARDS:
        raise ValueError(f"like must be one of {', '.join(BOARDS)}")
    known = BOARDS[DEFAULT_BOARD]
    for key in sorted(changes.keys() - known.keys() - {"like"}):
        close = difflib.get_close_matches(key, known, 1)
        raise ValueError(f"there is no key '{key}'" + (f" (is it '{close[0]}'?)" if close else ""))
    board: Mapping[str, Any] = {**whole(changes), "like": changes["like"]}
    for key, (least, most) in _RANGES.items():
        value = board[key]
        absent = value is None and key in _OPTIONAL
        if not absent and (type(value) is not int or not least <= value <= most):
            raise ValueError(f"{key} must be a whole number from {least} to {most}, not {value!r}")
    for key, choices in (("panel", tuple(PANELS)), ("controls", CONTROLS)):
        if board[key] not in choices:
            raise ValueError(f"{key} cannot be {board[key]!r}: use {' or '.join(choices)}")
    for key, pattern in (("name", r"[\w.-]{1,16}"), ("keys", "|[A-Z0-9▲▼◀▶]{5}")):
        if not isinstance(board[key], str) or not re.fullmatch(pattern, board[key], re.ASCII):
            raise ValueError(f"{key} cannot be {board[key]!r}")
    if board["battery_low_mv"] >= board["battery_full_mv"]:
        raise ValueError("battery_low_mv must be below battery_full_mv")
    _check_pins(board)
    _check_picture(board)


def _check_pins(board: Mapping[str, Any]) -> None:
    users: dict[int, str] = {}
    for key in (key for key in _PINS if board[key] is not None):
        pin = board[key]
        if users.setdefault(pin, key) != key:
            raise ValueError(f"GP{pin} is used twice, for {users[pin]} and {key}")
        # A Pico wires these on its own board.
        if (
            pin in (23, 24, 25, 29)
            and pin != BOARDS[board["like"]].get(key)
            and key not in _OPTIONAL[1:]
        ):
            raise ValueError(f"{key} cannot be GP{pin}, which a Pico does not bring out")
    # On the RP2040, every fourth pin can do the same SPI job, and the bus changes every eight pins.
    for key, place in (("sck", 2), ("mosi", 3)):
        able = [pin for pin in range(place, 30, 4) if pin // 8 % 2 == board["spi"] and pin != 23]
        if board[key] not in able:
            choices = ", ".join(map(str, able))
            raise ValueError(f"GP{board[key]} cannot be {key} on SPI {board['spi']}: use {choices}")
    if board["buzzer"] is not None and board["buzzer"] // 2 % 8 == board["backlight"] // 2 % 8:
        raise ValueError("buzzer and backlight share a PWM slice, so one needs another pin")


def _check_picture(board: Mapping[str, Any]) -> None:
    width, height = PANELS[board["panel"]]
    if (board["width"], board["height"]) != (width, height):
        raise ValueError(
            f"a {board['panel']} panel has a width of {width} and a height of {height}"
        )
    # This bit of MADCTL turns the picture on its side.
    across, down = PANEL_MEMORY[::-1] if board["madctl"] & 0x20 else PANEL_MEMORY
    if board["x_offset"] + width > across or board["y_offset"] + height > down:
        raise ValueError("with this madctl and these offsets the picture is outside the display")
