from contextlib import ExitStack

import pygame
import pytest

from pocketgin.link.listener import Listener
from pocketgin.simulator import desk, fingers
from pocketgin.simulator.window.app import Window

PAUSE_MS = 600  # Too long for a double click.


class Person:
    """Sits at the window, and finds things by where the firmware has painted them."""

    def __init__(self, handheld):
        self.device = handheld.device
        self.window = Window(handheld)
        # Painting every frame is slow, and few tests are about that.
        self.device.shows_motion = False
        self.wait(PAUSE_MS)

    @property
    def scene(self):
        return self.device.scene

    @property
    def moves(self):
        return list(self.device.game.record.moves)

    @property
    def chosen(self):
        return fingers.cards_shown(self.device)[self.scene.cursor]

    def send(self, kind, **details):
        return self.window.handle(pygame.event.Event(kind, details))

    def wait(self, ms):
        for _ in range(0, ms, 40):
            self.window.advance(40)

    def wait_for_turn(self):
        while self.scene.is_busy:
            self.wait(40)
        self.wait(PAUSE_MS)

    def key(self, *keys, then_ms=PAUSE_MS, mod=0):
        """Each is a character, or one of pygame's codes."""
        for key in keys:
            code, text = (ord(key), key) if isinstance(key, str) else (key, "")
            is_open = self.send(pygame.KEYDOWN, key=code, unicode=text, mod=mod)
            self.send(pygame.KEYUP, key=code)
            self.wait(then_ms)
        return is_open

    def click(self, point, times=1, gap_ms=160):
        for left in reversed(range(times)):
            self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=point)
            self.send(pygame.MOUSEBUTTONUP, button=1, pos=point)
            self.wait(gap_ms if left else PAUSE_MS)

    def at(self, x, y):
        layout = self.window.layout
        return layout.glass.x + x * layout.zoom, layout.glass.y + y * layout.zoom

    def tile(self, painter, is_wanted=lambda detail: True):
        tiles = (tile for layer in self.device.renderer.painter.layers for tile in layer)
        found = [t for t in tiles if t.paint.__name__ == painter and is_wanted(t[5])]
        return pygame.Rect(max(found, key=lambda tile: tile.y)[:4])

    def words(self, text):
        """The lowest on the screen, so that a label comes before a hint that names it."""
        return self.at(*self.tile("paint_words", lambda said: text in said.decode()).center)

    def card(self, card):
        return self.at(*self.tile("paint_face", card.__eq__).center)

    def stock(self):
        return self.at(*self.tile("paint_back", (64).__eq__).center)

    def reach(self, name):
        """Plays on until the scene has this name and the hand is under way."""
        if self.scene.name == "welcome":
            fingers.press_label(self.device, "Start 100")
        while self.scene.name != name or len(self.moves) < 3:
            fingers.play_step(self.device)
        self.wait(PAUSE_MS)
        return self

    def reach_a_knock(self):
        self.reach("drop")
        while "Gin!" not in str(self.scene.lines):
            fingers.play_step(self.device)
        self.wait(PAUSE_MS)
        return self


@pytest.fixture
def sit_down(db, monkeypatch):
    """With the usual seed, the person has gin at their third turn."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [(480, 400)])
    with ExitStack() as stack:

        def sit(board="pocket", seed=345):
            setup = desk.Setup(str(board), seed, "club")
            person = Person(stack.enter_context(desk.opened(setup, db, Listener(), keep=False)))
            stack.callback(person.window.close)
            return person

        yield sit


@pytest.fixture(params=["pocket", "picosystem"])
def person(request, sit_down):
    return sit_down(request.param)
