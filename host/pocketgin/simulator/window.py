"""Plays the virtual handheld in a window, with its buttons where the board has them."""

import os
import sys
from typing import TYPE_CHECKING

from pocketgin.simulator import fingers, pictures
from pocketgin.simulator.desk import Desk
from pocketgin.simulator.handheld import BUTTONS, HOLD_MS, RELEASE_MS

import pygame  # isort: skip  # After `pictures`, which silences its greeting.

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

_ZOOM = 2
_MARGIN = 24
_STICK_WIDTH = 172
_TWO_DIGITS_MS = 800
_CASE, _KEY, _LIT, _PRESSED = (38, 42, 46), (74, 80, 86), (255, 204, 48), (150, 156, 162)
_KEYS: "dict[int, Button]" = {
    pygame.K_u: "take_up",
    pygame.K_d: "take_down",
    pygame.K_p: "pass",
    pygame.K_x: "drop",
    pygame.K_SPACE: "drop",
    pygame.K_k: "drop_knock",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_m: "menu",
    pygame.K_ESCAPE: "menu",
}
# By button: its name and its key.
_CAPS = dict(
    zip(
        BUTTONS,
        zip(
            ("Take Up", "Take Down", "Pass", "Drop", "DropKnock", "Left", "Right", "Menu"),
            ("U", "D", "P", "X or Space", "K", "arrow", "arrow", "M"),
            strict=True,
        ),
        strict=True,
    )
)


def available() -> bool:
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


class Window:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._device = desk.device
        self._has_stick = desk.device.board["controls"] == "stick"
        width, height = desk.device.panel.size
        self.glass = pygame.Rect(_MARGIN, _MARGIN, width * _ZOOM, height * _ZOOM)
        if self._has_stick:
            self.glass.x += _STICK_WIDTH
        self.buttons = _stick_buttons(self.glass) if self._has_stick else _row_buttons(self.glass)
        size = self.glass.unionall(list(self.buttons.values())).bottomright
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Pocket Gin")
        self._surface = pygame.display.set_mode((size[0] + _MARGIN, size[1] + _MARGIN))
        self._fonts = (pygame.font.Font(None, 24), pygame.font.Font(None, 18))
        self._held: dict[int, Button] = {}  # By key, or -1 for the mouse.
        self._one_typed_at = -_TWO_DIGITS_MS
        self._drawn: object = None

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while all(self.handle(event) for event in pygame.event.get()):
                self._desk.run(min(clock.tick(60), 100))
                self.draw()
        finally:
            pygame.quit()

    def handle(self, event: pygame.event.Event) -> bool:
        """False when it is time to close."""
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_q:
                return False
            if event.unicode and event.unicode in "0123456789":
                self._type(int(event.unicode))
            else:
                self._push(event.key, self._button_for(event.key))
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            self._release(-1)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        return event.type != pygame.QUIT

    def draw(self) -> None:
        panel, scene = self._device.panel, self._device.scene
        state = (panel.pixels_sent, panel.showing, panel.backlight, tuple(self._held.values()))
        if state == self._drawn:
            return
        self._drawn = state
        self._surface.fill(_CASE)
        pygame.draw.rect(self._surface, "black", self.glass.inflate(12, 12), border_radius=8)
        picture = pygame.transform.scale(pictures.surface(panel), self.glass.size)
        picture.set_alpha(round(255 * panel.backlight**0.3))
        self._surface.blit(picture, self.glass)
        if not panel.awake:
            words = self._fonts[0].render("Asleep: press any button", True, "gray50")
            self._surface.blit(words, words.get_rect(center=self.glass.center))
        for number, button in enumerate(BUTTONS):
            rect = self.buttons[button]
            lit = number < 5 and scene.lit[number]
            colour = _PRESSED if button in self._held.values() else _LIT if lit else _KEY
            pygame.draw.rect(self._surface, colour, rect, border_radius=12)
            name, key = _CAPS[button]
            if number < 5 and scene.labels[number][:1].isalpha():
                name = scene.labels[number]
            for font, text, rise in zip(self._fonts, (name, key), (8, -12), strict=True):
                words = font.render(text, True, "black" if lit else "gray90")
                self._surface.blit(
                    words, words.get_rect(center=(rect.centerx, rect.centery - rise))
                )
        pygame.display.flip()

    def _button_for(self, key: int) -> "Button | None":
        scene = self._device.scene
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            # Enter never knocks, and never gives up a match.
            return "drop" if "DropKnock" in scene.labels else "drop_knock"
        if key in (pygame.K_UP, pygame.K_DOWN):
            pair: tuple[Button, Button] = ("take_up", "take_down")
            if self._has_stick:
                pair = ("menu", "pass")
            elif "▲" in scene.labels:
                pair = ("take_down", "drop")
            return pair[key == pygame.K_DOWN]
        return _KEYS.get(key)

    def _push(self, source: int, button: "Button | None") -> None:
        if button:
            self._held[source] = button
            self._device.hold(button)
            self._desk.run(HOLD_MS)  # A tap within one frame must still outlast the debounce.

    def _release(self, source: int) -> None:
        if source in self._held:
            self._device.hold(self._held.pop(source), False)
            self._desk.run(RELEASE_MS)

    def _type(self, digit: int) -> None:
        now = pygame.time.get_ticks()
        second = digit < 2 and now - self._one_typed_at < _TWO_DIGITS_MS
        self._one_typed_at = now if digit == 1 and not second else -_TWO_DIGITS_MS
        fingers.select(self._device, (10 + digit if second else digit or 10) - 1)

    def _click(self, position: tuple[int, int]) -> None:
        for button, rect in self.buttons.items():
            if rect.collidepoint(position):
                self._push(-1, button)
        if self.glass.collidepoint(position):
            point = ((position[0] - self.glass.x) // _ZOOM, (position[1] - self.glass.y) // _ZOOM)
            card = fingers.card_at(self._device, *point)
            if card in (cards := fingers.cards_shown(self._device)):
                fingers.select(self._device, cards.index(card))


def _row_buttons(glass: pygame.Rect) -> "dict[Button, pygame.Rect]":
    pitch = glass.width // 5
    places = [(column, 0) for column in range(5)] + [(0, 1), (1, 1), (4, 1)]
    return {
        button: pygame.Rect(glass.x + pitch * x + 4, glass.bottom + 16 + 60 * y, pitch - 8, 52)
        for button, (x, y) in zip(BUTTONS, places, strict=True)
    }


def _stick_buttons(glass: pygame.Rect) -> "dict[Button, pygame.Rect]":
    stick: dict[Button, tuple[int, int]] = {
        "menu": (40, 0),
        "left": (0, 1),
        "right": (80, 1),
        "pass": (40, 2),
    }
    buttons = {
        button: pygame.Rect(_MARGIN + x, glass.centery + 60 * y, 74, 52)
        for button, (x, y) in stick.items()
    }
    faces: tuple[Button, ...] = ("take_up", "take_down", "drop", "drop_knock")
    for place, button in enumerate(faces):
        buttons[button] = pygame.Rect(glass.right + 18, glass.y + 182 + 76 * place, 112, 66)
    return buttons
