"""The suits' colours, as people with each kind of colour blindness see them."""

import itertools
import math

import pytest

from pocketgin.simulator.loader import firmware_module

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# Linear sRGB to XYZ, as shares of white.
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def cielab(colour, sight):
    word = colour >> 8 | (colour & 255) << 8
    shares = ((word >> 11) / 31, (word >> 5 & 63) / 63, (word & 31) / 31)
    linear = [((share + 0.055) / 1.055) ** 2.4 for share in shares]
    x, y, z = (
        t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116
        for t in times(TO_XYZ, times(SIGHTS[sight], linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_four_suits_and_the_paper_are_well_apart(sight):
    colours = firmware_module("handheld.draw.paint.colours")
    seen = [cielab(colour, sight) for colour in (*colours.SUITS, colours.WHITE)]
    assert min(math.dist(a, b) for a, b in itertools.combinations(seen, 2)) > 28
