"""The layout of a page of text or choices."""

from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint.colours import FELT, GOLD, MINT, NIGHT, SLATE, WHITE
from handheld.draw.paint.fonts import LARGE, NARROW, SMALL, TINY
from handheld.draw.paint.tiles import bar, box, words
from handheld.scenes.clicks import PLACE, SCROLL
from handheld.scenes.pages import Digits, Page
from handheld.scenes.scene import NEWS, TITLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer
    from handheld.scenes.actions import Text


def lay_out(scene: Page, canvas: "Canvas") -> "list[Layer]":
    top, pitch = (28, 26) if canvas.is_large else (24, 23)
    is_a_list = scene.cursor >= 0
    if not is_a_list:
        pitch = 23
    # The lines of text get room for two rows, unless the columns' heads take one.
    foot = bool(scene.lines) * (42 if canvas.is_large else 36)
    heads: Layer = []
    if scene.heads:
        heads = canvas.keep(_row, scene.heads, FELT, top, pitch - 2)
        top, foot = top + pitch, foot // 2 + 2
    most = (parts.BAR_TOP - top - foot) // pitch
    # A long list turns a page at a time. Unlike scrolling, most presses then redraw only two rows.
    first = max(scene.cursor, 0) // most * most
    shown = scene.rows[first : first + most]
    rows = canvas.keep(_rows, shown, is_a_list, top, pitch)[:]
    if is_a_list:
        y = top + (scene.cursor - first) * pitch
        rows[scene.cursor - first] = _row(canvas, scene.rows[scene.cursor], GOLD, y, pitch)
        canvas.clickable(PLACE, [row[0] for row in rows], first)
    layers = parts.frame(canvas, scene) + [heads] + rows
    y = top + pitch * len(shown)
    if len(scene.rows) > most:
        y = top + pitch * most
        layers.append(_scroll_bar(canvas, top, y, first, most, len(scene.rows)))
    room = (6, y, canvas.width - 12, parts.BAR_TOP - y, scene.is_centred, 0 if shown else 5)
    return layers + [canvas.keep(parts.lines, scene.lines, room)]


def lay_out_digits(scene: Digits, canvas: "Canvas") -> "list[Layer]":
    tip = "" if canvas.has_corners else "Left and right choose a digit"
    said: list[tuple[int, Text]] = [(TITLE, scene.written()), (NEWS, tip)]
    top = 28 if canvas.is_large else 24
    room = (6, top, canvas.width - 12, parts.BAR_TOP - top, 1, 5)
    tiles = parts.lines(canvas, said + scene.lines, room)
    number, count = tiles[0], len(scene.digits)
    w = number.w // count
    canvas.clickable(
        PLACE, [bar(number.x + w * i, number.y, w, number.h, FELT) for i in range(count)]
    )
    return parts.frame(canvas, scene) + [tiles]


def _scroll_bar(
    canvas: "Canvas", top: int, bottom: int, first: int, most: int, count: int
) -> "Layer":
    """A click above or below it turns a page."""
    tall = (bottom - top) // ((count + most - 1) // most)
    x, y = canvas.width - 4, top + first // most * tall
    if first:
        canvas.clickable(SCROLL, [bar(x, top, 3, y - top, FELT)], first - 1)
    if first + most < count:
        canvas.clickable(SCROLL, [bar(x, y + tall, 3, bottom - y - tall, FELT)], first + most)
    return [bar(x, y, 3, tall - 2, MINT)]


def _rows(
    canvas: "Canvas", rows: "list[Text]", is_a_list: bool, top: int, pitch: int
) -> "list[Layer]":
    paper = SLATE if is_a_list else FELT
    return [_row(canvas, row, paper, top + i * pitch, pitch) for i, row in enumerate(rows)]


def _row(canvas: "Canvas", row: "Text", paper: int, y: int, pitch: int) -> "Layer":
    """Its first column is on the left, and the others end on the right."""
    width, ink = canvas.width, NIGHT if paper == GOLD else WHITE
    cells = canvas.form(row).encode().split(b"\t")
    column = (width - 36) // 3 if len(cells) > 3 else width * 2 // 9
    # Only scores in the thousands need the last font of large print.
    for font in (LARGE, NARROW, TINY) if canvas.is_large else (SMALL, TINY):
        top = y + (pitch - 1 - font[0]) // 2
        tiles: Layer = [words(font, cells[0], 9, top, 0, ink, paper)]
        for i in range(1, len(cells)):
            x = width - 9 - (len(cells) - 1 - i) * column
            tiles.append(words(font, cells[i], x, top, 2, ink, paper))
        ends = [tile.x + tile.w + 4 for tile in tiles]
        if all(end <= start for end, start in zip(ends, [t.x for t in tiles[1:]] + [width - 5])):
            break
    if paper == FELT:
        return [bar(5, y + pitch - 1, width - 10, 1, SLATE)] + tiles
    return [box(5, y, width - 10, pitch - 2, paper, FELT)] + tiles
