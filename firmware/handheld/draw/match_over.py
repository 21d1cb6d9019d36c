"""The layout of the end of a match."""

from gincore.native import const
from handheld.draw import moment, parts
from handheld.draw.paint.fonts import ROBOT_BIG
from handheld.draw.paint.tiles import robot
from handheld.scenes.cards import Result
from handheld.scenes.scene import forms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer


def lay_out(scene: Result, canvas: "Canvas") -> "list[Layer]":
    y = 28
    face: Layer = []
    # The face has room only where there is little to say.
    has_room = len(forms(scene.lines, False)) + 3 * bool(scene.shout) < 9
    if scene.robot >= 0 and has_room and not canvas.is_large:
        face.append(robot(ROBOT_BIG, canvas.width // 2 - 26, y, scene.robot, scene.mood))
        y += 52
    tall = 40 if scene.shout else 0
    room = (4, y + tall, canvas.width - 8, parts.BAR_TOP - y - tall, 1, 1)
    shout = moment.shout(canvas, scene, y, tall)
    return parts.frame(canvas, scene) + [[], face, shout, parts.lines(canvas, scene.lines, room)]
