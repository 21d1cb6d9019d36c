"""What can be clicked on the display, found from the tiles that the firmware has painted."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal

from pygame import Rect

from pocketgin.boards import BUTTONS
from pocketgin.simulator import corners, fingers
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.window.thumbs import ON_TURN

if TYPE_CHECKING:
    from handheld.hal.profiles import Button
    from handheld.ui.scene import Scene

# As in the firmware's ui/draw/tiles.py and ui/scene.py.
_ITEM = 8
_STOCK = 64
_UNDER_CARD = 16  # Its number is there, and a chosen card rises from under the mouse.
_PLATE = (70, 20)  # Behind each button's name in the self-test.


@dataclass(frozen=True)
class Target:
    """`number` is a button's, a card, a robot's, or a place in a list or among digits.

    `hurry` also wakes the display.
    """

    kind: Literal["button", "card", "row", "scroll", "digit", "seen", "robot", "hurry"]
    number: int = 0


Found = Iterator[tuple[Rect, Target]]


def at(device: VirtualHandheld, point: tuple[int, int]) -> Target | None:
    """Where two overlap, it is the one that is found last."""
    hits = [target for rect, target in _all(device) if rect.collidepoint(point)]
    return hits[-1] if hits else None


def _all(device: VirtualHandheld) -> Found:
    scene, painter = device.scene, device.renderer.painter
    # A page that is busy counting or grading still has its labels, and cannot be hurried.
    if not device.panel.awake or (scene.busy and not any(scene.labels)):
        yield Rect((0, 0), device.panel.size), Target("hurry")
        return
    # By the name of the function that paints them. A tile starts with its rectangle.
    tiles: dict[str, list[Any]] = defaultdict(list)
    for tile in chain(*painter.layers, painter.sprites):
        tiles[tile[4].__name__].append(tile)
    if scene.name in ON_TURN:
        yield from _piles(scene, tiles)
        yield from _hand(fingers.cards_shown(device), tiles["paint_face"])
    if scene.name in (*ON_TURN, "robot-open"):
        taken = [tile for tile in tiles["paint_face"] if tile[5] in scene.taken]
        for tile in tiles["paint_chip"] + taken:
            yield _around(tile), Target("seen")
    if scene.name == "welcome":
        for tile in tiles["paint_robot"]:
            yield _around(tile, 12), Target("robot", tile[5])
    if scene.name == "note":
        yield Rect((0, 0), device.panel.size), _button("take_up")
    yield from _words(scene, tiles["paint_words"])
    yield from _scroll_bar(scene, tiles)
    for tile in tiles["paint_box"]:
        if tile[7] >= _ITEM:
            yield _around(tile), Target("row", tile[7] - _ITEM)
        elif tile[7] >= 0:
            yield _around(tile), Target("button", tile[7])


def _around(tile: Any, reach: int = 1) -> Rect:
    """It takes in the gap between this tile and the next."""
    return Rect(tile[:4]).inflate(2 * reach, 2 * reach)


def _button(name: "Button") -> Target:
    return Target("button", BUTTONS.index(name))


def _piles(scene: "Scene", tiles: dict[str, list[Any]]) -> Found:
    def is_itself(button: "Button") -> bool:
        """With four buttons, these two have other jobs for part of a turn."""
        return not scene.corners or corners.key_for(scene, button) == button

    for stock in (tile for tile in tiles["paint_back"] if tile[5] == _STOCK):
        if is_itself("take_down"):
            yield _around(stock, 2), _button("take_down")
        # The up card's slot is level with the stock and as large, and is there even when empty.
        for slot in (tile for tile in tiles["paint_box"] if tile[1:4] == stock[1:4]):
            if is_itself("take_up"):
                yield _around(slot), _button("take_up")


def _hand(cards: list[int], faces: list[Any]) -> Found:
    own = [tile for tile in faces if tile[5] in cards]
    for below in (_UNDER_CARD, 0):
        for x, y, w, h, _, card, *_ in own:
            yield Rect(x, y, w + 1, h + below), Target("card", card)


def _words(scene: "Scene", tiles: list[Any]) -> Found:
    for tile in tiles:
        text = tile[5].decode()
        is_tip = scene.both and text[1:2] == "+"
        if is_tip or (scene.name == "welcome" and "menu" in text.lower()):
            yield _around(tile, 3), _button("menu")
        elif (scene.name == "welcome" or scene.corners) and text in ("◀", "▶", "▲", "▼"):
            yield _around(tile, 8), _button("left" if text in "◀▲" else "right")
        elif scene.kind == "self-test" and text in scene.items:
            plate = Rect((0, 0), _PLATE).move_to(center=Rect(tile[:4]).center)
            keys = corners.KEYS if len(scene.items) == len(corners.KEYS) else BUTTONS
            yield plate, _button(keys[scene.items.index(text)])
        elif scene.name == "number" and "[" in text:
            x, y, w, h = _around(tile, 6)
            digits = sum(map(str.isdigit, text))
            for place in range(digits):
                yield Rect(x + w * place // digits, y, w // digits + 1, h), Target("digit", place)


def _scroll_bar(scene: "Scene", tiles: dict[str, list[Any]]) -> Found:
    """Beside a list of several pages, a click above or below the thumb turns one."""
    rows = [tile for tile in tiles["paint_box"] if tile[7] >= _ITEM]
    if not rows:
        return
    track, first, last = Rect(rows[0][:4]), rows[0][7] - _ITEM, rows[-1][7] - _ITEM
    for x, y, w, h, *_ in tiles["paint_bar"]:
        if x >= track.right and y >= track.top:
            if first:
                yield Rect(x, track.top, w + 1, y - track.top), Target("scroll", first - 1)
            if last + 1 < len(scene.items):
                yield Rect(x, y + h, w + 1, 2 * h), Target("scroll", last + 1)
