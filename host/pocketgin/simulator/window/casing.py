"""Draws the handheld: its display, and its buttons with the keys that press them."""

from typing import TYPE_CHECKING

import pygame

from pocketgin.boards import BUTTONS
from pocketgin.simulator import fingers, pictures
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.window.keys import Keys
from pocketgin.simulator.window.layout import Layout

if TYPE_CHECKING:
    from handheld.hal.profiles import Button

Colour = tuple[int, int, int]

_CASE, _CAP, _LIT, _PRESSED = (38, 42, 46), (74, 80, 86), (255, 204, 48), (150, 156, 162)
_DARK, _LIGHT, _FAINT, _CLARET = (16, 24, 20), (230, 230, 230), (160, 166, 172), (150, 30, 44)
_NAMES = ("Take Up", "Take Down", "Pass", "Drop", "DropKnock", "Left", "Right", "Menu")
_FONT_SIZE = 13  # At a zoom of 1.
# pygame's font has no triangles. Each is given by the way that it points.
_ARROWS = {"▲": (0, -1), "▼": (0, 1), "◀": (-1, 0), "▶": (1, 0)}


def icon() -> pygame.Surface:
    surface = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(surface, "white", (9, 1, 46, 62), border_radius=7)
    pygame.draw.polygon(surface, _CLARET, [(32, 12), (47, 32), (32, 52), (17, 32)])
    return surface


class Casing:
    """It draws only what has changed, since a large window is slow to fill."""

    def __init__(self, device: VirtualHandheld, keys: Keys) -> None:
        self._device = device
        self._keys = keys
        self._fonts: dict[int, pygame.font.Font] = {}
        self._layout: Layout | None = None
        self._drawn: dict[str, object] = {}

    def forget(self) -> None:
        self._layout = None

    def draw(self, surface: pygame.Surface, layout: Layout, held: "set[Button]") -> bool:
        """Whether anything has changed."""
        if layout is not self._layout:
            self._layout = layout
            self._drawn = {}
            self._draw_case(surface, layout)
        before = self._drawn.copy()
        panel = self._device.panel
        if self._is_new("glass", (panel, panel.pixels_sent, panel.showing, panel.backlight)):
            self._draw_glass(surface, layout)
        for button, rect in layout.caps.items():
            name, is_lit = self._label(button)
            colour = _PRESSED if button in held else _LIT if is_lit else _CAP
            if self._is_new(button, (name, colour)):
                pygame.draw.rect(surface, colour, rect, border_radius=5 * layout.zoom)
                inks = (_LIGHT, _FAINT) if colour == _CAP else (_DARK, _CLARET)
                lines = (name, self._keys.caption(button))
                self._write(surface, rect, list(zip(lines, inks, strict=True)), layout.zoom)
        return self._drawn != before

    def _is_new(self, part: str, look: object) -> bool:
        is_new = self._drawn.get(part) != look
        self._drawn[part] = look
        return is_new

    def _label(self, button: "Button") -> tuple[str, bool]:
        device, number = self._device, BUTTONS.index(button)
        if device.has_corners and button in ("left", "right"):
            arrow = device.scheme.arrows[button == "right" :][:1]
            return arrow, bool(arrow)
        action = device.scheme.labelled()[number] if button in BUTTONS[:5] else None
        if action and action.label:
            return fingers.shown(device, action.label), action.is_legal
        return "" if device.has_corners else _NAMES[number], False

    def _draw_case(self, surface: pygame.Surface, layout: Layout) -> None:
        surface.fill(_CASE)
        bezel = layout.glass.inflate(6 * layout.zoom, 6 * layout.zoom)
        pygame.draw.rect(surface, "black", bezel, border_radius=4 * layout.zoom)
        if layout.legend:
            lines = [(line, _FAINT) for line in self._keys.legend()]
            self._write(surface, layout.legend, lines, layout.zoom)

    def _draw_glass(self, surface: pygame.Surface, layout: Layout) -> None:
        panel = self._device.panel
        image = pictures.image(panel)
        if panel.backlight < 1:
            # The eye sees half the light as far more than half as bright.
            image = image.point([round(level * panel.backlight**0.3) for level in range(256)] * 3)
        picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB").convert(surface)
        surface.blit(pygame.transform.scale(picture, layout.glass.size), layout.glass)
        if not panel.awake:
            self._write(surface, layout.glass, [("Asleep: press any button", _FAINT)], layout.zoom)

    def _write(
        self, surface: pygame.Surface, room: pygame.Rect, lines: list[tuple[str, Colour]], zoom: int
    ) -> None:
        """One line above another, in the middle of the room."""
        pitch = (_FONT_SIZE - 2) * zoom
        y = room.centery - pitch * (len(lines) - 1) // 2
        for text, ink in lines:
            words = self._lettering(text, ink, _FONT_SIZE * zoom, room.w - 2 * zoom)
            surface.blit(words, words.get_rect(center=(room.centerx, y)))
            y += pitch

    def _lettering(self, text: str, ink: Colour, size: int, width: int) -> pygame.Surface:
        if text in _ARROWS:
            return _arrow(_ARROWS[text], ink, size // 4)
        if size not in self._fonts:
            self._fonts[size] = pygame.font.Font(None, size)
        words = self._fonts[size].render(text, True, ink)
        return words if words.get_width() <= width else self._lettering(text, ink, size - 1, width)


def _arrow(way: tuple[int, int], ink: Colour, reach: int) -> pygame.Surface:
    surface = pygame.Surface((2 * reach + 1, 2 * reach + 1), pygame.SRCALPHA)
    x, y = way
    corners = [(x, y), (y - x, x - y), (-y - x, -x - y)]
    pygame.draw.polygon(surface, ink, [(reach + a * reach, reach + b * reach) for a, b in corners])
    return surface
