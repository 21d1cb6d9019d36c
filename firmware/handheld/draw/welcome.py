"""The Welcome page's layout."""

from gincore.native import const
from gincore.robots import identity
from handheld.draw import parts
from handheld.draw.paint import cards, text
from handheld.draw.paint.colours import CLARET, DIM, FELT, GOLD, MINT, NIGHT, WHITE
from handheld.draw.paint.fonts import BIG, LARGE, LOGO, NARROW, ROBOT_BIG, ROBOT_SMALL, SMALL, TINY
from handheld.draw.paint.tiles import box, robot, words
from handheld.scenes import actions
from handheld.scenes.cards import PLAIN
from handheld.scenes.clicks import OPPONENT
from handheld.scenes.pages import Home

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

_TITLE = b"Pocket Gin"
_SEVENS = (0x06, 0x16, 0x26)


def lay_out(scene: Home, canvas: "Canvas") -> "list[Layer]":
    said = scene.lines_with_the_way("More, " * canvas.has_corners)
    if canvas.has_row or (canvas.has_corners and canvas.is_wide):
        layers = parts.frame(canvas, scene, 194 if canvas.is_large else 200)
        tiles: Layer = [words(LOGO, _TITLE, 210, 29, 1, GOLD, FELT)]
        size = canvas.card_size(27, 42)
        for i, card in enumerate(_SEVENS):
            tiles.append(cards.face(12 + 28 * i, 26 + 2 * (i != 1), size, card, PLAIN))
        # A third line takes the place of the robot's manner.
        top = 152 if canvas.is_large else 147 if len(said) > 2 else 164
        opponent = _ladder(canvas, scene, top == 164)
        room = (4, top, 312, (194 if canvas.is_large else 200) - top, 1, 0)
    elif canvas.has_corners:
        layers = parts.frame(canvas, scene)
        tiles = [words(LOGO, _TITLE, 120, 27, 1, GOLD, FELT)]
        opponent = _chosen(canvas, scene, 46)
        room = (96, 64, 142, 148, 1, 4)
    else:
        layers = [_header(canvas, scene), _starts(canvas, scene)]
        tiles = [words(LOGO, _TITLE, canvas.width // 2, 27, 1, GOLD, FELT)]
        opponent = _chosen(canvas, scene, canvas.width // 2 - 74)
        room = (2, 197, canvas.width - 4, 43, 1, 0)
    return layers + [tiles, opponent, parts.lines(canvas, said, room)]


def _header(canvas: "Canvas", scene: Home) -> "Layer":
    """A stick has no button that is marked Menu, so this says where that is."""
    middle = canvas.form(scene.header[1]) + " · ▲ Menu" * canvas.has_stick
    tiles = parts.header(canvas, ["", middle, ""], (), scene.robot, scene.battery)
    canvas.clickable(actions.MENU, tiles[-1:] * canvas.has_stick)
    return tiles


def _ladder(canvas: "Canvas", scene: Home, has_manner: bool) -> "Layer":
    """Every level's face, with the chosen one large."""
    name, record, manner = scene.opponent.encode(), scene.record.encode(), scene.manner.encode()
    tiles = _arrows(canvas, scene, 3, 317)
    pitch = 280 // len(scene.ladder)
    for i, level in enumerate(scene.ladder):
        x, number = 20 + pitch * i + pitch // 2, identity(level)[0]
        if number == scene.robot:
            tiles.append(robot(ROBOT_BIG, x - 26, 73, number, scene.mood))
        else:
            tiles.append(robot(ROBOT_SMALL, x - 13, 86, number, scene.mood))
            canvas.clickable(OPPONENT, tiles[-1:], i)
            if not canvas.is_large:
                tiles.append(words(TINY, level.encode(), x, 113, 1, MINT, FELT))
    said = name + b": " * bool(record) + record.lower()
    if canvas.is_large:
        return tiles + [words(LARGE, said, 160, 129, 1, GOLD, FELT)]
    tiles.append(words(BIG, said, 160, 129, 1, GOLD, FELT))
    return tiles + [words(SMALL, manner, 160, 147, 1, WHITE, FELT)] * has_manner


def _chosen(canvas: "Canvas", scene: Home, x: int) -> "Layer":
    """The chosen level alone."""
    name, record = scene.opponent.encode(), scene.record.encode()
    tiles = _arrows(canvas, scene, x - 44, x + 44)
    if scene.robot >= 0:
        tiles.append(robot(ROBOT_BIG, x - 26, 74, scene.robot, scene.mood))
    tiles.append(words(NARROW if canvas.is_large else BIG, name, x, 130, 1, GOLD, FELT))
    font = NARROW if canvas.is_large else SMALL
    for i, row in enumerate(text.wrap(font, record, 86)[:2]):
        tiles.append(words(font, row, x, 152 + i * font[0], 1, WHITE, FELT))
    return tiles


def _arrows(canvas: "Canvas", scene: Home, left: int, right: int) -> "Layer":
    """Each is dim where there is no level that way."""
    font = NARROW if canvas.is_large else SMALL
    y = 100 - font[0] // 2
    ends = [identity(scene.ladder[end])[0] == scene.robot for end in (0, -1)]
    tiles: Layer = [
        words(font, "◀".encode(), left, y, 0, DIM if ends[0] else GOLD, FELT),
        words(font, "▶".encode(), right, y, 2, DIM if ends[1] else GOLD, FELT),
    ]
    canvas.clickable(actions.LEFT, tiles[:1])
    canvas.clickable(actions.RIGHT, tiles[1:])
    return tiles


def _starts(canvas: "Canvas", scene: Home) -> "Layer":
    """A column of buttons, each with the name of its key."""
    placed, order = canvas.scheme.labelled(), canvas.scheme.reading_order
    tiles: Layer = []
    x, y = canvas.width // 2 - 28, 129 - 27 * len(order) // 2
    for i in order:
        action = placed[i]
        label = canvas.form(action.label if action else "").encode()
        font = BIG if not canvas.is_large else LARGE if text.width(LARGE, label) < 114 else NARROW
        top = y + (26 - font[0]) // 2
        canvas.labels[i] = [
            box(x, y, 144, 25, GOLD, FELT),
            words(font, label, x + 6, top, 0, NIGHT, GOLD),
            words(font, canvas.keys[i : i + 1].encode(), x + 132, top, 1, CLARET, GOLD),
        ]
        tiles += canvas.labels[i]
        y += 27
    return tiles
