"""Holds the board, the wiring diagram and the docs to the firmware's pins. Needs no KiCad.

Each source is boiled down to what every wire reaches on the Pico. The copper is followed from a
physical pin to the name that a builder reads on the silkscreen, so a net's own name is not trusted.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomli
import yaml

from pocketgin.boards import BOARDS
from workshop.hardware import BOARD, WIRING, layout

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

Wires = dict[str, str]

# By physical pin, from 1: the Pico data sheet's pinout.
_PINOUT = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 EN GND VSYS VBUS
"""
PICO = dict(enumerate(_PINOUT.split(), 1))
# From the name that a builder sees to the profile's key.
DISPLAY = {"DIN": "mosi", "CLK": "sck", "CS": "cs", "DC": "dc", "RST": "reset", "BL": "backlight"}
BUTTONS: "dict[str, Button]" = {
    "Take Up": "take_up",
    "Take Down": "take_down",
    "Pass": "pass",
    "Drop": "drop",
    "DropKnock": "drop_knock",
    "Left": "left",
    "Right": "right",
    "Menu": "menu",
}
CAPS = [*BUTTONS, "Power"]
GROUNDED = {**BUTTONS, "Buzzer": "buzzer"}
SIGNALS = {**DISPLAY, **GROUNDED}
SUPPLY = {"VCC": "3V3", "GND": "GND"}
# The plug-in display's header, from the top, with its glass up and the header on the right.
HEADER = ("BL", "SDCS", "D/C", "RST", "CS", "MOSI", "MISO", "SCK", "GND", "3Vo", "VIN")
_ON_THE_HEADER = {"D/C": "DC", "MOSI": "DIN", "SCK": "CLK", "VIN": "VCC"}
_LEFT_OPEN = dict.fromkeys(("SDCS", "RST", "MISO", "3Vo"), "")
_LATCH = {"Power hold": "power_hold", "Power button": "power_button"}
RETURNS = {f"{name}'s return": "GND" for name in GROUNDED}


def faults(folder: Path) -> list[str]:
    pocket, pocket_b = (_of_profile(BOARDS[name]) for name in ("pocket", "pocket-b"))
    with (folder / "breadboard.toml").open("rb") as file:
        breadboard = _of_profile(tomli.load(file))
    board = layout.read(folder / BOARD)
    wiring = yaml.safe_load((folder / WIRING).read_text(encoding="utf-8"))
    steps = (folder / "breadboard.md").read_text(encoding="utf-8")
    sources = {
        BOARD: (_of_board(board), pocket_b | SUPPLY | RETURNS | _LEFT_OPEN | {"Q1": "VSYS"}),
        WIRING: (_of_wiring(wiring), pocket | SUPPLY | RETURNS),
        "breadboard.toml": (breadboard, pocket),
        "README.md": (_of_readme((folder / "README.md").read_text(encoding="utf-8")), pocket),
        "breadboard.md": (_of_steps(steps), pocket | SUPPLY),
    }
    found = [
        f"{source}: {wire} is on {wires.get(wire) or 'nothing'}, not {pin or 'nothing'}"
        for source, (wires, expected) in sources.items()
        for wire, pin in expected.items()
        if wires.get(wire) != pin
    ]
    pico = wiring["connectors"]["Pico"]
    found += _mislabelled(WIRING, zip(pico["pins"], pico["pinlabels"], strict=True))
    labels = ((int(pin), label) for _, label, pin in _wire_rows(steps))
    found += _mislabelled("breadboard.md", labels)
    return found + _header_names(board)


def _of_profile(profile: Mapping[str, Any]) -> Wires:
    pins = {name: profile.get(key) for name, key in (SIGNALS | _LATCH).items()}
    return {name: f"GP{pin}" for name, pin in pins.items() if pin is not None}


def _of_readme(text: str) -> Wires:
    first_column = dict(re.findall(r"^\|[^|]*\| `(\w+)` \| GP(\d+)", text, re.M))
    return _of_profile(first_column)


