"""The self-test."""

import pytest

from pocketgin import boards, profiles
from pocketgin.simulator.handheld import BOARDS, BUTTONS, VirtualHandheld
from tests.handheld.support import (
    assert_legible,
    open_from_menu,
)
from tests.support import said


def pixel(device, x, y):
    at = 2 * (y * device.panel.size[0] + x)
    return device.panel.picture()[at : at + 2].hex()


@pytest.mark.parametrize("board", [name for name in BOARDS if BOARDS[name]["menu"] is not None])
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


def test_with_four_buttons_both_top_ones_start_it_and_leave_it():
    device = VirtualHandheld("display-pack-2.8")
    device.hold("menu")
    with device:
        assert {"Held down: Top left, Top right"} < set(said(device))
        device.hold("menu", False)
        device.run(300)
        names = []
        for button in ("left", "right", "take_up", "take_down"):
            device.press(button)
            names.append(said(device)[0])
            assert_legible(device)
        assert names == [
            "Top left: GP12",
            "Top right: GP14",
            "Lower left: GP13",
            "Lower right: GP15",
        ]
        device.run(300)
        assert "All four buttons work" in said(device)
        device.press("menu")
        assert device.scene.name == "welcome"


def looks_right(device):
    """The same picture as a module of the kind that the firmware now drives would show."""
    seen, fitted = device.panel.picture(), device.panel._board
    device.panel._board = device.loop.context.board
    right = device.panel.picture()
    device.panel._board = fitted
    return seen == right and pixel(device, 12, 12) == "f800"


@pytest.mark.parametrize(
    ("like", "fitted", "presses"),
    [
        ("pocket", "madctl = 0xB8\ninvert = false", "left take_up take_down"),
        ("pico-lcd-2", "madctl = 0x30", "right left"),
        ("pico-lcd-1.3", "madctl = 0xD0\ny_offset = 80", "left"),
        ("pico-lcd-1.3", "madctl = 0xB8\nx_offset = 80", "left left take_down"),
        ("picosystem", "madctl = 0x44", "right"),
    ],
)
def test_an_unknown_panel_is_set_right_and_its_lines_make_a_profile(
    like, fitted, presses, tmp_path
):
    module = boards.whole(profiles.parse(f'like = "{like}"\n{fitted}'.encode()))
    device = VirtualHandheld(like)
    device.module = module
    with device:
        open_from_menu(device, "Self-test")
        device.press("take_down")
        device.press("take_down")
        for button in presses.split():
            assert not looks_right(device)
            device.press(button)
        assert looks_right(device)
        assert_legible(device)
        lines = [line for line in said(device) if " = " in line]
        device.press("menu")
        assert device.scene.name == "self-test" and looks_right(device)
    (tmp_path / "mine.toml").write_text("\n".join([f'like = "{like}"', *lines]))
    mended = VirtualHandheld(str(tmp_path / "mine.toml"))
    mended.module = module
    with mended, VirtualHandheld(like) as usual:
        assert mended.panel.picture() == usual.panel.picture()
