"""The labels of a board's buttons, along the foot of the display."""

from gincore.native import const
from handheld.draw.canvas import Canvas
from handheld.draw.paint import text
from handheld.draw.paint.colours import CLARET, DIM, GOLD, MINT, NIGHT, SLATE
from handheld.draw.paint.fonts import LARGE, NARROW, SMALL, TINY
from handheld.draw.paint.tiles import bar, box, words
from handheld.hal import buttons
from handheld.input.corners import Corners
from handheld.scenes import actions
from handheld.scenes.clicks import BUTTON
from handheld.scenes.scene import Scene, form

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.draw.paint.painter import Layer
    from handheld.scenes.actions import Action

    # For each button: its words, and whether they are lit.
    Labels = list[tuple[str, bool]]

BAR_TOP = const(215)
# With no room for all five moves, each of these shows, unlit, while its pair is legal.
_PAIRED = {actions.KNOCK: actions.DROP, actions.TAKE_UP: actions.TAKE_DOWN}


def lay_out(canvas: Canvas, scene: Scene, top: int) -> "Layer":
    scheme = canvas.scheme
    shown = [_label(canvas, scene, action) for action in scheme.labelled()]
    if isinstance(scheme, Corners):
        tiles, canvas.labels = canvas.keep(_corners, shown[:2], scheme.arrows, scheme.both)
        canvas.clickable(BUTTON, tiles[1:3] if scheme.arrows else [], buttons.LEFT)
        canvas.clickable(BUTTON, tiles[3:4] if scheme.both else [], buttons.MENU)
    else:
        plain = canvas.keep(_row, [said for said, _ in shown], top)
        tiles, canvas.labels = canvas.keep(_dimmed, plain, [is_lit for _, is_lit in shown])
    return tiles


def _label(canvas: Canvas, scene: Scene, action: "Action | None") -> tuple[str, bool]:
    if not action:
        return "", False
    if not canvas.has_row and not canvas.has_corners:
        if actions.DROP in scene.actions and not action.is_legal:
            pair = scene.actions.get(_PAIRED.get(action.name, ""))
            if not pair or not pair.is_legal:
                return "", False
        # A stick has room for three labels in large print, and those are then never cut short.
        if canvas.has_stick and canvas.is_large and action.name == actions.EXTRA:
            return "", False
    return form(action.label, canvas.is_large and not canvas.has_stick), action.is_legal


def _dimmed(
    _canvas: Canvas, plain: "tuple[Layer, dict[int, Layer]]", lit: list[bool]
) -> "tuple[Layer, dict[int, Layer]]":
    """A cursor press may light DropKnock, and this is much quicker than laying them out again."""
    tiles, labels = plain[0][:], {}
    for button in sorted(plain[1]):
        label = plain[1][button]
        if not lit[button]:
            plate = label[0]
            label = [box(plate.x, plate.y, plate.w, plate.h, SLATE, NIGHT)] + [
                words(part.font, part.line, part.x, part.y, 0, DIM, SLATE) for part in label[1:]
            ]
        labels[button] = label
        tiles += label
    return tiles, labels


def _row(canvas: Canvas, names: list[str], top: int) -> "tuple[Layer, dict[int, Layer]]":
    """A label above each of five buttons; or, on other boards, each after its key's name."""
    width, h = canvas.width, 237 - top
    keys = "" if canvas.has_row and canvas.is_large else canvas.keys
    fonts = (LARGE, NARROW) if canvas.is_large else (SMALL, TINY)
    shown = [i for i in canvas.scheme.reading_order if names[i]]
    key_width = (14 if canvas.is_large else 11) if keys else 0
    said = [names[i].encode() for i in shown]
    for font in fonts:
        needs = [text.width(font, label) + key_width + 3 for label in said]
        if max(needs + [0]) * 5 <= width if canvas.has_row else sum(needs) + 4 * len(said) <= width:
            break
    labels: dict[int, Layer] = {}
    x = 0
    for i, label, need in zip(shown, said, needs):
        w = width // 5 if canvas.has_row else need + (width - sum(needs)) // len(shown)
        x = w * i if canvas.has_row else x
        rows, own = [label], font
        if top < BAR_TOP or need > w + 1:
            # On two lines; or, where there is room for only one, just its last word.
            rows = label.replace(b"DropKnock", b"Drop Knock").split(b" ", 1)[-1 - (top < BAR_TOP) :]
        if top < BAR_TOP:
            own = fonts[max(text.width(fonts[0], row) for row in rows) + key_width + 4 > w]
        tiles = labels[i] = [box(x + 1, top + 2, w - 2, h, GOLD, NIGHT)]
        if keys:
            small = NARROW if canvas.is_large else TINY
            left = x + 2 + (key_width + max(w - need - 8, 0) * (not canvas.has_row)) // 2
            y = top + 2 + (h + 1 - small[0]) // 2
            tiles.append(words(small, keys[i].encode(), left, y, 1, CLARET, GOLD))
        y = top + 2 + (h + 1 - own[0] * len(rows)) // 2
        for row in rows:
            tiles.append(words(own, row, x + (w + key_width) // 2, y, 1, NIGHT, GOLD))
            y += own[0]
        x += w
    return [bar(0, top, width, 240 - top, NIGHT)], labels


def _corners(
    canvas: Canvas, lower: "Labels", arrows: str, both: str
) -> "tuple[Layer, dict[int, Layer]]":
    """The labels of four buttons, each in its own corner."""
    width = canvas.width
    w = 104 if canvas.is_wide or canvas.is_large else 86
    font, y = (NARROW, 1) if canvas.is_large else (SMALL, 3)
    tiles: Layer = [
        bar(0, BAR_TOP, width, 240 - BAR_TOP, NIGHT),
        words(font, arrows[:1].encode(), 1, y, 0, GOLD, NIGHT),
        words(font, arrows[1:].encode(), width - 1, y, 2, GOLD, NIGHT),
    ]
    font = NARROW if canvas.is_large else SMALL if canvas.is_wide else TINY
    has_tip = both and (canvas.is_wide or not canvas.is_large)
    tip = f"{arrows[:1]}+{arrows[1:]} {both}" if has_tip else ""
    tiles.append(words(font, tip.encode(), width // 2, 228 - font[0] // 2, 1, MINT, NIGHT))
    labels: dict[int, Layer] = {}
    for button, (label, is_lit) in enumerate(lower):
        if label:
            said, x = label.encode(), button * (width - w)
            font = SMALL if canvas.is_wide else TINY
            if canvas.is_large:
                font = NARROW if text.width(LARGE, said) > w - 4 else LARGE
            paper, ink = (GOLD, NIGHT) if is_lit else (SLATE, DIM)
            y = BAR_TOP + 2 + (23 - font[0]) // 2
            labels[button] = [
                box(x + 1, BAR_TOP + 2, w - 2, 22, paper, NIGHT),
                words(font, said, x + w // 2, y, 1, ink, paper),
            ]
            tiles += labels[button]
    return tiles, labels
