"""The layout of a page that shows some cards, and says something about them."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards
from handheld.scenes.cards import Example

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
