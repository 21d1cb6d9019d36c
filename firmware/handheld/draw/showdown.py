"""The showdown's layout, and the turning over of the other hand."""

from gincore.cards import NO_CARD
from gincore.native import const
from handheld.draw import moment, parts
from handheld.draw.motion import WHOLE
from handheld.draw.paint import cards
from handheld.draw.paint.colours import FELT, MINT, WHITE
from handheld.draw.paint.fonts import CARD_SMALL, NARROW, ROBOT_SMALL, TINY
from handheld.draw.paint.tiles import bar, robot, words
from handheld.scenes.cards import OpenHands

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.draw.canvas import Canvas
    from handheld.draw.motion import Moving
    from handheld.draw.paint.painter import Layer

_TALL = const(42)
_TURNING = const(80)  # Each card's share of the time.


def lay_out(scene: OpenHands, canvas: "Canvas") -> "list[Layer]":
    width = canvas.width
    font, top = (NARROW, 27) if canvas.is_large else (TINY, 24)
    theirs, marks = _spread(canvas, scene.other_hand, scene.marked, top)
    yours, more_marks = _spread(canvas, scene.hand, scene.marked, 169)
    top += _TALL + 3
    captions: Layer = [
        words(font, caption.encode(), 4, y, 0, MINT, FELT)
        for caption, y in zip(scene.captions, (top, 168 - font[0]))
    ]
    is_crowded = not canvas.is_wide and len(scene.shout) > (0 if scene.cheers else 4)
    if scene.robot >= 0 and not is_crowded:
        captions.append(robot(ROBOT_SMALL, width - 29, top + 1, scene.robot, scene.mood))
    top += font[0]
    tall = 0 if not scene.shout else 32 if canvas.is_large or len(scene.shout) > 4 else 42
    below = top + (tall or 27 - font[0])  # The shout, or the face.
    room = (2, below, width - 4, 168 - font[0] - below, 1, 0)
    return parts.frame(canvas, scene) + [
        marks + more_marks,
        theirs,
        moment.shout(canvas, scene, top, tall),
        yours,
        captions,
        parts.lines(canvas, scene.lines, room),
    ]


def turn_over(
    scene: OpenHands, canvas: "Canvas", before: "list[Layer]", after: "list[Layer]"
) -> "Moving":
    """A motion: one after another, each back narrows to its edge, and widens as a face."""
    still = after[:]
    faces = after[parts.OTHER_HAND]
    backs = [cards.back(tile.x, tile.y, tile.w, tile.h, NO_CARD) for tile in faces]
    still[parts.MARKS] = []
    still[parts.OTHER_HAND] = []

    def sprites(done: int) -> "Layer":
        shown = faces[:]
        for i in range(len(faces)):
            tile = faces[i]
            x, y, w, h = tile.x, tile.y, tile.w, tile.h
            turned = (done - i * (WHOLE - _TURNING) // (len(faces) - 1)) * 2 * w // _TURNING
            if turned <= 0:
                shown[i] = backs[i]
            elif turned < 2 * w:
                seen = max(abs(w - turned), 4)
                x += (w - seen) // 2
                shown[i] = (
                    cards.back(x, y, seen, h, NO_CARD) if turned < w else bar(x, y, seen, h, WHITE)
                )
        return shown

    return still, sprites


def _spread(
    canvas: "Canvas", groups: "Groups", marked: tuple[int, ...], y: int
) -> "tuple[Layer, Layer]":
    """The largest cards that fit: lay-offs can make the knocker's row very long."""
    count = sum(len(held) for held, _ in groups)
    w = cards.fit(canvas.width - 4, max(count, 10), max(len(groups), 4), 28)
    if w >= 15:
        return cards.row(groups, marked, 2, y, canvas.card_size(w, _TALL))
    upper, lower = cards.split(groups, (count + 1) // 2)
    size = (20, _TALL // 2, CARD_SMALL)
    faces = cards.row(upper, marked, 2, y, size)[0]
    return faces + cards.row(lower, marked, 2, y + _TALL // 2 + 1, size)[0], []
