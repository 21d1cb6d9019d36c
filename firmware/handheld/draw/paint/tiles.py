"""The plain things that a screen is made of. A tile paints only inside its own rectangle.

Each kind is a named tuple, since the painter must compare hundreds of them quickly. All start with
the same five fields: the rectangle, and the function that paints it. That function runs with the
heap locked, so it can make no object, not even a tuple.
"""

from collections import namedtuple

from gincore.native import micropython
from handheld.draw.paint import text
from handheld.draw.paint.colours import FELT, GOLD, MINT, NIGHT, ROBOTS
from handheld.draw.paint.painter import Painter, blend

Bar = namedtuple("Bar", "x y w h paint colour")
Box = namedtuple("Box", "x y w h paint colour behind")
Words = namedtuple("Words", "x y w h paint line ink paper font")
Gauge = namedtuple("Gauge", "x y w h paint bars")
Robot = namedtuple("Robot", "x y w h paint number mood font")

_HEADS = (b"0", b"1", b"2", b"3", b"4")
_MOODS = (b"a", b"b", b"c", b"d")


def bar(x: int, y: int, w: int, h: int, colour: int) -> Bar:
    return Bar(x, y, w, h, paint_bar, colour)


# These two have so many arguments that, as bytecode, each call would put its frame on the heap.
@micropython.native
def box(x: int, y: int, w: int, h: int, colour: int, behind: int) -> Box:
    return Box(x, y, w, h, paint_box, colour, behind)


@micropython.native
def words(font: memoryview, line: bytes, x: int, y: int, align: int, ink: int, paper: int) -> Words:
    """`align` 0 starts the line at x, 1 centres it there and 2 ends it there."""
    w = text.measure(font, line, len(line))
    return Words(x - w * align // 2, y, w, font[0], paint_words, line, ink, paper, font)


def gauge(x: int, y: int, bars: int) -> Gauge:
    return Gauge(x, y, 18, 9, paint_gauge, bars)


def robot(font: memoryview, x: int, y: int, number: int, mood: int) -> Robot:
    return Robot(x, y, font[0], font[0], paint_robot, number % len(_HEADS), mood, font)


def paint_bar(painter: Painter, tile: Bar) -> None:
    painter.fill(tile.x, tile.y, tile.w, tile.h, tile.colour)


def paint_box(painter: Painter, tile: Box) -> None:
    painter.box(tile.x, tile.y, tile.w, tile.h, tile.colour, tile.behind)


def paint_words(painter: Painter, tile: Words) -> None:
    blend(painter.area, tile.ink, tile.paper)
    painter.write(tile.font, tile.line, tile.x, tile.y)


def paint_gauge(painter: Painter, tile: Gauge) -> None:
    x, y, w, h, _, bars = tile
    ink = MINT if bars else GOLD
    painter.fill(x, y, w - 1, h, ink)
    painter.fill(x + w - 1, y + 3, 1, 3, ink)
    painter.fill(x + 1, y + 1, w - 3, h - 2, NIGHT)
    painter.fill(x + 2, y + 2, 13 * bars // 4, h - 4, ink)


def paint_robot(painter: Painter, tile: Robot) -> None:
    x, y, _, _, _, number, mood, font = tile
    blend(painter.area, ROBOTS[number], FELT)
    painter.write(font, _HEADS[number], x, y)
    blend(painter.area, NIGHT, ROBOTS[number])
    painter.write(font, _MOODS[mood], x, y)


# It keeps a place in a layer, off the display.
NOTHING = bar(-1, -1, 0, 0, 0)
