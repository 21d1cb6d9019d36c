"""Has ngspice run the board's own power circuit, wired as its copper is."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pocketgin.boards import BOARDS
from workshop.hardware import ToolError, run
from workshop.hardware.layout import Footprint, Layout
from workshop.hardware.pins import HEADER, PICO

Spans = tuple[tuple[float, float], ...]  # From and until, in seconds.
Samples: TypeAlias = NDArray[np.float64]

_EDGE = 1e-4
# The longest time step. ngspice sometimes gives up as a supply collapses; a shorter step gets past.
_STEPS = ("5m", "1m", "0.2m")
# The legs in the order that SPICE wants, by the data sheets: C B E, D G S, and anode first.
_LEGS = {"BC": ("Q", 1, 2, 3), "IR": ("M", 2, 1, 3), "1N": ("D", 2, 1), "BA": ("D", 2, 1)}


@dataclass(frozen=True)
class Story:
    """What is done to the board. A reversed cell has negative volts."""

    seconds: float
    cells: tuple[float, float]
    ohms: float  # Inside each cell.
    threshold: float  # Q6's.
    pico_watts: float  # The display's share comes from the circuit.
    brightness: int  # The firmware's setting, in percent.
    presses: Spans = ()
    usb: Spans = ()
    wants_power: Spans = ()
    usb_volts: float = 5.25
    usb_farads: float = 1e-10  # What stays on VBUS when its supply goes: a charger's capacitor.
    leak_ohms: float = 1e9  # Across the Pico's diode.
    celsius: float = 27


@dataclass(frozen=True)
class Traces:
    seconds: Samples
    vsys: Samples
    rail: Samples
    button: Samples
    backlight: Samples  # Volts on the display's BL pin, while the firmware's pulses are high.
    watts: Samples  # What the Pico and the display ask of VSYS.
    drawn: Samples  # Amperes out of the cells.
    backwards: Samples  # Volts across Q1's base and emitter, the way that can harm it.

    def during(self, samples: Samples, start: float, end: float) -> Samples:
        inside = samples[(self.seconds > start) & (self.seconds < end)]
        return np.append(inside, np.interp([start, end], self.seconds, samples))

    def mean_amps(self, start: float, end: float) -> float:
        """Either way. A mean, since each edge charges the parts' capacitance for a microsecond."""
        charge = np.cumsum(np.diff(self.seconds, prepend=0) * abs(self.drawn))
        before, after = np.interp([start, end], self.seconds, charge)
        return float(after - before) / (end - start)


def simulate(board: Layout, models: str, story: Story) -> Traces:
    for step in _STEPS[:-1]:
        with suppress(ToolError):
            return _simulate(board, models, story, step)
    return _simulate(board, models, story, _STEPS[-1])


def _simulate(board: Layout, models: str, story: Story, step: str) -> Traces:
    pins = {PICO[int(pad.number)]: _node(pad.net) for pad in board.parts["A1"].pads if pad.number}
    profile = BOARDS["pocket-b"]
    vsys, vbus, rail = (pins[name] for name in ("VSYS", "VBUS", "3V3"))
    hold, button, light = (
        pins[f"GP{pin}"]
        for pin in (profile["power_hold"], profile["power_button"], profile["backlight"])
    )
    vin, bl = (_node(board.parts["J1"].pad(HEADER.index(name) + 1).net) for name in ("VIN", "BL"))
    base, emitter = (_node(board.parts["Q1"].pad(leg).net) for leg in (2, 3))
    with tempfile.TemporaryDirectory() as scratch:
        deck, table = Path(scratch, "deck.cir"), Path(scratch, "traces")
        lines = [
            "pocket",
            f".param threshold={story.threshold} leak={story.leak_ohms}",
            # The firmware squares the setting, so that its steps look even.
            f".param pico_watts={story.pico_watts} duty={(story.brightness / 100) ** 2}",
            f".temp {story.celsius}",
            models,
            *(_element(name, part, story) for name, part in board.parts.items()),
            f"Xpico {vsys} {vbus} {rail} {hold} {button} {light} wants shown share watts PICO",
            f"Xdisplay {vin} {bl} share shown DISPLAY",
            f"Vwants wants 0 {_pulses(story.wants_power)}",
            f"Vfinger finger 0 {_pulses(story.presses)}",
            f"Vplug plug 0 {_pulses(story.usb)}",
            f"Vusb usb 0 {story.usb_volts}",
            f"Cusb {vbus} 0 {story.usb_farads}",
            f"Susb usb {vbus} plug 0 CONTACT",
            ".options method=gear rshunt=1e11 cshunt=100p abstol=1e-9 itl4=200",
            ".control",
            "set wr_singlescale",
            f"tran {step} {story.seconds}",
            f"wrdata {table} v({vsys}) v({rail}) v({button}) v({bl}) v(watts)"
            f" i(VBT1) v({base},{emitter})",
            "quit",
            ".endc",
            ".end",
        ]
        deck.write_text("\n".join(lines), encoding="utf-8")
        said = run("ngspice", "-b", deck)
        columns = np.loadtxt(table).T if table.exists() else None
    if columns is None or columns[0][-1] < story.seconds - _EDGE:
        raise ToolError(f"ngspice did not finish {story}:\n{said}")
    seconds, *volts, into_cells, backwards = columns
    return Traces(seconds, volts[0], volts[1], volts[2], volts[3], volts[4], -into_cells, backwards)


def _node(net: str) -> str:
    names = {"+": "plus", "-": "minus"}
    return "0" if net == "GND" else "".join(c if c.isalnum() else names.get(c, "") for c in net)


def _element(name: str, part: Footprint, story: Story) -> str:
    value = part.fields["Value"]

    def legs(*numbers: int) -> str:
        return " ".join(_node(part.pad(number).net) for number in numbers)

    if name[0] in "RC":
        return f"{name} {legs(1, 2)} {value}"
    if name[0] in "QD":
        kind, *order = _LEGS[value[:2]]
        return f"{kind}{name} {legs(*map(int, order))} {value}"
    if name.startswith("BT"):
        volts = story.cells[int(name[2]) - 1]
        return f"V{name} {legs(1)} in{name} {volts}\nR{name} in{name} {legs(2)} {story.ohms}"
    return f"S{name} {legs(1, 2)} finger 0 CONTACT" if value == "Power" else ""


def _pulses(spans: Spans) -> str:
    corners = [f"{a} 0 {a + _EDGE} 1 {b} 1 {b + _EDGE} 0" for a, b in spans]
    return f"PWL(0 0 {' '.join(corners)})" if spans else "0"
