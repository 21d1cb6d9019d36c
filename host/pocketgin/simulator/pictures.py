"""The panel's pixels as a pygame surface, or a PNG."""

import os
from array import array
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from pocketgin.simulator.panel import Panel


def surface(panel: Panel) -> pygame.Surface:
    pixels = array("H", panel.picture())
    pixels.byteswap()
    packed = pygame.Surface(panel.size, 0, 16, (0xF800, 0x7E0, 0x1F, 0))
    packed.get_buffer().write(pixels.tobytes())
    picture = pygame.Surface(panel.size, 0, 24)
    picture.blit(packed, (0, 0))
    return picture


def save(panel: Panel, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(surface(panel), file, "png")
