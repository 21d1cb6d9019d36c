"""Sends the display only what changed, a band at a time: a whole frame would take 150 KB."""

from array import array

import framebuf
from micropython import heap_lock, heap_unlock

from gincore.native import const, micropython, ptr16, ptr32
from handheld.built import ART
from handheld.draw.paint import text
from handheld.draw.paint.colours import FELT
from handheld.hal.display import Display

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Tile = Any  # One of the kinds in tiles.py and cards.py.
    # Later tiles cover earlier ones, and so do later layers.
    Layer = list[Tile]

# A large region is sent in upright strips. A card is painted again for each band that cuts it, and
# squarish bands cut fewer cards than flat ones.
_STRIP = const(48)
_BAND_PIXELS = const(_STRIP * 42)
_NARROWEST = const(32)
_MOST_REGIONS = const(8)
_SLACK = const(300)  # Painting this many needless pixels costs about as much as one more window.


class Painter:
    """It shows `layers`, which stand still, and over them `sprites`."""

    def __init__(self, display: Display) -> None:
        self._display = display
        # One band is painted while the other is on its way to the display.
        self._band = array("H", bytes(2 * _BAND_PIXELS))
        self._sending = array("H", bytes(2 * _BAND_PIXELS))
        # Four shades from paper to ink; and the band's left, top, width and height.
        self.area = array("i", [0] * 8)
        # Left, top, right and bottom of each region to paint.
        self._regions = array("i", bytes(16 * _MOST_REGIONS))
        self._count = 0
        self.layers: list[Layer] = []
        self.sprites: Layer = []

    def show(self, layers: "list[Layer]", sprites: "Layer") -> None:
        """With no `layers` to compare these with, it paints every pixel."""
        old, self.layers = self.layers, layers
        if not old:
            self._count = _cover(self._regions, 0, 0, 0, self._display.width, self._display.height)
        else:
            for before, after in zip(old, layers):
                if before is not after:
                    self._compare(before, after)
            for layer in old[len(layers) :] or layers[len(old) :]:
                self._compare(layer, [])
        self.move(sprites)

    def move(self, sprites: "Layer") -> None:
        self._compare(self.sprites, sprites)
        self.sprites = sprites
        regions = self._regions
        for at in range(0, 4 * self._count, 4):
            self.paint_region(regions[at], regions[at + 1], regions[at + 2], regions[at + 3])
        self._count = 0
        self._display.finish()

    def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self._frame.fill_rect(x - self.area[4], y - self.area[5], w, h, colour)

    def box(self, x: int, y: int, w: int, h: int, colour: int, behind: int) -> None:
        """A rectangle with rounded corners."""
        area = self.area
        self._frame.fill_rect(x - area[4], y - area[5], w, h, colour)
        if y + 2 > area[5] or y + h - 2 < area[5] + area[7]:
            blend(area, colour, behind)
            _round_corners(self._band, area, x, y, w, h)

    def write(self, font: memoryview, line: bytes, x: int, y: int) -> None:
        """In the inks that `blend` last put in `area`."""
        text.paint(self._band, self.area, ART, font, line, len(line), x, y)

    def _compare(self, old: "Layer", new: "Layer") -> None:
        """A tile that is unchanged, and keeps its place in its layer, is not painted again."""
        # Unlike `zip`, this makes no garbage, of which a long motion must not make much.
        for i in range(min(len(old), len(new))):
            if old[i] != new[i]:
                self._mark_dirty(old[i])
                self._mark_dirty(new[i])
        if len(old) != len(new):
            for tile in old[len(new) :] or new[len(old) :]:
                self._mark_dirty(tile)

    def _mark_dirty(self, tile: "Tile") -> None:
        if tile.w:  # Empty text has no width.
            self._count = _cover(self._regions, self._count, tile.x, tile.y, tile.w, tile.h)

    def paint_region(self, left: int, top: int, right: int, bottom: int) -> None:
        area = self.area
        area[4] = left
        area[5] = top
        area[6] = right - left
        area[7] = bottom - top
        inside: Layer = []
        for layer in self.layers:
            if layer:
                _each(layer, area, inside, 0)
        _each(self.sprites, area, inside, 0)
        step = _BAND_PIXELS // (bottom - top)
        step = step if step >= _NARROWEST else _STRIP
        while left < right:
            wide = min(step, right - left)
            tiles = inside
            if wide * (bottom - top) > 2 * _BAND_PIXELS:
                area[4] = left
                area[5] = top
                area[6] = wide
                area[7] = bottom - top
                tiles = []
                _each(inside, area, tiles, 0)
            self._paint_strip(tiles, left, top, wide, bottom)
            left += step

    def _paint_strip(self, tiles: "Layer", left: int, top: int, wide: int, bottom: int) -> None:
        area = self.area
        area[4] = left
        area[5] = top
        area[6] = wide
        high = min(_BAND_PIXELS // wide, bottom - top)
        # One for each band. Making them takes time, so a strip keeps them.
        frame: framebuf.FrameBuffer | None = None
        other = frame
        while area[5] < bottom:
            area[7] = min(high, bottom - area[5])
            self._frame = frame or framebuf.FrameBuffer(self._band, wide, high, framebuf.RGB565)
            self._frame.fill_rect(0, 0, wide, area[7], FELT)
            frame, other = other, self._frame
            # A locked heap puts call frames on the stack, which is several times quicker.
            heap_lock()
            try:
                _each(tiles, area, self, 1)
                if area[5] == top:
                    self._display.window(left, top, wide, bottom - top)
                self._display.pixels(self._band, wide * area[7])
            finally:
                heap_unlock()
            self._band, self._sending = self._sending, self._band
            area[5] += area[7]


@micropython.viper
def blend(shades: ptr32, ink: int, paper: int) -> int:
    """Four shades from `paper` to `ink`, for smooth edges."""
    shades[0] = paper
    shades[3] = ink
    a = paper >> 8 | (paper & 255) << 8
    b = ink >> 8 | (ink & 255) << 8
    for shade in range(1, 3):
        part = 6 * shade - 1  # The ink's share, in sixteenths: 5 and then 11.
        rest = 16 - part
        mixed = ((a & 0xF81F) * rest + (b & 0xF81F) * part) >> 4 & 0xF81F
        mixed |= ((a & 0x7E0) * rest + (b & 0x7E0) * part) >> 4 & 0x7E0
        shades[shade] = mixed >> 8 | (mixed & 255) << 8
    return 0


@micropython.viper
def _each(tiles: object, area: ptr32, to: object, paint: int) -> int:
    """Paints each tile that touches the area with the painter `to`, or adds it to that list.

    It takes a tile's first five fields by number, which is quicker than by name.
    """
    for i in range(int(len(tiles))):  # type: ignore[arg-type]  # noqa: RUF046
        tile = tiles[i]  # type: ignore[index]
        y = int(tile[1]) - area[5]
        if y < area[7] and y + int(tile[3]) > 0:
            x = int(tile[0]) - area[4]
            if x < area[6] and x + int(tile[2]) > 0:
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
def _round_corners(band: ptr16, area: ptr32, x: int, y: int, w: int, h: int) -> int:
    """Softens three pixels at each corner of a filled rectangle."""
    x -= area[4]
    y -= area[5]
    for line in range(4):
        down = line & 1
        row = y + (h - 1 - down if line & 2 else down)
        if row >= 0 and row < area[7]:
            for spot in range(2 if down else 4):
                across = spot >> 1
                column = x + (w - 1 - across if spot & 1 else across)
                if column >= 0 and column < area[6]:
                    band[row * area[6] + column] = area[2 if across | down else 0]
    return 0
