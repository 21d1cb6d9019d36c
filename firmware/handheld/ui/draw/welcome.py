"""The Welcome page's layout."""

from gincore.native import const
from handheld.ui.controls import SCHEMES
from handheld.ui.draw import parts
from handheld.ui.draw.colours import CLARET, FELT, GOLD, NIGHT
from handheld.ui.draw.glyphs import BIG, SMALL
from handheld.ui.draw.logo import LOGO
from handheld.ui.draw.tiles import box, face, words
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile


def lay_out(scene: Scene, board: "Profile") -> "list[Tile]":
    width = board["width"]
    tiles = parts.header(scene, width)
    title = b"Pocket Gin"
    cards = scene.hand[0][0]
    if parts.is_wide(board):
        tiles.append(words(LOGO, title, 160, 36, 1, GOLD, FELT))
        tiles += [face(70 + 46 * i, 78, 42, 60, card, False) for i, card in enumerate(cards)]
        tiles += parts.button_bar(scene, board, 200)
        return tiles + parts.lines(scene, 4, 144, 312, 52, 1, 2)
    tiles.append(words(LOGO, title, 120, 29, 1, GOLD, FELT))
    for i, card in enumerate(cards):
        tiles.append(face(10 + 38 * (i & 1), 78 + 54 * (i >> 1), 35, 51, card, False))
    offered = [i for i in SCHEMES[board["controls"]].actions if scene.labels[i]]
    y = 131 - 14 * len(offered)
    for i in offered:
        tiles.append(box(96, y, 138, 25, GOLD, FELT))
        tiles.append(words(BIG, scene.labels[i].encode(), 104, y + 4, 0, NIGHT, GOLD))
        tiles.append(words(SMALL, board["keys"][i : i + 1].encode(), 222, y + 6, 1, CLARET, GOLD))
        y += 28
    return tiles + parts.lines(scene, 2, 202, 236, 37, 1)
