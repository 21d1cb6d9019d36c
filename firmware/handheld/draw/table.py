"""The table, on a wide display and on a square one, in each print."""

from gincore.cards import NO_CARD, Card
from gincore.native import const
from handheld.draw import parts
from handheld.draw.paint import cards
from handheld.draw.paint.colours import (
    FELT,
    GOLD,
    LILAC,
    MINT,
    NIGHT,
    SKY,
    SLATE,
    WHITE,
    other_side,
)
from handheld.draw.paint.fonts import BIG, CARD_SLIM, CARD_SMALL, NARROW, ROBOT_SMALL, TINY
from handheld.draw.paint.tiles import NOTHING, bar, box, robot, words
from handheld.scenes import actions
from handheld.scenes.cards import MARKED, OTHER, PLAIN, STOCK, TableTop, upper_row
from handheld.scenes.clicks import PLACE, SEEN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

    Numbers = tuple[int, ...]
    Some = tuple[Card, ...]

# Where things go. The up card is above Take Up, and the stock above Take Down.
#   The other hand: its top, and a card's width and height. With no room, its top is 0.
#   The piles: the up card's left, the stock's, their top, width and height.
#   The text: left, top, width and height.
#   The meter of deadwood: left, top and width; or no width.
#   The discards: left, top, each one's width and height, and how many go across and down.
#   The hand: its top, a card's greatest width, its height, and the top of a second row or 0.
_WIDE = (
    (25, 22, 28),
    (10, 74, 60, 40, 58),
    (122, 58, 196, 48),
    (122, 109, 194),
    (4, 125, 30, 19, 10, 1),
    (152, 26, 46, 0),
)
_SQUARE = (
    (23, 17, 26),
    (3, 201, 54, 34, 50),
    (41, 52, 158, 52),
    (41, 104, 156),
    (180, 119, 28, 18, 2, 5),
    (119, 34, 42, 169),
)
_WIDE_LARGE = (
    (28, 21, 37),
    (10, 74, 71, 40, 58),
    (122, 68, 196, 63),
    (122, 129, 194),
    (4, 141, 38, 24, 8, 1),
    (169, 27, 42, 0),
)
_SQUARE_LARGE = (
    (0, 21, 37),
    (3, 201, 30, 34, 56),
    (41, 27, 158, 63),
    (41, 87, 156),
    (203, 100, 36, 24, 1, 4),
    (101, 36, 52, 160),
)
_SQUARE_LARGE_OPEN = (
    (27, 21, 35),
    (3, 201, 70, 34, 56),
    (41, 66, 158, 63),
    (0, 0, 0),
    (203, 132, 36, 24, 1, 3),
    (133, 36, 36, 176),
)
_RAISE = const(3)
_FULL_METER = const(40)


def lay_out(scene: TableTop, canvas: "Canvas") -> "list[Layer]":
    plan = _WIDE if canvas.is_wide else _SQUARE
    if canvas.is_large:
        square = _SQUARE_LARGE_OPEN if scene.other_hand else _SQUARE_LARGE
        plan = _WIDE_LARGE if canvas.is_wide else square
    other, piles, text, meter, strip, own = plan
    if canvas.has_corners and canvas.is_wide:
        piles, text, meter = (10, 270) + piles[2:], (62,) + text[1:], (62,) + meter[1:]
    keep = canvas.keep
    # The discards of a square display stand beside the hand.
    room = canvas.width if canvas.is_wide or scene.discards is None else strip[0]
    hand, marks, numbers = keep(_hand, own, room, scene.hand, scene.making, scene.lit)
    resting = hand
    if scene.cursor >= 0:
        hand = hand[:]
        x, y, w, h, _, card, _, font = hand[scene.cursor]
        hand[scene.cursor] = cards.face(x, y - _RAISE, (w, h, font), card, MARKED)
    if scene.other_hand:
        theirs, underlines = keep(_open_hand, other, scene.other_hand, scene.marked, scene.lit)
        marks = keep(_both, marks, underlines)
    else:
        theirs = keep(_hidden_hand, other, scene.backs, scene.taken, scene.robot >= 0, scene.lit)
    taken = scene.taken if not other[0] else ()
    layers = parts.frame(canvas, scene) + [
        marks,
        theirs,
        keep(_piles, piles, scene.pile, scene.stock),
        hand,
        numbers,
        keep(_discards, strip, scene.discards or [], taken, scene.robot, scene.lit),
        keep(_meter, meter, scene.deadwood, scene.limit),
        keep(parts.lines, scene.lines, text + (0, 0)),
    ]
    if actions.MENU in scene.actions:  # The cards of a review are only to be looked at.
        stock, _, _, slot = layers[parts.MIDDLE][2:6]
        canvas.clickable(PLACE, resting)
        canvas.clickable(actions.TAKE_UP, [slot])
        canvas.clickable(actions.TAKE_DOWN, [stock])
        canvas.clickable(SEEN, layers[parts.DISCARDS] + theirs[11 - len(scene.taken) : 11])
    if scene.robot >= 0 and other[0] and (canvas.is_wide or not scene.other_hand):
        layers.append(keep(_robot, other, scene.robot, scene.mood))
    return layers


