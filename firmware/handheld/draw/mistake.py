"""The layout of a mistake: a panel for each of two moves, above the hand."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards, text
from handheld.draw.paint.colours import FELT, GOLD, NIGHT, PINK, WHITE
from handheld.draw.paint.fonts import BIG, NARROW, SMALL, TINY
from handheld.draw.paint.tiles import box, words
from handheld.scenes.cards import MARKED, STOCK, WORSE, Comparison

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

_LOOKS = (WORSE, MARKED)
_INKS = (PINK, GOLD)
_RAISE = const(5)  # The better card stands higher, so colour is not the only sign.


def lay_out(scene: Comparison, canvas: "Canvas") -> "list[Layer]":
    size = canvas.card_size(cards.fit(canvas.width - 4, 11, 4, 26), 44 if canvas.is_wide else 38)
    faces, marks = cards.row(scene.hand, (), 2, 210 - size[1], size)
    panels: Layer = []
    for i, (card, title, fact) in enumerate(scene.moves):
        for place, face in enumerate(faces):
            if face.card == card:
                faces[place] = cards.face(face.x, face.y - _RAISE * i, size, card, _LOOKS[i])
        panels += _panel(canvas, i, card, title.encode(), fact.encode())
    return parts.frame(canvas, scene) + [marks, panels, faces]


def _panel(canvas: "Canvas", i: int, card: int, title: bytes, fact: bytes) -> "Layer":
    """They stand side by side where there is room, and otherwise one above the other."""
    is_beside = canvas.is_wide and not canvas.is_large
    x, y, w, h = (
        (4 + 158 * i, 26, 154, 128) if is_beside else (2, 26 + 67 * i, canvas.width - 4, 65)
    )
    tiles: Layer = []
    if not canvas.is_large:
        size = canvas.card_size(30, 48)
        left, top = (x + w // 2 - 15, y) if is_beside else (x, y + 8)
        is_stock = card == STOCK
        tiles.append(
            cards.back(left, top, 30, 48, card)
            if is_stock
            else cards.face(left, top, size, card, _LOOKS[i])
        )
        x, y, w, h = (x, y + 52, w, h - 52) if is_beside else (x + 34, y, w - 34, h)
    tiles.append(box(x, y, w, h, NIGHT, FELT))
    font = NARROW if canvas.is_large else BIG if text.width(BIG, title) < w - 8 else SMALL
    tiles.append(words(font, title, x + 4, y + 2, 0, _INKS[i], NIGHT))
    top = y + 2 + font[0]
    for font in (NARROW,) if canvas.is_large else (SMALL, TINY):
        rows = text.wrap(font, fact, w - 8)
        if top + len(rows) * font[0] <= y + h:
            break
    return tiles + [
        words(font, row, x + 4, top + font[0] * place, 0, WHITE, NIGHT)
        for place, row in enumerate(rows)
    ]
