"""The window's loop: events go in, the device keeps time with the clock, and pictures come out."""

import os
import sys
from contextlib import closing, suppress

import pygame

from pocketgin.simulator.desk import Desk
from pocketgin.simulator.window import casing, layout
from pocketgin.simulator.window.keyboard import Keyboard
from pocketgin.simulator.window.pointer import Pointer
from pocketgin.simulator.window.sound import Speaker
from pocketgin.simulator.window.thumbs import Thumbs

_FRAMES_A_SECOND = 60
# After a stall, such as the robot's thinking, a card must not jump to the end of its slide.
_MOST_BEHIND_MS = 40
# Presses run the device ahead of the clock. It then waits, but never for long enough to be felt.
_MOST_AHEAD_MS = 60
_SHARE_OF_DESKTOP = 0.9


def has_display() -> bool:
    """With no display, SDL falls back on drivers that show nothing. They count only by request."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & set(
        os.environ
    ):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return "SDL_VIDEODRIVER" in os.environ or pygame.display.get_driver() not in (
        "offscreen",
        "dummy",
    )


def play(desk: Desk) -> None:
    with closing(Window(desk)) as window:
        clock = pygame.time.Clock()
        while all(window.handle(event) for event in pygame.event.get()):
            window.advance(clock.tick(_FRAMES_A_SECOND))


class Window:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._device = device = desk.device
        device.shows_motion = True
        pygame.display.init()
        pygame.font.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        size = layout.first_size(
            device.board, (int(width * _SHARE_OF_DESKTOP), int(height * _SHARE_OF_DESKTOP))
        )
        self.frame = pygame.Window("Pocket Gin", size, resizable=True, allow_high_dpi=True)
        self.frame.minimum_size = device.panel.size
        self.frame.set_icon(casing.icon())
        self.layout = layout.fit(device.board, self.frame.get_surface().get_size())
        self._speaker = Speaker(device)
        self._thumbs = Thumbs(device)
        self._keyboard = Keyboard(device, self._thumbs)
        self._pointer = Pointer(device, self._thumbs)
        self._casing = casing.Casing(device, self._keyboard.keys)
        self._clock_ms = 0
        self._due_us = device.now_us
        self._mouse = (-1, -1)
        self._shows_hand = self._has_focus = False

    def close(self) -> None:
        self.frame.destroy()
        pygame.quit()

    def handle(self, event: pygame.event.Event) -> bool:
        """False when it is time to close."""
        if event.type == pygame.KEYDOWN:
            return self._keyboard.press(event, self._clock_ms)
        if event.type == pygame.KEYUP:
            self._keyboard.release(event)
        elif event.type == pygame.MOUSEMOTION:
            self._mouse = self._in_pixels(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pointer.click(self.layout, self._in_pixels(event.pos), self._clock_ms)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pointer.release()
        elif event.type == pygame.MOUSEWHEEL:
            self._pointer.roll(event.y)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._casing.forget()
        return event.type not in (pygame.QUIT, pygame.WINDOWCLOSE)

    def advance(self, ms: int) -> None:
        """Lets this much time pass, and shows what comes of it."""
        device = self._device
        self._clock_ms += ms
        behind = (self._due_us - device.now_us) // 1000 + ms
        behind = max(-_MOST_AHEAD_MS, min(behind, _MOST_BEHIND_MS))
        self._due_us = device.now_us + behind * 1000
        if self._has_focus and device.is_playing and device.panel.awake:
            device.power.wake()  # There is no battery to save here.
        self._desk.run(max(behind, 0))
        self._thumbs.restore_choice()
        self._speaker.play()
        surface = self.frame.get_surface()
        if surface.get_size() != self.layout.size:
            self.layout = layout.fit(device.board, surface.get_size())
        if self._casing.draw(surface, self.layout, self._thumbs.held()):
            self.frame.flip()
        self._shape_cursor()

    def _in_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        """On a dense display, the mouse is measured in larger units than the picture."""
        (width, height), (across, down) = self.layout.size, self.frame.size
        return point[0] * width // across, point[1] * height // down

    def _shape_cursor(self) -> None:
        is_inviting = self._pointer.is_inviting(self.layout, self._mouse)
        if is_inviting != self._shows_hand:
            self._shows_hand = is_inviting
            with suppress(pygame.error):  # Not every video driver has cursors.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if is_inviting else pygame.SYSTEM_CURSOR_ARROW
                )
