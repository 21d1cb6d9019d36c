"""The layout of a poor move and a better one: a panel for each, above the hand."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards, text
from handheld.draw.paint.colours import FELT, GOLD, NIGHT, PINK, SKY, WHITE
from handheld.draw.paint.fonts import BIG, CARD_SMALL, NARROW, SMALL, TINY
from handheld.draw.paint.tiles import box, words
from handheld.scenes.cards import MARKED, STOCK, WORSE, Comparison

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

_LOOKS = (WORSE, MARKED)
_INKS = (PINK, GOLD)
_RAISE = const(5)  # The better card stands higher, so colour is not the only sign.
_CHIP = const(28)


def lay_out(scene: Comparison, canvas: "Canvas") -> "list[Layer]":
    size = canvas.card_size(cards.fit(canvas.width - 4, 11, 4, 26), 44 if canvas.is_wide else 38)
    faces, marks = cards.row(scene.hand, (), 2, 210 - size[1], size, scene.lit)
    panels: Layer = []
    tall = (134 if canvas.is_large else 112) // len(scene.moves)
    for i, (card, title, fact) in enumerate(scene.moves):
        for place, face in enumerate(faces):
            if face.card == card:
                faces[place] = cards.face(face.x, face.y - _RAISE * i, size, card, _LOOKS[i])
        top = 24 + 2 * canvas.is_large + tall * (i ^ scene.leads_with_the_better)
        panels += _panel(canvas, i, (top, tall - 2), card, title.encode(), fact.encode())
    # The lit cards that the player does not hold, such as outs. Large print has no room for them.
    held = [face.card for face in faces] + [move[0] for move in scene.moves]
    others = [card for card in scene.lit if card not in held]
    room = 0 if canvas.is_large else (canvas.width - 4) // (_CHIP + 1)
    if len(others) > room > 0:
        others = others[: room - 1]
        panels.append(words(SMALL, b"...", 6 + len(others) * (_CHIP + 1), 139, 0, SKY, FELT))
    for i, card in enumerate(others[:room]):
        panels.append(
            cards.chip(2 + i * (_CHIP + 1), 139, (_CHIP, 19, CARD_SMALL), card, SKY, True)
        )
    return parts.frame(canvas, scene) + [marks, panels, faces]


def _panel(
    canvas: "Canvas", i: int, span: tuple[int, int], card: int, title: bytes, fact: bytes
) -> "Layer":
    x, w, (y, h) = 2, canvas.width - 4, span
    tiles: Layer = []
    if card == STOCK and not canvas.is_large:
        tiles.append(cards.back(x, y + 3, 30, 48, card))
    elif not canvas.is_large:
        tiles.append(cards.face(x, y + 3, canvas.card_size(30, 48), card, _LOOKS[i]))
    x, w = (x + 34, w - 34) if tiles else (x, w)
    tiles.append(box(x, y, w, h, NIGHT, FELT))
    font = NARROW if canvas.is_large else BIG if text.width(BIG, title) < w - 8 else SMALL
    if text.width(font, title) > w - 8:
        title = title.replace(b" points", b"")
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
