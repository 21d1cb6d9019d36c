"""Sleep and the battery."""

import pytest

from pocketgin.simulator import fingers
from tests.handheld.support import (
    assert_legible,
)


def test_it_dims_then_sleeps_and_the_waking_press_plays_nothing(switch_on):
    device = switch_on()
    lit_up = device.panel.picture()
    device.run(29_000)
    assert device.panel.backlight == 1
    device.run(4000)
    assert 0 < device.panel.backlight < 0.5
    device.run(90_000)
    assert not device.panel.awake and device.panel.backlight == 0
    device.press("take_up")
    device.run(200)
    assert device.panel.picture() == lit_up and device.panel.backlight == 1
    device.press("take_up")
    assert device.scene.kind == "table"


@pytest.mark.parametrize(("board", "low"), [("pocket", 2950), ("picosystem", 3350)])
def test_the_gauge_falls_warns_once_and_hides_on_usb(switch_on, board, low):
    device = switch_on(board)
    seen = []
    for device.wires.battery_mv in (4400, low + 400, low + 80, low, low + 80, low, 0):
        device.run(2100)
        seen.append((device.scene.battery, bool(device.scene.warning)))
        assert_legible(device)
        device.press("left")
    assert [bars for bars, _ in seen] in ([4, 2, 1, 0, 0, 0, -1], [4, 3, 1, 0, 0, 0, -1])
    assert [warned for _, warned in seen] == [False] * 3 + [True] + [False] * 3


def test_a_board_without_the_parts_shows_neither_sound_nor_gauge(switch_on):
    device = switch_on("pico-lcd-1.3")
    device.wires.battery_mv = 2900
    device.run(2100)
    device.press("menu")
    fingers.pick(device, "Options")
    assert device.scene.battery == -1 and not any("Sound" in item for item in device.scene.items)
