"""The layout of all 52 cards, a suit to a row, with a key to their looks."""

from collections import namedtuple

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards
from handheld.draw.paint.colours import FELT, WHITE
from handheld.draw.paint.fonts import NARROW, SMALL, TINY
from handheld.draw.paint.tiles import bar, box, words
from handheld.scenes.cards import UNSEEN, Deck

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer, Painter

# One tile for all 52 cards, since so many would take long to make. `looks` is by card.
Grid = namedtuple("Grid", "x y w h paint looks size")


def lay_out(scene: Deck, canvas: "Canvas") -> "list[Layer]":
    pitch = canvas.width // 13
    top, tall = (26, 36) if canvas.is_large else (24, 39)
    size = canvas.card_size(pitch - 1, tall - 1 - (not canvas.is_large))
    left = 3
    looks = bytearray([UNSEEN] * 64)
    for look, _, listed in scene.looks:
        for card in listed:
            looks[card] = look
    grid: Layer = [Grid(left, top, 13 * pitch, 4 * tall, paint_grid, looks, size)]
    font = NARROW if canvas.is_large else SMALL if canvas.is_wide else TINY
    key: Layer = []
    across = len(scene.looks) // 2
    for i, (look, name, _) in enumerate(scene.looks):
        x = left + i % across * canvas.width // across
        y = top + 4 * tall + 1 + i // across * (21 if canvas.is_large else 17)
        edge, paper, _ = cards.LOOKS[look]
        middle = y + font[0] // 2
        key += [box(x, middle - 7, 10, 14, edge, FELT), bar(x + 2, middle - 5, 6, 10, paper)]
        key.append(words(font, canvas.form(name).encode(), x + 12, y, 0, WHITE, FELT))
    return parts.frame(canvas, scene) + [grid, key]


def paint_grid(painter: "Painter", tile: Grid) -> None:
    x, y, w, h, _, looks, (wide, high, font) = tile
    area, pitch, tall = painter.area, w // 13, h // 4
    left, top = area[4] - x, area[5] - y  # Of the band, in the grid.
    for suit in range(max(top, 0) // tall, min((top + area[7] - 1) // tall + 1, 4)):
        for rank in range(max(left + 1, 0) // pitch, min((left + area[6] - 1) // pitch + 1, 13)):
            card = suit << 4 | rank
            cards.paint_card(
                painter, x + rank * pitch, y + suit * tall, wide, high, font, card, looks[card]
            )
