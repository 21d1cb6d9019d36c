"""The things that a screen is made of. A tile paints only inside its own rectangle."""

from gincore.cards import RANKS, Card
from gincore.native import const, micropython
from handheld.ui.draw import text
from handheld.ui.draw.colours import (
    CLARET,
    CREAM,
    FACE_EDGES,
    FELT,
    GOLD,
    MINT,
    NIGHT,
    SUIT_INKS,
    WHITE,
    blend,
)
from handheld.ui.draw.glyphs import FACE, FACE_BIG, FACE_SMALL
from handheld.ui.draw.painter import round_corners

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui.draw.painter import Painter

    # Each kind of tile. After its painting function come the details that its maker takes.
    Bar = tuple[int, int, int, int, Callable[[Painter, "Bar"], None], int]
    Box = tuple[int, int, int, int, Callable[[Painter, "Box"], None], int, int]
    Words = tuple[int, int, int, int, Callable[[Painter, "Words"], None], bytes, int, int, bytes]
    Face = tuple[int, int, int, int, Callable[[Painter, "Face"], None], Card, bool]
    Back = tuple[int, int, int, int, Callable[[Painter, "Back"], None]]
    Gauge = tuple[int, int, int, int, Callable[[Painter, "Gauge"], None], int]

_RANKS = tuple(rank.encode() for rank in RANKS)
_SUITS = tuple(suit.encode()[-1:] for suit in ("♣", "♦", "♥", "♠"))


def bar(x: int, y: int, w: int, h: int, colour: int) -> "Bar":
    return (x, y, w, h, paint_bar, colour)


def box(x: int, y: int, w: int, h: int, colour: int, behind: int) -> "Box":
    return (x, y, w, h, paint_box, colour, behind)


# These two have so many arguments that, as bytecode, each call would put its frame on the heap.
@micropython.native
def words(font: bytes, line: bytes, x: int, y: int, align: int, ink: int, paper: int) -> "Words":
    """`align` 0 starts the line at x, 1 centres it there and 2 ends it there."""
    w = text.measure(font, line, len(line))
    return (x - w * align // 2, y, w, font[0], paint_words, line, ink, paper, font)


@micropython.native
def face(x: int, y: int, w: int, h: int, card: Card, marked: bool) -> "Face":
    return (x, y, w, h, paint_face, card, marked)


def back(x: int, y: int, w: int, h: int) -> "Back":
    return (x, y, w, h, paint_back)


def gauge(x: int, y: int, bars: int) -> "Gauge":
    return (x, y, 18, 9, paint_gauge, bars)


def paint_gauge(painter: "Painter", tile: "Gauge") -> None:
    x, y, w, h, _, bars = tile
    ink = MINT if bars else GOLD
    painter.fill(x, y, w - 1, h, ink)
    painter.fill(x + w - 1, y + 3, 1, 3, ink)
    painter.fill(x + 1, y + 1, w - 3, h - 2, NIGHT)
    painter.fill(x + 2, y + 2, 13 * bars // 4, h - 4, ink)


def paint_bar(painter: "Painter", tile: "Bar") -> None:
    painter.fill(tile[0], tile[1], tile[2], tile[3], tile[5])


def paint_box(painter: "Painter", tile: "Box") -> None:
    painter.box(tile[0], tile[1], tile[2], tile[3], tile[5], tile[6])


def paint_words(painter: "Painter", tile: "Words") -> None:
    x, y, _, _, _, line, ink, paper, font = tile
    blend(painter.shades, ink, paper)
    text.paint(painter.band, painter.area, font, line, len(line), x, y, painter.shades)


def paint_face(painter: "Painter", tile: "Face") -> None:
    """Faces are most of a screen's time, so this skips the painter's helpers."""
    x, y, w, h, _, card, marked = tile
    band, area = painter.band, painter.area
    left, top = x - area[0], y - area[1]
    painter.frame.fill_rect(left, top, w, h, GOLD if marked else WHITE)
    round_corners(band, area, x, y, w, h, FACE_EDGES[marked])
    if marked:
        painter.frame.fill_rect(left + 2, top + 2, w - 4, h - 4, CREAM)
    font = FACE_SMALL if h < 36 else FACE if w < 34 else FACE_BIG
    inks = SUIT_INKS[(card >> 4) + 4 * marked]
    # The rank and the suit stand on the baseline, each centred in an advance of 32.
    x += w // 2 - 16
    gap = (h - 2 * font[1]) // 3
    if top + h // 2 > -5:
        text.paint(band, area, font, _RANKS[card & 15], 1, x, y + gap, inks)
    if top + h // 2 < area[3] + 5:
        text.paint(band, area, font, _SUITS[card >> 4], 1, x, y + h - gap - font[1] - 1, inks)


def paint_back(painter: "Painter", tile: "Back") -> None:
    x, y, w, h, _ = tile
    painter.box(x, y, w, h, CREAM, FELT)
    painter.fill(x + 2, y + 2, w - 4, h - 4, CLARET)
