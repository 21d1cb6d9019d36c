"""Sends the display only what changed, a band at a time: a whole frame would take 150 KB."""

from array import array

import framebuf
from micropython import heap_lock, heap_unlock

from gincore.native import const, micropython, ptr16, ptr32
from handheld.hal.display import Display
from handheld.ui.draw.colours import FELT, blend

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from typing_extensions import Unpack

    # Left, top, width, height, the function that paints it, and that function's details. tiles.py
    # gives the exact type of each kind.
    Tile = tuple[
        int, int, int, int, Callable[["Painter", NoReturn], None], Unpack[tuple[object, ...]]
    ]

# A large region is sent in upright strips. A card is painted again for each band that cuts it, and
# squarish bands cut fewer cards than flat ones.
_STRIP = const(80)
_BAND_PIXELS = const(_STRIP * 40)
_MOST_REGIONS = const(8)
_SLACK = const(600)  # Painting this many needless pixels costs about as much as one more window.


class Painter:
    def __init__(self, display: Display) -> None:
        self._display = display
        self.band = array("H", bytes(2 * _BAND_PIXELS))
        # Left, top, width and height of the band on the screen.
        self.area = array("i", (0, 0, 0, 0))
        # Left, top, right and bottom of each region to paint.
        self._regions = array("i", bytes(16 * _MOST_REGIONS))
        self.shades = array("H", (0, 0, 0, 0))
        self.tiles: list[Tile] = []

    def show(self, tiles: "list[Tile]") -> None:
        """Later tiles cover earlier ones. Those that keep their place in the list cost nothing."""
        old, self.tiles = self.tiles, tiles
        regions, display = self._regions, self._display
        count = 0
        for tile in _changed(old, tiles) if old else [(0, 0, display.width, display.height)]:
            if tile[2]:  # Empty text has no width.
                count = _cover(regions, count, tile[0], tile[1], tile[2], tile[3])
        for at in range(0, 4 * count, 4):
            left, top, right, bottom = regions[at : at + 4]
            step = _STRIP if (right - left) * (bottom - top) > 2 * _BAND_PIXELS else right - left
            for x in range(left, right, step):
                self._paint(x, top, min(x + step, right), bottom)

    def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.frame.fill_rect(x - self.area[0], y - self.area[1], w, h, colour)

    def box(self, x: int, y: int, w: int, h: int, colour: int, behind: int) -> None:
        """A rectangle with rounded corners."""
        area = self.area
        top = y - area[1]
        self.frame.fill_rect(x - area[0], top, w, h, colour)
        if top > -2 or top + h < area[3] + 2:
            blend(self.shades, colour, behind)
            round_corners(self.band, area, x, y, w, h, self.shades)

    def _paint(self, left: int, top: int, right: int, bottom: int) -> None:
        area = self.area
        area[0] = left
        area[1] = top
        area[2] = wide = right - left
        area[3] = bottom - top
        self._display.window(left, top, wide, bottom - top)
        inside: list[Tile] = []
        _each(self.tiles, area, inside, 0)
        area[3] = 0
        while top < bottom:
            area[1] = top
            rows = min(_BAND_PIXELS // wide, bottom - top)
            if rows != area[3]:
                area[3] = rows
                self.frame = framebuf.FrameBuffer(self.band, wide, rows, framebuf.RGB565)
                pixels = memoryview(self.band)[: wide * rows]
            self.frame.fill(FELT)
            # A locked heap puts call frames on the stack, which is several times quicker.
            heap_lock()
            try:
                _each(inside, area, self, 1)
            finally:
                heap_unlock()
            self._display.pixels(pixels)
            top += rows


def _changed(old: "list[Tile]", new: "list[Tile]") -> "list[Tile]":
    changed = old[len(new) :] + new[len(old) :]
    for before, after in zip(old, new):
        if before is not after and before != after:
            changed.append(before)
            changed.append(after)
    return changed


@micropython.viper
def _each(tiles: object, area: ptr32, to: object, paint: int) -> int:
    """Paints each tile that touches the area with the painter `to`, or adds it to that list."""
    for i in range(int(len(tiles))):  # type: ignore[arg-type]  # noqa: RUF046
        tile = tiles[i]  # type: ignore[index]
        y = int(tile[1]) - area[1]
        if y < area[3] and y + int(tile[3]) > 0:
            x = int(tile[0]) - area[0]
            if x < area[2] and x + int(tile[2]) > 0:
                if paint:
                    tile[4](to, tile)
                else:
                    to.append(tile)  # type: ignore[attr-defined]
    return 0


@micropython.viper
def _cover(regions: ptr32, count: int, x: int, y: int, w: int, h: int) -> int:
    """Grows a region over a rectangle, or adds one for it. Returns how many there now are."""
    right = x + w
    bottom = y + h
    at = 0
    while at < 4 * count:
        x0 = x if x < regions[at] else regions[at]
        y0 = y if y < regions[at + 1] else regions[at + 1]
        x1 = right if right > regions[at + 2] else regions[at + 2]
        y1 = bottom if bottom > regions[at + 3] else regions[at + 3]
        apart = (regions[at + 2] - regions[at]) * (regions[at + 3] - regions[at + 1])
        apart += (right - x) * (bottom - y)
        if (x1 - x0) * (y1 - y0) <= apart + _SLACK or count == _MOST_REGIONS:
            # The grown region may now be worth joining to another.
            x = x0
            y = y0
            right = x1
            bottom = y1
            count -= 1
            for i in range(4):
                regions[at + i] = regions[4 * count + i]
            at = 0
        else:
            at += 4
    regions[at] = x
    regions[at + 1] = y
    regions[at + 2] = right
    regions[at + 3] = bottom
    return count + 1


@micropython.viper
def round_corners(band: ptr16, area: ptr32, x: int, y: int, w: int, h: int, shades: ptr16) -> int:
    """Softens three pixels at each corner of a filled rectangle."""
    x -= area[0]
    y -= area[1]
    for line in range(4):
        down = line & 1
        row = y + (h - 1 - down if line & 2 else down)
        if row >= 0 and row < area[3]:
            for spot in range(2 if down else 4):
                across = spot >> 1
                column = x + (w - 1 - across if spot & 1 else across)
                if column >= 0 and column < area[2]:
                    band[row * area[2] + column] = shades[2 if across | down else 0]
    return 0