def _wire_rows(text: str) -> list[tuple[str, str, str]]:
    return re.findall(r"^\| ([\w ]+?)(?:,[^|]*)? \| (GP\d+|GND|3V3) \| (\d+) \|$", text, re.M)


def _of_steps(text: str) -> Wires:
    return {name: label for name, label, _ in _wire_rows(text)}


def _mislabelled(source: str, pins: Iterable[tuple[int, str]]) -> list[str]:
    return [
        f"{source}: the Pico's pin {pin} is {PICO.get(pin)}, not {label}"
        for pin, label in pins
        if PICO.get(pin) != label
    ]


def _reached(start: str, joins: list[tuple[str, str]]) -> str:
    """The names of the Pico's pins that are joined to `start`, however indirectly."""
    seen = {start}
    while fresh := {end for join in joins if seen & set(join) for end in join} - seen:
        seen |= fresh
    return " and ".join(sorted({name for pin, name in PICO.items() if f"Pico:{pin}" in seen}))


def _two_legged(name: str, legs: Iterable[str], joins: list[tuple[str, str]]) -> Wires:
    """A button or a piezo works either way round."""
    signal, ground = sorted((_reached(leg, joins) for leg in legs), key=lambda end: end == "GND")
    return {name: signal, f"{name}'s return": ground}


def _beside(board: layout.Layout, at: complex, names: Iterable[str], on_back: bool = False) -> str:
    """Which of these names on the silkscreen is nearest."""
    texts = [text for text in board.silkscreen if text[0] in names and text[2] == on_back]
    return min(texts, key=lambda text: abs(text[1] - at))[0] if texts else "nothing"


def _of_board(board: layout.Layout) -> Wires:
    parts = board.parts
    joins = [(f"Pico:{pad.number}", pad.net) for pad in parts["A1"].pads if pad.net]
    joins.append((parts["R12"].pad(1).net, parts["R12"].pad(2).net))
    ends = {"Q1": ("Q1", 1), "Power hold": ("R3", 2), "Power button": ("Q4", 1)}
    wires = {name: _reached(parts[part].pad(pad).net, joins) for name, (part, pad) in ends.items()}
    for pad in parts["J1"].pads:
        name = _beside(board, pad.at, HEADER)
        wires[_ON_THE_HEADER.get(name, name)] = _reached(pad.net, joins)
    for part in parts.values():
        if part is parts["BZ1"] or part.fields["Value"] in BUTTONS:
            name = "Buzzer" if part is parts["BZ1"] else _beside(board, part.centre, BUTTONS, True)
            wires |= _two_legged(name, (part.pad(1).net, part.pad(2).net), joins)
    return wires


def _header_names(board: layout.Layout) -> list[str]:
    pads = sorted(board.parts["J1"].pads, key=lambda pad: pad.at.imag)
    return [
        f"{BOARD}: pin {pad.number} of J1 is named {name} {side}, where the display has {wanted}"
        for pad, wanted in zip(pads, HEADER, strict=True)
        for side in ("in front", "behind")
        if (name := _beside(board, pad.at, HEADER, side == "behind")) != wanted
    ]


def _of_wiring(wiring: Mapping[str, Any]) -> Wires:
    rail = [f"Ground rail:{pin}" for pin in wiring["connectors"]["Ground rail"]["pins"]]
    joins = [("Resistor:a", "Resistor:b"), *pairwise(rail)]
    for connection in wiring["connections"]:
        columns = [
            [f"{name}:{pin}" for pin in pins]
            for item in connection
            if isinstance(item, dict)  # A bare "--" joins its neighbours with no wire.
            for name, pins in item.items()
        ]
        for row in zip(*columns, strict=True):
            joins += pairwise(row)
    wires = {name: _reached(f"Display:{name}", joins) for name in DISPLAY | SUPPLY}
    for name in GROUNDED:
        wires |= _two_legged(name, (f"{name}:a", f"{name}:b"), joins)
    return wires
