"""Cards, face up and face down, and rows of them."""

from collections import namedtuple

from gincore.cards import NO_CARD, RANKS, Card
from gincore.native import const, micropython
from handheld.draw.paint.colours import (
    BLUSH,
    BRASS,
    CLARET,
    CREAM,
    DIM,
    FELT,
    GOLD,
    LILAC,
    MINT,
    NIGHT,
    PINK,
    SKY,
    SUITS,
    WHITE,
)
from handheld.draw.paint.fonts import LATTICE
from handheld.draw.paint.painter import blend
from handheld.draw.paint.tiles import bar
from handheld.scenes.cards import LIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.draw.paint.painter import Layer, Painter

    Size = tuple[int, int, memoryview]

Face = namedtuple("Face", "x y w h paint card look font")
Chip = namedtuple("Chip", "x y w h paint card colour font is_held")
# Its `card` is STOCK, OTHER or NO_CARD: a motion finds it by that.
Back = namedtuple("Back", "x y w h paint card")

GAP = const(4)  # Between groups of cards.
# For each look in scenes/cards.py: a card's edge, its paper, and its ink or 0 for its suit's.
LOOKS = (
    (WHITE, WHITE, 0),
    (GOLD, CREAM, 0),
    (LILAC, LILAC, 0),
    (NIGHT, NIGHT, DIM),
    (FELT, FELT, MINT),
    (GOLD, FELT, MINT),
    (CLARET, BLUSH, 0),
    (SKY, SKY, 0),
)
_RANKS = tuple(rank.encode() for rank in RANKS)
_SUITS = tuple(suit.encode()[-1:] for suit in ("♣", "♦", "♥", "♠"))
_HATS = (b"j", b"q", b"k")
_HAT = const(6)
_JACK = const(10)


# As bytecode, each call would put its frame on the heap.
@micropython.native
def face(x: int, y: int, size: "Size", card: Card, look: int) -> Face:
    """`size` is a width, a height and a font."""
    return Face(x, y, size[0], size[1], paint_face, card, look, size[2])


def chip(x: int, y: int, size: "Size", card: Card, colour: int, is_held: bool) -> Chip:
    """A card's name on a small plate. If it is held it is all in `colour`; if not, edged."""
    return Chip(x, y, size[0], size[1], paint_chip, card, colour, size[2], is_held)


def back(x: int, y: int, w: int, h: int, card: Card) -> Back:
    return Back(x, y, w, h, paint_back, card)


def paint_face(painter: "Painter", tile: Face) -> None:
    paint_card(painter, tile.x, tile.y, tile.w, tile.h, tile.font, tile.card, tile.look)


def paint_card(
    painter: "Painter", x: int, y: int, w: int, h: int, font: memoryview, card: Card, look: int
) -> None:
    edge, paper, ink = LOOKS[look]
    area, rank, suit = painter.area, card & 15, card >> 4
    if edge != FELT:
        painter.box(x, y, w, h, edge, FELT)
    if edge != paper:
        painter.fill(x + 2, y + 2, w - 4, h - 4, paper)
    # A card's font gives the height of its suits and of its ranks, and centres each in 32 pixels.
    margin = (h - font[0] - font[1] + 1) // 4
    left, waist, foot = x + w // 2 - 16, y + margin + font[1] + 1, y + h - margin - font[0]
    ink = ink or SUITS[suit]
    blend(area, ink, paper)
    if waist > area[5]:
        painter.write(font, _RANKS[rank], left, y + margin)
    if waist < area[5] + area[7]:
        if rank >= _JACK and look < 2:
            painter.fill(x + 2, waist, w - 4, y + h - 2 - waist, CREAM)
            if foot - waist >= _HAT:
                blend(area, BRASS, CREAM)
                painter.write(font, _HATS[rank - _JACK], left, foot - _HAT)
            blend(area, ink, CREAM)
        painter.write(font, _SUITS[suit], left, foot)


def paint_chip(painter: "Painter", tile: Chip) -> None:
    x, y, w, h, _, card, colour, font, is_held = tile
    paper = colour if is_held else WHITE
    painter.box(x, y, w, h, paper, FELT)
    if colour != paper:
        # The first seat's edge is below and the second's above, so colour is not the only sign.
        painter.fill(x + 1, y + h - 4 if colour == GOLD else y, w - 2, 4, colour)
        y += -2 if colour == GOLD else 2
    blend(painter.area, SUITS[card >> 4], paper)
    painter.write(font, _RANKS[card & 15], x + w // 4 - 15, y + (h - font[1]) // 2)
    painter.write(font, _SUITS[card >> 4], x + w * 3 // 4 - 16, y + (h - font[0]) // 2)


def paint_back(painter: "Painter", tile: Back) -> None:
    x, y, w, h, _, _ = tile
    painter.box(x, y, w, h, WHITE, FELT)
    edge = 2 if w > 30 else 1
    painter.fill(x + edge, y + edge + 1, w - 2 * edge, h - 2 * edge - 2, CLARET)
    if w > 14:
        blend(painter.area, PINK, CLARET)
        painter.write(LATTICE, b"1" if w > 30 else b"0", x + w // 2 - 16, y + h // 2 - 24)


def paint_nothing(_painter: "Painter", _tile: Back) -> None:
    """For a card that is out of sight."""


def fit(room: int, count: int, groups: int, most: int) -> int:
    """The width of each of `count` cards in a row."""
    return min(most, (room + 1 - GAP * (groups - 1)) // count - 1)


def row(
    groups: "Groups",
    marked: tuple[int, ...],
    x: int,
    y: int,
    size: "Size",
    lit: tuple[int, ...] = (),
) -> "tuple[Layer, Layer]":
    """Cards from left to right, and the lines under their melds. NO_CARD leaves a gap."""
    faces: Layer = []
    underlines: Layer = []
    pitch = size[0] + 1
    for cards, melded in groups:
        if melded:
            underlines.append(bar(x, y + size[1] + 1, len(cards) * pitch - 1, 2, SKY))
        for card in cards:
            if card != NO_CARD:
                faces.append(face(x, y, size, card, LIT if card in lit else card in marked))
            x += pitch
        x += GAP
    return faces, underlines


def split(groups: "Groups", count: int) -> "tuple[Groups, Groups]":
    """The first `count` cards, and the rest."""
    upper: Groups = []
    lower: Groups = []
    for cards, melded in groups:
        if count > 0:
            upper.append((cards[:count], melded))
        if count < len(cards):
            lower.append((cards[max(count, 0) :], melded))
        count -= len(cards)
    return upper, lower
