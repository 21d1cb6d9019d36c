"""The layers that several layouts share: the header, a prompt, a banner and lines of text."""

from gincore.native import const
from handheld.draw import labels
from handheld.draw.labels import BAR_TOP as BAR_TOP
from handheld.draw.paint import text
from handheld.draw.paint.colours import CLARET, FELT, GOLD, MINT, NIGHT, WHITE, other_side
from handheld.draw.paint.fonts import BIG, LARGE, NARROW, SMALL, TINY
from handheld.draw.paint.tiles import bar, gauge, words
from handheld.scenes.scene import NEWS, Scene, forms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer
    from handheld.scenes.actions import Text

    # Left, top, width and height; 1 to centre both ways; and the space after each line.
    Room = tuple[int, int, int, int, int, int]

# Every layout's first layers. Those with cards go on with the marks under their melds, which are
# hidden while the cards move; the other hand; the middle of the table; and the player's hand.
HEADER = const(0)
BUTTONS = const(1)
MARKS = const(2)
OTHER_HAND = const(3)
MIDDLE = const(4)
HAND = const(5)
# The table goes on with the cards' numbers, the discards, the meter and the text.
DISCARDS = const(7)
TEXT = const(9)

# Each column is a style of line. The rows of fonts are tried in turn, until all the lines fit.
_INKS = (MINT, WHITE, GOLD, GOLD, WHITE)
_FONTS = (
    (SMALL, BIG, SMALL, BIG, SMALL),
    (TINY, SMALL, SMALL, BIG, SMALL),
    (TINY, SMALL, TINY, BIG, TINY),
    (TINY,) * 5,
)
_ROOMY = const(180)  # In less, the first row would fit at one press and not at the next.
_LARGE_FONTS = ((LARGE,) * 5, (NARROW,) * 5)


def frame(canvas: "Canvas", scene: Scene, top: int = BAR_TOP) -> "list[Layer]":
    """The header and the buttons."""
    names = [canvas.form(name) for name in scene.header]
    if beside := canvas.scheme.beside:
        names = [canvas.form(beside[0].label), "", canvas.form(beside[1].label)]
    heading = canvas.keep(header, names, scene.progress, scene.robot, scene.battery)
    if scene.prompt:
        return [heading, canvas.keep(_prompt, canvas.form(scene.prompt))]
    return [heading, labels.lay_out(canvas, scene, top)]


def header(
    canvas: "Canvas", names: list[str], progress: tuple[int, ...], robot: int, battery: int
) -> "Layer":
    width = canvas.width
    tall, base = (24, 18) if canvas.is_large else (20, 15)
    tiles: Layer = [bar(0, 0, width, tall, NIGHT)]
    margin = 15 if canvas.has_corners else 4
    edge = width - margin
    if battery >= 0:
        edge -= 20
        tiles.append(gauge(edge + 4, base - 9, battery))
    left, centre, right = [name.encode() for name in names]
    for font, small in (
        ((LARGE, LARGE), (LARGE, NARROW), (NARROW, NARROW))
        if canvas.is_large
        else ((BIG, SMALL), (SMALL, TINY), (TINY, TINY))
    ):
        start, end = margin + text.width(font, left), edge - text.width(font, right)
        half = text.width(small, centre) // 2 + 8
        if end - start >= 2 * half:
            break
    tiles.append(words(font, left, margin, base - font[1], 0, WHITE, NIGHT))
    tiles.append(words(font, right, edge, base - font[1], 2, WHITE, NIGHT))
    if end - start >= 2 * half - 12:
        x = width // 2 if start + half <= width // 2 <= end - half else (start + end) // 2
        tiles.append(words(small, centre, x, base - small[1], 1, MINT, NIGHT))
    if progress:
        # Each side's line reaches the middle at the target.
        first, second, target = progress
        reach = width // 2 * min(second, target) // target
        tiles.append(bar(0, tall, width // 2 * min(first, target) // target, 2, GOLD))
        tiles.append(bar(width - reach, tall, reach, 2, other_side(robot)))
    return tiles


def warning(canvas: "Canvas", line: str) -> "Layer":
    """A banner, which covers the header."""
    if not line:
        return []
    width, said = canvas.width, line.encode()
    font = NARROW if canvas.is_large else SMALL if text.width(SMALL, said) < width - 4 else TINY
    rows = text.wrap(font, said, width - 4)
    tiles: Layer = [bar(0, 0, width, max(22, 5 + len(rows) * font[0]), CLARET)]
    for i, row in enumerate(rows):
        tiles.append(words(font, row, width // 2, 3 + i * font[0], 1, WHITE, CLARET))
    return tiles


def lines(canvas: "Canvas", both_forms: "list[tuple[int, Text]]", room: "Room") -> "Layer":
    """In the largest fonts that fit. If none do, the news is left out."""
    x, y, w, h, align, space = room
    said = forms(both_forms, canvas.is_large)
    encoded = [(style, line.encode()) for style, line in said]
    for fonts in _LARGE_FONTS if canvas.is_large else _FONTS[w < _ROOMY :]:
        rows = []
        top = 0
        for style, line in encoded:
            font = fonts[style]
            for row in text.wrap(font, line, w):
                rows.append((font, row, top, style))
                top += font[0]
            top += space
        if top - space <= h:
            break
    else:
        news = [line for line in said if line[0] == NEWS]
        if news:
            return lines(canvas, [line for line in said if line is not news[-1]], room)
    x += w * align // 2
    y += (h - top + space) // 2 * align
    return [
        words(font, row, x, y + top, align, _INKS[style], FELT) for font, row, top, style in rows
    ]


def _prompt(canvas: "Canvas", prompt: str) -> "Layer":
    width, said = canvas.width, prompt.encode()
    fonts = (LARGE, NARROW) if canvas.is_large else (SMALL, TINY)
    font = fonts[text.width(fonts[0], said) > width - 4]
    return [
        bar(0, BAR_TOP, width, 240 - BAR_TOP, NIGHT),
        words(font, said, width // 2, 228 - font[0] // 2, 1, MINT, NIGHT),
    ]
