"""What can be clicked on the display. The firmware's layouts say where each thing is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from handheld.scenes import actions, clicks
from pocketgin.boards import BUTTONS
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld

_UNDER_CARD = 16  # Its number is there, and a chosen card rises from under the mouse.
_LEAST_SIDE = 24  # An arrow or a chip is too small to aim at, so a near miss counts.


@dataclass(frozen=True)
class Target:
    """`purpose` is one of those in `clicks`, or HURRY, which also wakes the display."""

    purpose: str
    number: int = 0


def at(device: VirtualHandheld, point: tuple[int, int]) -> Target | None:
    """A hit comes before a near miss. Of two hits, it is the one that is found last."""
    if not device.panel.awake or actions.HURRY in device.scene.actions:
        return Target(actions.HURRY)
    found = list(_all(device))
    near = [(_reach(device, rect, target), target) for rect, target in found]
    hits = [target for rect, target in near + found if rect.collidepoint(point)]
    if hits:
        return hits[-1]
    # With no label to click on, any button is anywhere.
    return None if device.renderer.canvas.labels else _button_for(device, actions.ANY)


def _all(device: VirtualHandheld) -> Iterator[tuple[Rect, Target]]:
    canvas = device.renderer.canvas
    for purpose, tiles, first in canvas.clicks:
        for number, tile in enumerate(tiles, first):
            if purpose == clicks.SEEN:
                yield _around(tile), Target(purpose)
            elif purpose in clicks.PURPOSES:
                yield _around(tile), Target(purpose, number)
            elif target := _button_for(device, purpose):
                yield _around(tile), target
    for button, tiles in canvas.labels.items():
        yield _around(tiles[0]), Target(clicks.BUTTON, button)


def _button_for(device: VirtualHandheld, name: str) -> Target | None:
    button = fingers.button_for(device, name)
    return Target(clicks.BUTTON, BUTTONS.index(button)) if button else None


def _around(tile: Any) -> Rect:
    """It takes in the gap between this tile and the next."""
    return Rect(tile.x, tile.y, tile.w, tile.h).inflate(2, 2)


def _reach(device: VirtualHandheld, rect: Rect, target: Target) -> Rect:
    if target.purpose == clicks.PLACE and fingers.cards_shown(device):
        return Rect(rect.topleft, (rect.w, rect.h + _UNDER_CARD))
    if target.purpose == clicks.OPPONENT:
        return rect.inflate(_LEAST_SIDE, _LEAST_SIDE)
    return rect.inflate(max(_LEAST_SIDE - rect.w, 0), max(_LEAST_SIDE - rect.h, 0))
