"""Turns the keyboard's events into presses."""

from typing import TYPE_CHECKING

import pygame

from handheld.scenes import actions
from handheld.scenes.pages import Home
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.window.keys import Keys, name_of
from pocketgin.simulator.window.thumbs import DOUBLE_MS, Thumbs

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

_TWO_DIGITS_MS = 800
# With one of these, a key is meant for the desktop.
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, device: VirtualHandheld, thumbs: Thumbs) -> None:
        self.keys = Keys(device.board)
        self._device = device
        self._thumbs = thumbs
        self._one_typed_at = -_TWO_DIGITS_MS
        self._entered_at = -DOUBLE_MS
        self._entered: Button | None = None

    def press(self, event: pygame.event.Event, now_ms: int) -> bool:
        """False if it is the key that quits."""
        name, thumbs = name_of(event), self._thumbs
        job = self.keys.jobs.get(name)
        if job == "quit" or event.mod & _SHORTCUTS:
            return job != "quit"
        if job is None:
            if name.isdecimal():
                self._type(int(name), now_ms)
        elif job == "sort":
            thumbs.sort()
        elif job == "escape":
            thumbs.escape()
        elif job == "enter":
            self._enter(event.key, now_ms)
        elif job == "up":
            thumbs.push(event.key, self._arrow(actions.UP) or "take_up")
        elif job == "down":
            thumbs.push(event.key, self._arrow(actions.DOWN) or "take_down")
        else:
            thumbs.push(event.key, job)
        return True

    def release(self, event: pygame.event.Event) -> None:
        self._thumbs.release(event.key)

    def _arrow(self, way: str) -> "Button | None":
        """At the table, these keys take a card instead."""
        is_at_the_table = actions.DROP in self._device.scene.actions
        return None if is_at_the_table else fingers.button_for(self._device, way)

    def _enter(self, key: int, now_ms: int) -> None:
        """It goes on in the usual way. So it never knocks, and never gives up a match."""
        device, scene = self._device, self._device.scene
        button: Button | None = "drop" if actions.DROP in scene.actions else "drop_knock"
        if device.has_corners:
            button = "take_down"
        elif isinstance(scene, Home):
            likeliest = max(scene.actions.values(), key=lambda action: action.rank)
            button = fingers.button_for(device, likeliest.name)
        assert button
        # The firmware would not know a double tap that had become two different buttons.
        if button == self._entered or now_ms - self._entered_at >= DOUBLE_MS:
            self._entered, self._entered_at = button, now_ms
            self._thumbs.push(key, button)

    def _type(self, digit: int, now_ms: int) -> None:
        is_second = digit < 2 and now_ms - self._one_typed_at < _TWO_DIGITS_MS
        self._one_typed_at = now_ms if digit == 1 and not is_second else -_TWO_DIGITS_MS
        self._thumbs.choose((10 + digit if is_second else digit or 10) - 1)
