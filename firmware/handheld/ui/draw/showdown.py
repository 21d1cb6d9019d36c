"""The showdown's layout."""

from gincore.native import const
from handheld.ui.draw import parts
from handheld.ui.draw.colours import FELT, MINT
from handheld.ui.draw.glyphs import SMALL
from handheld.ui.draw.tiles import words
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile


def lay_out(scene: Scene, board: "Profile") -> "list[Tile]":
    width = board["width"]
    tiles = parts.header(scene, width) + parts.button_bar(scene, board)
    for caption, groups, y in (
        (scene.captions[0], scene.other_hand, 22),
        (scene.captions[1], scene.hand, 142),
    ):
        tiles.append(words(SMALL, caption.encode(), 4, y, 0, MINT, FELT))
        tiles += _spread(groups, scene.marked, width - 4, y + 16)
    return tiles + parts.lines(scene, 2, 95, width - 4, 47, 1, 1)


def _spread(groups: "Groups", marked: tuple[int, ...], room: int, y: int) -> "list[Tile]":
    """The largest cards that fit: lay-offs can make the knocker's row very long."""
    for w, h in ((28, 48), (26, 46), (24, 44), (22, 42), (21, 42), (19, 34), (17, 34)):
        if parts.span(groups, w) <= room:
            return parts.row(
                groups, marked, 2 + (room > parts.span(groups, w) + 3) * 2, y + 1, w, h
            )
    upper, lower = parts.split(groups, (sum(len(cards) for cards, _ in groups) + 1) // 2)
    return parts.row(upper, marked, 4, y, 20, 25) + parts.row(lower, marked, 4, y + 29, 20, 25)
