"""Cards in motion between two pictures.

A motion is given the layers that were showing and those that are to show. It returns the layers
that stand still meanwhile, and a function that gives the sprites as `done` goes from 0 to WHOLE.
"""

from gincore.cards import NO_CARD
from gincore.native import const
from handheld.draw.paint.cards import Back, Face, back, face
from handheld.draw.paint.tiles import NOTHING
from handheld.draw.parts import HAND, MARKS, MIDDLE, OTHER_HAND, TEXT
from handheld.scenes.cards import OTHER, STOCK, TableTop

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.draw.canvas import Canvas
    from handheld.draw.paint.painter import Layer

    Moving = tuple[list[Layer], Callable[[int], Layer]]
    Motion = Callable[[Any, Canvas, list[Layer], list[Layer]], Moving]

    # A card's tile at the start and at the end, when it sets out, and how long it flies.
    Flight = tuple[Any, Any, int, int]

WHOLE = const(256)  # How far a motion has got when it ends.
_AT_ONCE = const(3)
_DEALING = const(44)  # Each card's share of the deal. So no more than four are moving at once.


def slide(
    scene: TableTop, canvas: "Canvas", before: "list[Layer]", after: "list[Layer]"
) -> "Moving":
    """Each card goes from its old place to its new. `scene.came` says where a new one is from."""
    still, moves = _moves(scene, before, after)
    flights = [move + (0, WHOLE) for move in moves]
    return still, lambda done: _in_flight(canvas, flights, done)


def ripple(
    scene: TableTop, canvas: "Canvas", before: "list[Layer]", after: "list[Layer]"
) -> "Moving":
    """The same, but a few cards at a time: frames with a whole hand moving would be slow."""
    still, moves = _moves(scene, before, after)
    half = WHOLE // 2
    # A dropped card is the last of them, so that it flies over the others, but it sets out first.
    dropped = [moves.pop() + (0, half)] if scene.came[1] == OTHER else []
    begins = half // 2 * len(dropped)
    lasts = min((WHOLE - begins) * _AT_ONCE // (len(moves) + _AT_ONCE - 1), half)
    flights = [move + (begins + i * lasts // _AT_ONCE, lasts) for i, move in enumerate(moves)]
    flights += dropped
    return still, lambda done: _in_flight(canvas, flights, done)


def deal(
    scene: TableTop, canvas: "Canvas", before: "list[Layer]", after: "list[Layer]"
) -> "Moving":
    """One card at a time to each player, and then the up card."""
    still = _lifted(after)
    stock = _by_name(after)[STOCK]
    dealt = [(2 * i, tile) for i, tile in enumerate(after[HAND])]
    dealt += [(2 * i + 1, tile) for i, tile in enumerate(after[OTHER_HAND]) if tile is not NOTHING]
    dealt.append((20, still[MIDDLE].pop()))
    # Nor is anything said about the cards until they have come.
    still[OTHER_HAND] = []
    still[HAND : TEXT + 1] = [[]] * (TEXT + 1 - HAND)
    flights = [(stock, tile, turn * (WHOLE - _DEALING) // 20, _DEALING) for turn, tile in dealt]
    return still, lambda done: _in_flight(canvas, flights, done)


def _moves(
    scene: TableTop, before: "list[Layer]", after: "list[Layer]"
) -> "tuple[list[Layer], list[tuple[Any, Any]]]":
    """The layers without the cards that move, and each of those at its start and at its end."""
    were, are = _by_name(before), _by_name(after)
    starts = {card: were[card] for card in are if card in were and card < STOCK}
    arrived, source = scene.came
    # A card that shows at both ends needs no telling.
    if arrived not in starts and source not in starts and source in were:
        starts[arrived] = were.pop(source)
    still, moves = _lifted(after), []
    for layer in (still[OTHER_HAND], still[HAND], still[MIDDLE]):
        for i, tile in enumerate(layer):
            start = starts.get(_name(tile))
            if start and (start.x, start.y, start.w, start.h) != (tile.x, tile.y, tile.w, tile.h):
                moves.append((start, tile))
                layer[i] = NOTHING
    # The card that is about to be covered on the pile stays until then.
    for tile in before[MIDDLE]:
        if _name(tile) in were and _name(tile) not in are:
            still[MIDDLE].append(tile)
    return still, moves


def _lifted(layers: "list[Layer]") -> "list[Layer]":
    """A copy, with no marks, from which cards may be taken."""
    still = layers[:]
    still[MARKS] = []
    for i in (OTHER_HAND, MIDDLE, HAND):
        still[i] = still[i][:]
    return still


def _name(tile: "Any") -> int:
    """A face's card, STOCK or OTHER; or else NO_CARD."""
    return tile.card if isinstance(tile, (Face, Back)) else NO_CARD


def _by_name(layers: "list[Layer]") -> "dict[int, Any]":
    named = {_name(tile): tile for layer in layers[OTHER_HAND : HAND + 1] for tile in layer}
    named.pop(NO_CARD, None)
    return named


def _in_flight(canvas: "Canvas", flights: "list[Flight]", done: int) -> "Layer":
    sprites: Layer = []
    for start, end, sets_out, lasts in flights:
        left = WHOLE - (done - sets_out) * WHOLE // lasts
        if left <= 0 or left >= WHOLE:
            sprites.append(end if left <= 0 else start if isinstance(start, Face) else NOTHING)
            continue
        left = left * left // WHOLE  # It slows as it lands.
        x = end.x + (start.x - end.x) * left // WHOLE
        y = end.y + (start.y - end.y) * left // WHOLE
        w = end.w + (start.w - end.w) * left // WHOLE
        h = end.h + (start.h - end.h) * left // WHOLE
        # It flies face up if either end shows its face.
        shown = end if isinstance(end, Face) else start
        if isinstance(shown, Face):
            font = shown.font if h == shown.h and w == shown.w else canvas.card_size(w, h)[2]
            sprites.append(face(x, y, (w, h, font), shown.card, shown.look))
        else:
            sprites.append(back(x, y, w, h, NO_CARD))
    return sprites
