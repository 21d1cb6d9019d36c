"""The layouts of pages that show some cards, and say something about them."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards
from handheld.draw.paint.colours import FELT, GOLD, WHITE
from handheld.draw.paint.fonts import BIG, NARROW
from handheld.draw.paint.tiles import words
from handheld.scenes.cards import Example, Priced, upper_row

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer


def lay_out(scene: Example, canvas: "Canvas") -> "list[Layer]":
    count, groups = sum(len(held) for held, _ in scene.hand), len(scene.hand)
    w = cards.fit(canvas.width - 4, count, groups, 36)
    h = 42 if canvas.is_large else 54
    x = (canvas.width - count * (w + 1) - cards.GAP * (groups - 1)) // 2
    faces, marks = cards.row(scene.hand, scene.marked, x, 29, canvas.card_size(w, h))
    top = 36 + h
    room = (6, top, canvas.width - 12, parts.BAR_TOP - top, 1, 0 if canvas.is_large else 6)
    return parts.frame(canvas, scene) + [marks, faces, parts.lines(canvas, scene.lines, room)]


def lay_out_priced(scene: Priced, canvas: "Canvas") -> "list[Layer]":
    """In two rows, so that each card is wide enough for its price."""
    count, font = min(max(upper_row(scene.hand), 5), 6), NARROW if canvas.is_large else BIG
    size = canvas.card_size(cards.fit(canvas.width - 4, 6, 3, 44), 46)
    faces: Layer = []
    marks: Layer = []
    for y, groups in zip((28, 102), cards.split(scene.hand, count)):
        x = (canvas.width - 6 * (size[0] + 1) - 2 * cards.GAP) // 2
        row, lines = cards.row(groups, scene.marked, x, y, size)
        faces, marks = faces + row, marks + lines
    for face, price in zip(faces, scene.prices):
        ink = GOLD if face.card in scene.marked else WHITE
        marks.append(words(font, price.encode(), face.x + face.w // 2, face.y + 50, 1, ink, FELT))
    room = (4, 175, canvas.width - 8, parts.BAR_TOP - 175, 1, 0)
    return parts.frame(canvas, scene) + [marks, faces, parts.lines(canvas, scene.lines, room)]
