"""The self-test."""

import pytest

from pocketgin.simulator.handheld import BOARDS, BUTTONS, VirtualHandheld
from tests.handheld.support import (
    assert_legible,
)
from tests.support import said


def pixel(device, x, y):
    at = 2 * (y * device.panel.size[0] + x)
    return device.panel.picture()[at : at + 2].hex()


@pytest.mark.parametrize("board", BOARDS)
def test_menu_held_at_power_on_tests_colours_edges_and_buttons(board):
    device = VirtualHandheld(board)
    device.hold("menu")
    with device:
        right = device.panel.size[0] - 1
        assert "Held down: Menu" in said(device)
        assert {pixel(device, x, y) for x in (0, right) for y in (0, 239)} == {"ffff"}
        bars = [pixel(device, 12 + i * ((right - 19) // 5), 12) for i in range(5)]
        assert bars == ["f800", "07e0", "001f", "ffff", "0000"]
        device.hold("menu", False)
        device.run(300)
        for button in BUTTONS:
            device.press(button)
            assert said(device)[0].lower().replace(" ", "") == (
                f"{button.replace('_', '')}:gp{device.board[button]}"
            )
            assert_legible(device)
        device.run(300)
        assert "All eight buttons work" in said(device)
        for button in BUTTONS[:7]:
            device.hold(button)
        device.run(300)
        assert_legible(device)
        device.press("menu")
        device.press("menu")
        assert device.scene.name == "welcome"
