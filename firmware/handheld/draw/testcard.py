"""The self-test's layout: named colour bars, a frame on the outermost pixels, and the buttons."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint.colours import DIM, GOLD, NIGHT, SLATE, WHITE, rgb
from handheld.draw.paint.fonts import TINY
from handheld.draw.paint.tiles import bar, words
from handheld.scenes.clicks import BUTTON
from handheld.scenes.pages import TestCard

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

_BARS = (
    (b"Red", rgb(255, 0, 0)),
    (b"Green", rgb(0, 255, 0)),
    (b"Blue", rgb(0, 0, 255)),
    (b"White", rgb(255, 255, 255)),
    (b"Black", rgb(0, 0, 0)),
)


def lay_out(scene: TestCard, canvas: "Canvas") -> "list[Layer]":
    width = canvas.width
    tiles: Layer = [bar(0, 0, width, 1, WHITE), bar(0, 239, width, 1, WHITE)]
    tiles += [bar(0, 0, 1, 240, WHITE), bar(width - 1, 0, 1, 240, WHITE)]
    for x, y in ((0, 118), (width - 6, 118), (width // 2 - 3, 0), (width // 2 - 3, 234)):
        tiles.append(bar(x, y, 6, 6, GOLD))
    pitch = (width - 20) // len(_BARS)
    for i, (name, colour) in enumerate(_BARS):
        tiles.append(bar(10 + i * pitch, 10, pitch, 50, colour))
        ink = NIGHT if name in (b"Green", b"White") else WHITE
        tiles.append(words(TINY, name, 10 + i * pitch + pitch // 2, 29, 1, ink, colour))
    across = 3 if len(scene.plates) > 4 else 2
    pitch = (width - 20) // across
    for i, (button, item, is_lit) in enumerate(scene.plates):
        x, y = 10 + i % across * pitch, 66 + i // across * 22
        paper, ink = (GOLD, NIGHT) if is_lit else (SLATE, DIM)
        tiles.append(bar(x, y, pitch - 2, 20, paper))
        canvas.clickable(BUTTON, tiles[-1:], button)
        tiles.append(words(TINY, item.encode(), x + pitch // 2 - 1, y + 4, 1, ink, paper))
    top = y + 24
    return [tiles, [], parts.lines(canvas, scene.lines, (8, top, width - 16, 232 - top, 1, 2))]
