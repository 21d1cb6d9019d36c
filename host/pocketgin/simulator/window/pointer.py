"""Turns the mouse's clicks and its wheel into presses."""

import math
from dataclasses import dataclass

from pocketgin.boards import BUTTONS
from pocketgin.simulator import corners, fingers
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
        point, clicks = layout.on_glass(position), self._clicks
        name, target = self._device.scene.name, targets.at(self._device, point)
        if not clicks or not clicks.go_on(point, now_ms):
            self._clicks = _Clicks(point, name, target, now_ms)
            self._act(target, False)
            return
        clicks.last_ms = now_ms
        # The rest of a double click is not meant for whatever the first has brought under it.
        if (name, target) == (clicks.scene_name, clicks.target):
            self._act(target, True)

    def release(self) -> None:
        self._thumbs.release(_MOUSE)

    def roll(self, notches: int) -> None:
        """Upward is positive. Unlike the buttons, the wheel stops at the ends of a list."""
        scene = self._device.scene
        if scene.items and scene.cursor >= 0:
            self._thumbs.choose(max(0, min(scene.cursor - notches, len(scene.items) - 1)))
        elif scene.name == "number" and notches:
            self._thumbs.tap("take_down" if notches > 0 else "drop")

    def is_inviting(self, layout: Layout, position: tuple[int, int]) -> bool:
        """Whether a click here would do more than hurry, or be refused."""
        if not layout.glass.collidepoint(position):
            return any(rect.collidepoint(position) for rect in layout.caps.values())
        scene, target = self._device.scene, targets.at(self._device, layout.on_glass(position))
        if not target or target.kind == "hurry":
            return False
        if target.kind == "button":
            label, is_lit = corners.face(scene, BUTTONS[target.number])
            return is_lit or not label
        return target.kind != "card" or scene.cursor >= 0

    def _act(self, target: Target | None, is_double: bool) -> None:
        thumbs = self._thumbs
        if not target:
            return
        if target.kind == "button":
            thumbs.push(_MOUSE, BUTTONS[target.number])
        elif target.kind == "card":
            self._click_card(target.number, is_double)
        elif target.kind == "row":
            if not is_double:  # It would change an option and then change it again.
                thumbs.choose_and_press(target.number, "drop_knock")
        elif target.kind == "scroll":
            thumbs.choose(target.number)
        elif target.kind == "digit":
            thumbs.choose_digit(target.number)
        elif target.kind == "robot":
            thumbs.choose_opponent(target.number)
        elif target.kind == "seen":
            thumbs.show_cards_seen()
        else:
            thumbs.tap("left")

    def _click_card(self, card: int, is_double: bool) -> None:
        place = fingers.cards_shown(self._device).index(card)
        if self._device.scene.cursor < 0:
            self._thumbs.tap("drop")  # It is refused, and the screen says to take a card first.
        # Nobody means to throw gin away, and the screen then says to press DropKnock.
        elif self._thumbs.choose(place) and is_double and self._device.scene.deadwood:
            self._device.press("drop")
