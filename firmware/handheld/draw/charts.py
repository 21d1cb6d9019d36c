"""The layout of two charts, with a column for each match."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint.colours import FELT, GOLD, NIGHT, SKY, WHITE
from handheld.draw.paint.fonts import NARROW, SMALL
from handheld.draw.paint.tiles import bar, words
from handheld.scenes.pages import Charts

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

_TALL = const(74)
_LEAST_SPAN = const(100)  # So that a small change looks small.


def lay_out(scene: Charts, canvas: "Canvas") -> "list[Layer]":
    """The first is a level, drawn as a line. The second is an amount, drawn up from nothing."""
    font, width = NARROW if canvas.is_large else SMALL, canvas.width - 12
    tiles: Layer = []
    y = 25
    for is_amount, (title, numbers) in enumerate(scene.charts):
        top, foot = y + font[0] + 1, y + _TALL - 3
        tiles.append(words(font, canvas.form(title).encode(), 6, y, 0, WHITE, FELT))
        tiles.append(bar(6, top, width, foot - top, NIGHT))
        span = max(max(numbers) - min(numbers) * (not is_amount), _LEAST_SPAN)
        low = 0 if is_amount else (min(numbers) + max(numbers) - span) // 2
        pitch = min((width - 2) // len(numbers), 28)
        for i, number in enumerate(numbers):
            x, h = 8 + pitch * i, 3 + (foot - top - 6) * (number - low) // span
            tiles.append(
                bar(x, foot - h, pitch - 1, h if is_amount else 3, SKY if is_amount else GOLD)
            )
        y += _TALL
    room = (6, y - 1, width, parts.BAR_TOP - y + 1, 1, 0)
    return parts.frame(canvas, scene) + [tiles, parts.lines(canvas, scene.lines, room)]
