"""The layout of a page of text or choices."""

from gincore.native import const
from handheld.ui.draw import parts
from handheld.ui.draw.colours import FELT, GOLD, MINT, NIGHT, SLATE, WHITE
from handheld.ui.draw.glyphs import SMALL, TINY
from handheld.ui.draw.tiles import bar, box, words
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile

_MOST_ITEMS = 7


def lay_out(scene: Scene, board: "Profile") -> "list[Tile]":
    width = board["width"]
    tiles = parts.header(scene, width) + parts.button_bar(scene, board)
    y = 24
    most = _MOST_ITEMS - bool(scene.lines)
    # A long list turns a page at a time. Unlike scrolling, most presses then redraw only two rows.
    first = max(scene.cursor, 0) // most * most
    for i, item in enumerate(scene.items[first : first + most], first):
        tiles += _item(item, i == scene.cursor, scene.cursor >= 0, width, y)
        y += 26
    if len(scene.items) > most:
        pages = (len(scene.items) + most - 1) // most
        y = 24 + 26 * most
        tall = (y - 26) // pages
        tiles.append(bar(width - 5, 24 + first // most * tall, 3, tall, MINT))
    return tiles + parts.lines(scene, 8, y + 2, width - 16, parts.BAR_TOP - 3 - y, scene.centred, 5)


def _item(item: str, chosen: bool, choosable: bool, width: int, y: int) -> "list[Tile]":
    """Its first column is on the left, and the others end on the right."""
    paper, ink = (GOLD, NIGHT) if chosen else (SLATE if choosable else FELT, WHITE)
    cells = item.encode().split(b"\t")
    for font in (SMALL, TINY):
        tiles: list[Tile] = [words(font, cells[0], 12, y + 16 - font[1], 0, ink, paper)]
        for i in range(1, len(cells)):
            x = width - 12 - (len(cells) - 1 - i) * width // 5
            tiles.append(words(font, cells[i], x, y + 16 - font[1], 2, ink, paper))
        if tiles[0][2] + 16 < (tiles[1][0] if len(tiles) > 1 else width - 8):
            break
    ground: Tile = (
        box(7, y, width - 14, 24, paper, FELT)
        if choosable
        else bar(7, y + 23, width - 14, 1, SLATE)
    )
    return [ground] + tiles
