"""The moment that ends a hand or a match: a shout, a shower of suits, and the score counting up."""

from collections import namedtuple

from gincore.native import const
from handheld.draw import parts
from handheld.draw.motion import WHOLE
from handheld.draw.paint import text
from handheld.draw.paint.colours import FELT, GOLD, MINT, PINK, SKY, WHITE, other_side
from handheld.draw.paint.fonts import HUGE, SHOUT, SMALL, TINY
from handheld.draw.paint.painter import blend
from handheld.draw.paint.tiles import words
from handheld.scenes.cards import Result

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.motion import Moving
    from handheld.draw.paint.painter import Layer, Painter

Shower = namedtuple("Shower", "x y w h paint fallen")

_SUITS = tuple(suit.encode() for suit in ("♥", "♠", "♦", "♣"))
_INKS = (GOLD, PINK, WHITE, SKY, MINT)
_SHOWER = const(80)  # Its greatest width, on each side.
_FACE_ROOM = const(32)
_COUNTS = const(12)  # The score goes up in this many steps.


def shout(canvas: "Canvas", scene: Result, y: int, h: int) -> "Layer":
    """If you won, a shower on each side; and then each letter."""
    if not scene.shout:
        return []
    said, middle = scene.shout.encode(), canvas.width // 2
    font = HUGE if HUGE[0] <= h and text.width(HUGE, said) < canvas.width - 100 else SHOUT
    left = middle - text.width(font, said) // 2
    ink = GOLD if scene.cheers else other_side(scene.robot)
    tiles: Layer = []
    edge = _FACE_ROOM if canvas.is_wide else 2
    w = min(left - edge - 6, _SHOWER)
    if scene.cheers and w > 24:
        tiles.append(Shower(left - 6 - w, y, w, h, paint_shower, WHOLE))
        tiles.append(Shower(canvas.width - left + 6, y, w, h, paint_shower, WHOLE + 100))
    for i in range(len(said)):
        tiles.append(words(font, said[i : i + 1], left, y + (h - font[0]) // 2, 0, ink, FELT))
        left += tiles[-1].w
    return tiles


def paint_shower(painter: "Painter", tile: Shower) -> None:
    x, y, w, h, _, fallen = tile
    for i in range((w - 2) // 11):
        # Each falls at its own speed, and comes in again at the top.
        down = (i * 19 + fallen * (2 + i % 3) // 8) % (h - SMALL[0])
        blend(painter.area, _INKS[i % 5], FELT)
        painter.write(SMALL if i % 3 else TINY, _SUITS[i % 4], x + 11 * i, y + down)


def celebrate(
    scene: Result, canvas: "Canvas", before: "list[Layer]", after: "list[Layer]"
) -> "Moving":
    """A motion, for a layout whose middle layer is its `shout`. The letters come one by one."""
    still = after[:]
    shouted = after[parts.MIDDLE]
    still[parts.HEADER] = []
    still[parts.MIDDLE] = []

    def sprites(done: int) -> "Layer":
        shown = shouted[: 1 + 3 * len(shouted) * done // WHOLE]
        for i in range(min(len(shown), 2)):
            tile = shown[i]
            if isinstance(tile, Shower):
                fallen = tile.fallen + done - WHOLE
                shown[i] = Shower(tile.x, tile.y, tile.w, tile.h, paint_shower, fallen)
        step = min(4 * done * _COUNTS // (3 * WHOLE), _COUNTS)
        return canvas.keep(_counting, scene, step) + shown

    return still, sprites


def _counting(canvas: "Canvas", scene: Result, step: int) -> "Layer":
    names, progress = [canvas.form(name) for name in scene.header], list(scene.progress)
    for seat, gained in enumerate(scene.gained):
        progress[seat] -= gained - gained * step // _COUNTS
        names[2 * seat] = names[2 * seat].rstrip("0123456789") + str(progress[seat])
    return parts.header(canvas, names, tuple(progress), scene.robot, scene.battery)
