"""Groups of tiles that several layouts share."""

from gincore.native import const
from handheld.ui.controls import FACE_BUTTONS
from handheld.ui.draw import text
from handheld.ui.draw.colours import CLARET, DIM, FELT, GOLD, MINT, NIGHT, SKY, SLATE, WHITE
from handheld.ui.draw.glyphs import BIG, SMALL, TINY
from handheld.ui.draw.tiles import bar, box, face, gauge, words
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile
    from handheld.ui.draw.tiles import Bar, Face, Words

HEADER = 20
BAR_TOP = 215
GAP = 4  # Between groups of cards.

# Each column is a style of line. The rows of fonts are tried in turn, until all the lines fit.
_INKS = (MINT, WHITE, GOLD, GOLD, WHITE)
_FONTS = (
    (SMALL, BIG, SMALL, BIG, SMALL),
    (SMALL, SMALL, SMALL, BIG, SMALL),
    (TINY, SMALL, SMALL, BIG, TINY),
    (TINY, SMALL, TINY, SMALL, TINY),
    (TINY, TINY, TINY, TINY, TINY),
)


def is_wide(board: "Profile") -> bool:
    """Each screen has one layout for a wide display, and one for a square display."""
    return board["width"] > board["height"]


def header(scene: Scene, width: int) -> "list[Tile]":
    if scene.warning:
        line = scene.warning.encode()
        font = SMALL if text.width(SMALL, line) < width - 4 else TINY
        warning = words(font, line, width // 2, 15 - font[1], 1, WHITE, CLARET)
        return [bar(0, 0, width, HEADER, CLARET), warning]
    tiles: list[Tile] = [bar(0, 0, width, HEADER, NIGHT)]
    edge = width - 4
    if scene.battery >= 0:
        edge -= 20
        tiles.append(gauge(edge + 4, 6, scene.battery))
    left, centre, right = (part.encode() for part in scene.header)
    for font in (BIG, SMALL, TINY):
        first = words(font, left, 4, 15 - font[1], 0, WHITE, NIGHT)
        last = words(font, right, edge, 15 - font[1], 2, WHITE, NIGHT)
        small = SMALL if font is BIG else TINY
        room = last[0] - first[2] - 4
        if room >= text.width(small, centre) + 16:
            break
    x = width // 2 if room > width // 2 else last[0] - room // 2
    middle = words(small, centre, x, 15 - small[1], 1, MINT, NIGHT)
    return tiles + [first, middle, last]


def lines(scene: Scene, x: int, y: int, w: int, h: int, align: int, space: int = 0) -> "list[Tile]":
    """The scene's lines, in the largest fonts that fit the box. `align` 1 centres both ways."""
    x += w * align // 2
    for fonts in _FONTS:
        tiles: list[Words] = []
        top = y
        for style, line in scene.lines:
            font = fonts[style]
            for part in text.wrap(font, line.encode(), w):
                tiles.append(words(font, part, x, top, align, _INKS[style], FELT))
                top += font[0]
            top += space
        spare = y + h - top + space
        if spare >= 0:
            break
    if align:
        return [(tile[0], tile[1] + spare // 2) + tile[2:] for tile in tiles]
    return list(tiles)


def button(
    scene: Scene, i: int, keys: str, font: bytes, x: int, y: int, w: int, h: int
) -> "list[Tile]":
    """A label on one line or two, after the name of its key if it has one."""
    lit = scene.lit[i]
    paper = GOLD if lit else SLATE
    tiles: list[Tile] = [box(x, y, w, h, paper, NIGHT)]
    if keys:
        ink = CLARET if lit else DIM
        tiles.append(words(TINY, keys[i].encode(), x + 3, y + (h - 11) // 2, 0, ink, paper))
        x += 11
        w -= 11
    line = scene.labels[i].encode()
    parts = line.replace(b"DropKnock", b"Drop Knock").split(b" ", 1)
    if h < 2 * font[0]:
        # Beside its key, a long label on one line has room for only its last word.
        parts = parts[-1:] if keys and text.width(font, line) > w else [line]
    y += (h + 1 - font[0] * len(parts)) // 2
    for part in parts:
        tiles.append(words(font, part, x + w // 2, y, 1, NIGHT if lit else DIM, paper))
        y += font[0]
    return tiles


def button_bar(scene: Scene, board: "Profile", top: int = BAR_TOP) -> "list[Tile]":
    """A label above each of five buttons; or, on a square display, four named by their keys."""
    width, keys = board["width"], board["keys"]
    tiles: list[Tile] = [bar(0, top, width, 240 - top, NIGHT)]
    slots = (0, 1, 2, 3, 4) if is_wide(board) else FACE_BUTTONS
    pitch = width // len(slots)
    longest = max(text.width(SMALL, label.encode()) for label in scene.labels)
    has_two_lines = top < BAR_TOP and not keys
    font = SMALL if has_two_lines or longest <= pitch - (15 if keys else 4) else TINY
    for place, i in enumerate(slots):
        if scene.labels[i]:
            tiles += button(scene, i, keys, font, place * pitch + 1, top + 2, pitch - 2, 237 - top)
    return tiles


def span(groups: "Groups", w: int) -> int:
    """The width of a row of cards that are each `w` wide."""
    return sum(len(cards) * (w + 1) + GAP for cards, _ in groups) - GAP - 1


def split(groups: "Groups", count: int) -> "tuple[Groups, Groups]":
    """The first `count` cards, and the rest."""
    upper: Groups = []
    lower: Groups = []
    for cards, melded in groups:
        if count > 0:
            upper.append((cards[:count], melded))
        if count < len(cards):
            lower.append((cards[max(count, 0) :], melded))
        count -= len(cards)
    return upper, lower


def row(groups: "Groups", marked: tuple[int, ...], x: int, y: int, w: int, h: int) -> "list[Tile]":
    tiles: list[Tile] = []
    for part in faces_and_underlines(groups, marked, x, y, w, h):
        tiles.extend(part)
    return tiles


def faces_and_underlines(
    groups: "Groups", marked: tuple[int, ...], x: int, y: int, w: int, h: int
) -> "tuple[list[Face], list[Bar]]":
    """A row of cards from left to right, and the lines under its melds."""
    faces = []
    underlines = []
    for cards, melded in groups:
        if melded:
            underlines.append(bar(x, y + h + 1, len(cards) * (w + 1) - 1, 2 + (h > 30), SKY))
        for card in cards:
            faces.append(face(x, y, w, h, card, card in marked))
            x += w + 1
        x += GAP
    return faces, underlines