def _hand(
    canvas: "Canvas", plan: "Numbers", room: int, groups: "Groups", making: "Some", lit: "Some"
) -> "tuple[Layer, Layer, Layer]":
    """The faces, the marks under them, and their numbers where there is room."""
    y, most, h, second = plan
    # Room is kept for an eleventh card, so that the ten stay where they are.
    if second:
        count = upper_row(groups)
        size = canvas.card_size(cards.fit(room - 3, max(count, 11 - count), 3, most), h)
        upper, lower = cards.split(groups, count)
        faces, marks = cards.row(upper, (), 2, y, size, lit)
        more, more_marks = cards.row(lower, (), 2, second, size, lit)
        faces += more
        marks += more_marks
    else:
        size = canvas.card_size(cards.fit(room - 4, 11, 5, most), h)
        faces, marks = cards.row(groups, (), 4, y, size, lit)
    numbers: Layer = []
    for number, tile in enumerate(faces, 1):
        if tile.card in making:
            marks.append(bar(tile.x, tile.y + h + 1, tile.w + 1, 3, GOLD))
        if y + h + 16 < parts.BAR_TOP and not second:
            x = tile.x + tile.w // 2
            numbers.append(words(TINY, b"%d" % number, x, y + h + 4, 1, MINT, FELT))
    return faces, marks, numbers


def _both(_canvas: "Canvas", first: "Layer", second: "Layer") -> "Layer":
    return first + second


def _robot(_canvas: "Canvas", plan: "Numbers", number: int, mood: int) -> "Layer":
    return [robot(ROBOT_SMALL, 4, plan[0] + (plan[2] - ROBOT_SMALL[0]) // 2, number, mood)]


def _open_hand(
    canvas: "Canvas", plan: "Numbers", groups: "Groups", marked: "Some", lit: "Some"
) -> "tuple[Layer, Layer]":
    x = 36 if canvas.is_wide else 2
    size = canvas.card_size(cards.fit(canvas.width - x - 2, 11, 5, plan[1] + 2), plan[2])
    return cards.row(groups, marked, x, plan[0], size, lit)


def _hidden_hand(
    canvas: "Canvas", plan: "Numbers", backs: int, taken: "Some", has_face: bool, lit: "Some"
) -> "Layer":
    """A fan of backs, and then the cards that it took from the pile."""
    y, w, h = plan
    if not y:
        # Its cards come and go by the corner where its score is.
        return [cards.Back(canvas.width - w, 0, w, h, cards.paint_nothing, OTHER)]
    x = 36 if has_face else 4
    room = canvas.width - x - 2 - cards.GAP - (w + 1) * len(taken) - w
    pitch = min(w // 2 + 2, room // max(10 - len(taken), 1))
    tiles: Layer = [cards.back(x + pitch * i, y, pitch + 2, h, NO_CARD) for i in range(backs - 1)]
    if backs:
        tiles.append(cards.back(x + pitch * (backs - 1), y, w, h, OTHER))
    # The faces leave room for one more back, and keep their place in the layer.
    x += pitch * (10 - len(taken)) + w + cards.GAP
    faces = cards.row([(list(taken), False)], (), x, y, canvas.card_size(w, h), lit)[0]
    x += (w + 1) * len(taken) + 3
    if taken and has_face and not canvas.is_large and x + 70 < canvas.width:
        said = b"it took these" if len(taken) > 1 else b"it took this"
        faces.append(words(TINY, said, x, y + 8, 0, MINT, FELT))
    return tiles + [NOTHING] * (11 - backs - len(taken)) + faces


def _piles(canvas: "Canvas", plan: "Numbers", pile: Card, stock: int) -> "Layer":
    up, x, y, w, h = plan
    font = NARROW if canvas.is_large else BIG
    tiles: Layer = [bar(x + w + 1, y + 3, 1, h - 3, MINT), bar(x + 3, y + h + 1, w - 3, 1, MINT)]
    tiles.append(cards.back(x, y, w, h, STOCK))
    top = y + (h - font[0]) // 2
    tiles.append(box(x + w // 2 - 13, top - 1, 26, font[0] + 1, NIGHT, NIGHT))
    tiles.append(words(font, b"%d" % stock, x + w // 2, top, 1, WHITE, NIGHT))
    tiles.append(box(up, y, w, h, SLATE, FELT))
    if pile != NO_CARD:
        tiles.append(cards.face(up, y, canvas.card_size(w, h), pile, PLAIN))
    return tiles


def _discards(
    canvas: "Canvas",
    plan: "Numbers",
    discards: list[tuple[Card, int]],
    taken: "Some",
    number: int,
    lit: "Some",
) -> "Layer":
    """The latest first. Where the other hand has no room, the last two that it took come before."""
    x, y, w, h, across, down = plan
    size = (w, h, CARD_SLIM if canvas.is_large else CARD_SMALL)
    colours = (GOLD, other_side(number), WHITE)
    shown = [(card, LILAC, True) for card in taken[-2:]]
    shown += [(card, colours[seat], False) for card, seat in discards[: across * down - len(shown)]]
    shown = [(each[0], SKY, True) if each[0] in lit else each for each in shown]
    return [
        cards.chip(x + i % across * (w + 1), y + i // across * (h + 1), size, *chip)
        for i, chip in enumerate(shown)
    ]


def _limit(_canvas: "Canvas", right: int, y: int, limit: int) -> "Layer":
    said = f"Knock ≤ {limit}" if limit else "Gin only"
    return [words(TINY, said.encode(), right, y, 2, GOLD, FELT)]


def _meter(canvas: "Canvas", plan: "Numbers", deadwood: int, limit: int) -> "Layer":
    """Deadwood against the knock limit. It turns gold when it is short enough to knock."""
    x, y, w = plan
    if not w:
        return []
    tiles: Layer = [] if canvas.is_large else canvas.keep(_limit, x + w, y, limit)
    if tiles:
        w -= tiles[0].w + 5
    filled = 3 + (w - 3) * min(deadwood, _FULL_METER) // _FULL_METER
    return tiles + [
        bar(x, y + 4, w, 5, NIGHT),
        bar(x, y + 4, filled, 5, GOLD if deadwood <= limit else SKY),
        bar(x + 3 + (w - 3) * limit // _FULL_METER, y + 3, 2, 7, WHITE),
    ]
