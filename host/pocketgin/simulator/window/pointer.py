"""Turns the mouse's clicks and its wheel into presses."""

import math
from dataclasses import dataclass

from handheld.scenes import actions, clicks
from handheld.scenes.cards import TableTop
from handheld.scenes.pages import Digits
from pocketgin.boards import BUTTONS
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.window import targets
from pocketgin.simulator.window.layout import Layout
from pocketgin.simulator.window.targets import Target
from pocketgin.simulator.window.thumbs import DOUBLE_MS, Thumbs

_MOUSE = -1  # In place of a key.
_WOBBLE = 6  # How far the mouse may stray in a double click, in the display's pixels.


@dataclass
class _Clicks:
    """A run of quick clicks in one place: what the first was aimed at, and when the last came."""

    point: tuple[int, int]
    scene_name: str
    target: Target | None
    last_ms: int

    def go_on(self, point: tuple[int, int], now_ms: int) -> bool:
        return now_ms - self.last_ms < DOUBLE_MS and math.dist(point, self.point) <= _WOBBLE


class Pointer:
    def __init__(self, device: VirtualHandheld, thumbs: Thumbs) -> None:
        self._device = device
        self._thumbs = thumbs
        self._clicks: _Clicks | None = None

    def click(self, layout: Layout, position: tuple[int, int], now_ms: int) -> None:
        for button, rect in layout.caps.items():
            if rect.collidepoint(position):
                self._thumbs.push(_MOUSE, button)
        if not layout.glass.collidepoint(position):
            return
        point, run = layout.on_glass(position), self._clicks
        name, target = self._device.scene.name, targets.at(self._device, point)
        if not run or not run.go_on(point, now_ms):
            self._clicks = _Clicks(point, name, target, now_ms)
            self._act(target, False)
            return
        run.last_ms = now_ms
        # The rest of a double click is not meant for whatever the first has brought under it.
        if (name, target) == (run.scene_name, run.target):
            self._act(target, True)

    def release(self) -> None:
        self._thumbs.release(_MOUSE)

    def roll(self, notches: int) -> None:
        """Upward is positive. Unlike the buttons, the wheel stops at the ends of a list."""
        scene, rows = self._device.scene, fingers.rows(self._device)
        if rows and scene.cursor >= 0:
            self._thumbs.choose(max(0, min(scene.cursor - notches, len(rows) - 1)))
        elif isinstance(scene, Digits) and notches:
            self._thumbs.tap(actions.UP if notches > 0 else actions.DOWN)

    def is_inviting(self, layout: Layout, position: tuple[int, int]) -> bool:
        """Whether a click here would do more than hurry, or be refused."""
        if not layout.glass.collidepoint(position):
            return any(rect.collidepoint(position) for rect in layout.caps.values())
        device, target = self._device, targets.at(self._device, layout.on_glass(position))
        if not target or target.purpose == actions.HURRY:
            return False
        if target.purpose == clicks.BUTTON:
            action = device.scheme.action(target.number)
            return not action or action.is_legal
        return target.purpose != clicks.PLACE or device.scene.cursor >= 0

    def _act(self, target: Target | None, is_double: bool) -> None:
        thumbs, scene = self._thumbs, self._device.scene
        match target:
            case Target(clicks.BUTTON, button):
                thumbs.push(_MOUSE, BUTTONS[button])
            case Target(clicks.PLACE, place) if isinstance(scene, TableTop):
                self._click_card(place, is_double)
            case Target(clicks.PLACE, place) if fingers.rows(self._device):
                # A double click would change an option and then change it again.
                if not is_double and thumbs.choose(place):
                    fingers.do(self._device, actions.ONWARD)
            case Target(clicks.PLACE | clicks.SCROLL, place):
                thumbs.choose(place)
            case Target(clicks.OPPONENT, rung):
                thumbs.choose_opponent(rung)
            case Target(clicks.SEEN):
                thumbs.show_cards_seen()
            case Target(actions.HURRY):
                thumbs.tap(actions.HURRY)

    def _click_card(self, place: int, is_double: bool) -> None:
        if self._device.scene.cursor < 0:
            self._thumbs.tap(actions.DROP)  # It is refused: the screen says to take a card first.
        elif self._thumbs.choose(place) and is_double:
            scene = self._device.scene
            # Nobody means to throw gin away, and the screen then says to press DropKnock.
            if isinstance(scene, TableTop) and scene.deadwood:
                fingers.do(self._device, actions.DROP)
