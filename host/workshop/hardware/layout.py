"""Reads a KiCad board without KiCad. Places are in mm, right and down from its top left corner."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import sexpdata

Node = list[Any]


@dataclass(frozen=True)
class Pad:
    number: str
    net: str
    at: complex
    drill: float
    plated: bool


@dataclass(frozen=True)
class Footprint:
    fields: dict[str, str]
    at: complex
    turn: complex  # Multiply by it to go from the footprint's axes to the board's.
    on_back: bool
    pads: list[Pad]
    body: list[complex]  # Points on the part's drawn outline.

    @property
    def centre(self) -> complex:
        return sum(pad.at for pad in self.pads) / len(self.pads)

    def pad(self, number: int) -> Pad:
        return next(pad for pad in self.pads if pad.number == str(number))


@dataclass(frozen=True)
class Layout:
    size: complex
    thickness: float
    edge: list[complex]
    holes: list[tuple[complex, float]]  # Round ones that belong to no part: centre and diameter.
    parts: dict[str, Footprint]
    silkscreen: list[tuple[str, complex, bool]]  # Words, place, and whether on the back.

    def named(self, value: str) -> Footprint:
        return next(part for part in self.parts.values() if part.fields["Value"] == value)


def read(path: Path) -> Layout:
    return _parsed(path.read_text(encoding="utf-8"))


@cache
def _parsed(text: str) -> Layout:
    root = sexpdata.loads(text, nil=None, true=None)
    edge = list(_drawn(root, "Edge.Cuts"))
    corner, far = extent(edge)
    parts = [_footprint(node, corner) for node in _all(root, "footprint")]
    return Layout(
        size=far - corner,
        thickness=_one(_one(root, "general"), "thickness")[1],
        edge=[point - corner for point in edge],
        holes=[
            (_place(node, "center") - corner, 2 * abs(_place(node, "end") - _place(node, "center")))
            for node in _all(root, "gr_circle")
            if _layer(node) == "Edge.Cuts"
        ],
        parts={part.fields["Reference"]: part for part in parts},
        silkscreen=[
            (node[1], _place(node, "at") - corner, _layer(node) == "B.SilkS")
            for node in _all(root, "gr_text")
            if _layer(node).endswith(".SilkS")
        ],
    )


def extent(points: list[complex]) -> tuple[complex, complex]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _footprint(node: Node, corner: complex) -> Footprint:
    at = _place(node, "at") - corner
    degrees = [*_one(node, "at"), 0][3]
    turn = cmath.rect(1, -math.radians(degrees))
    on_back = _layer(node) == "B.Cu"
    pads = [
        Pad(
            number=pad[1],
            net=next((net[-1] for net in _all(pad, "net")), ""),
            at=at + turn * _place(pad, "at"),
            drill=next((drill[-1] for drill in _all(pad, "drill")), 0),
            plated=str(pad[2]) != "np_thru_hole",
        )
        for pad in _all(node, "pad")
    ]
    body = [at + turn * point for point in _drawn(node, "B.Fab" if on_back else "F.Fab")]
    fields = {field[1]: field[2] for field in _all(node, "property")}
    return Footprint(fields, at, turn, on_back, pads, body)


def _drawn(parent: Node, layer: str) -> Iterator[complex]:
    for kind in ("line", "rect", "arc", "circle"):
        for node in _all(parent, f"gr_{kind}") + _all(parent, f"fp_{kind}"):
            if _layer(node) != layer:
                continue
            if kind == "circle":
                centre = _place(node, "center")
                radius = abs(_place(node, "end") - centre)
                yield from (centre + radius * 1j**quarter for quarter in range(4))
            elif kind == "arc":
                yield from _arc(*(_place(node, key) for key in ("start", "mid", "end")))
            else:
                yield from (_place(node, "start"), _place(node, "end"))


def _arc(start: complex, mid: complex, end: complex) -> list[complex]:
    ratio = (end - start) / (mid - start)
    centre = start + (mid - start) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    eighth = ((mid - centre) / (start - centre)) ** 0.25
    return [start, *(centre + (start - centre) * eighth**step for step in range(1, 8)), end]


def _all(parent: Node, key: str) -> list[Node]:
    return [node for node in parent if isinstance(node, list) and str(node[0]) == key]


def _one(parent: Node, key: str) -> Node:
    return _all(parent, key)[0]


def _layer(node: Node) -> str:
    return str(_one(node, "layer")[1])


def _place(node: Node, key: str) -> complex:
    return complex(*_one(node, key)[1:3])
