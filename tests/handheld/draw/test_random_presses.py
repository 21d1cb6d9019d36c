"""Whatever is pressed, nothing crashes, no text is clipped, and no stale pixel stays."""

from collections import Counter

import pytest

from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BUTTONS
from tests.handheld.support import (
    CROSSED,
    LAYOUTS,
    assert_legible,
    go,
    inside,
    profile,
    repainted,
    set_options,
    tiles_of,
)


class Watcher:
    """Checks that each tile that changes is painted again. It sets pixels only while `paints`."""

    def __init__(self, device):
        self.paints = True
        self._painter = painter = device.renderer.painter
        self._move, self._paint_region = painter.move, painter.paint_region
        self._tiles = self._showing(painter.sprites)
        painter.move, painter.paint_region = self.move, self.paint_region

    def _showing(self, sprites):
        return tiles_of([*self._painter.layers, sprites])

    def move(self, sprites):
        self._regions = []
        self._move(sprites)
        before, self._tiles = self._tiles, self._showing(sprites)
        for tile in before + self._tiles:
            is_unchanged = tile in before and tile in self._tiles
            assert is_unchanged or any(inside(tile, region) for region in self._regions), tile[:6]

    def paint_region(self, left, top, right, bottom):
        self._regions.append((left, top, right - left, bottom - top))
        if self.paints:
            self._paint_region(left, top, right, bottom)


@pytest.mark.pixels
@pytest.mark.parametrize("board", [*LAYOUTS, "picosystem", *CROSSED])
def test_random_presses(switch_on, board, rng, size, tmp_path):
    """Pixels are slow, so they are compared only for the first few presses on each screen."""
    presses = size(750, 33_334) // (2 if board in CROSSED else 1)
    device = switch_on(profile(board, tmp_path), seed=rng.randrange(1000))
    met = Counter([device.scene.name])
    is_large = board in ("picosystem", "picopad", "square with corners")
    set_options(device, print="large" if is_large else "normal")
    watcher = Watcher(device)
    fingers.press_label(device, "Start 100")
    for number in range(presses):
        met[device.scene.name] += 1
        had_painted, watcher.paints = watcher.paints, met[device.scene.name] <= size(4, presses)
        if watcher.paints and not had_painted:
            repainted(device)
        device.shows_motion = number % 100 < 15
        if device.scene.name in ("offer", "take", "drop") and rng.random() < 0.4:
            fingers.play_step(device, "beginner")
        # It takes several presses of Menu running to leave, which chance seldom gives.
        while device.scene.kind == "test-card" and number % 20 == 0:
            device.press("menu")
        press = device.tap if rng.random() < 0.2 else device.press
        press(rng.choices(BUTTONS, (3, 4, 2, 4, 4, 2, 2, 0.7))[0])
        device.run(rng.choice((0, 0, 0, 700)))
        assert_legible(device)
        if watcher.paints:
            assert device.panel.picture() == repainted(device)
    assert set(met) >= {"welcome", "menu", "offer", "take", "drop", "robot", "showdown"}
    assert not device.files.opened


@pytest.mark.grades
@pytest.mark.parametrize("board", ["pocket", "picosystem", "pico-lcd-2"])
def test_random_presses_in_learn(switch_on, board, rng, size):
    """Now and then the power is cut, and it goes in by another row."""
    device, met = switch_on(board, seed=rng.randrange(1000)), set()
    set_options(device, print="large" if board == "picosystem" else "normal")
    for visit in range(size(6, 300)):
        device.switch_on()
        go(device, "menu", "Learn")
        fingers.select(device, (3 + visit) % 6)
        fingers.press_label(device, "Select")
        for number in range(50):
            device.shows_motion = number < 10
            press = device.tap if rng.random() < 0.2 else device.press
            press(rng.choices(BUTTONS, (1.5, 4, 2, 4, 4, 2, 2, 0.7))[0])
            device.run(rng.choice((0, 0, 700)))
            assert_legible(device)
            met.add(device.scene.name)
    assert len(met) > 8 and met & {"coach", "verdict"}
