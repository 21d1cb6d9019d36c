"""master's networks for CPython without numba, which runs the firmware's own loops too slowly.

A row of weights becomes one long integer, with 32 bits for each unit, so that one multiplication
serves all the units. The chip has no such integers to spare. A test holds the two equal.
"""

import struct
from array import array
from functools import cache, wraps
from itertools import compress
from operator import mul

from gincore.robots.master import network

Layer = tuple[list[int], struct.Struct, list[tuple[int, int]]]


@cache
def _layers(net: bytes, at: int) -> list[Layer]:
    layers = []
    while net[at]:
        count, width = net[at : at + 2]
        lanes = struct.Struct(f"<{width}I")
        tail = at + 2 + count * width
        rows = (lanes.pack(*net[start : start + width]) for start in range(at + 2, tail, width))
        at = tail + 4 * width
        units = [(scale, bias - 32768) for scale, bias in struct.iter_unpack("<HH", net[tail:at])]
        layers.append(([int.from_bytes(row, "little") for row in rows], lanes, units))
    return layers


@wraps(network.run, assigned=())
def run(net: bytes, at: int, work: "array[int]") -> int:
    layers = _layers(net, at)
    levels = work[: len(layers[0][0])].tolist()
    for rows, lanes, units in layers:
        excess = sum(levels) << 7
        wide = sum(map(mul, compress(rows, levels), filter(None, levels)))
        sums = lanes.unpack(wide.to_bytes(lanes.size, "little"))
        levels = [
            level if (level := ((total - excess >> 4) * scale >> 12) + bias) > 0 else 0
            for total, (scale, bias) in zip(sums, units, strict=True)
        ]
    work[: len(levels)] = array("H", levels)
    return 0
