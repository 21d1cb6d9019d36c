"""The layout of all 52 cards, a suit to a row, with a key to their looks."""

from gincore.native import const
from handheld.ui.draw import cards, parts
from handheld.ui.draw.colours import FELT, WHITE
from handheld.ui.draw.fonts import NARROW, SMALL, TINY
from handheld.ui.draw.tiles import bar, box, words
from handheld.ui.scene import UNSEEN, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui.draw.canvas import Canvas
    from handheld.ui.draw.painter import Layer, Painter


def lay_out(scene: Scene, canvas: "Canvas") -> "list[Layer]":
    pitch = canvas.width // 13
    top, tall = (26, 36) if canvas.is_large else (24, 40)
    size = canvas.card_size(pitch - 1, tall - 1 - (not canvas.is_large))
    left = 3
    looks = bytearray([UNSEEN] * 64)
    for look, _, listed in scene.kinds:
        for card in listed:
            looks[card] = look
    # One tile for them all, since 52 would take long to make. It moves one face about.
    face = list(cards.face(0, 0, size, 0, 0))
    grid: Layer = [(left, top, 13 * pitch, 4 * tall, paint_grid, looks, face)]
    font = NARROW if canvas.is_large else SMALL if canvas.is_wide else TINY
    x, y = left + 2, 171 if canvas.is_large else 193
    key: Layer = []
    for i, (look, name, _) in enumerate(scene.kinds):
        if canvas.is_large:
            x, y = left + i % 2 * canvas.width // 2, 171 + i // 2 * 21
        edge, paper, _ = cards.LOOKS[look]
        middle = y + font[0] // 2
        key += [box(x, middle - 7, 10, 14, edge, FELT, -1), bar(x + 2, middle - 5, 6, 10, paper)]
        key.append(words(font, name.encode(), x + 13, y, 0, WHITE, FELT))
        x += key[-1][2] + (24 if canvas.is_wide else 19)
    return parts.frame(canvas, scene) + [grid, key]


def paint_grid(painter: "Painter", tile: "Any") -> None:
    x, y, w, h, _, looks, face = tile
    area, pitch, tall = painter.area, w // 13, h // 4
    left, top = area[4] - x, area[5] - y  # Of the band, in the grid.
    for suit in range(max(top, 0) // tall, min((top + area[7] - 1) // tall + 1, 4)):
        face[1] = y + suit * tall
        for rank in range(max(left + 1, 0) // pitch, min((left + area[6] - 1) // pitch + 1, 13)):
            face[0] = x + rank * pitch
            face[5] = suit << 4 | rank
            face[6] = looks[face[5]]
            cards.paint_face(painter, face)
