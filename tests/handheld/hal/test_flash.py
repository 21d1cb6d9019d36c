"""Flash that does not mount is never erased without a word, and blank flash just starts."""

import pytest

from pocketgin.littlefs_layout import BLOCK, SIZE
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.handheld.support import LAYOUTS, assert_legible
from tests.support import chip_with, journalled, records


def overwritten(blocks, byte):
    chip = chip_with(records(3))
    for block in blocks:
        chip.memory[block * BLOCK : (block + 1) * BLOCK] = bytes([byte]) * BLOCK
    return chip


def folder_lost():
    """littlefs mounts this, by going back to the empty top folder that it was formatted with."""
    chip = chip_with(records(3))
    chip.memory[chip.memory.index(b"data")] ^= 1
    return chip


UNREADABLE = {
    "its first blocks are zeros": lambda: overwritten((0, 1), 0),
    "its first blocks are blank": lambda: overwritten((0, 1), 0xFF),
    "its top folder is lost": folder_lost,
    "another program's data is at its end": lambda: Chip(
        bytearray(b"\xff" * (SIZE - BLOCK) + bytes(BLOCK))
    ),
}


def test_blank_flash_just_starts(switch_on):
    assert switch_on(chip=Chip()).scene.name == "welcome"


@pytest.mark.parametrize("how", UNREADABLE)
def test_the_screen_tells_and_no_tap_or_wait_changes_the_flash(switch_on, rng, how):
    chip = UNREADABLE[how]()
    before = bytes(chip.memory)
    device = switch_on(chip=chip)
    for button in rng.choices(("take_up", "drop", "drop_knock", "menu"), k=20):
        device.tap(button)
    device.hold("drop")
    device.run(2500)
    device.hold("drop", False)
    device.run(130_000)
    device.tap("drop")
    assert device.scene.name == "unreadable" and device.panel.showing and chip.memory == before


@pytest.mark.parametrize("board", LAYOUTS)
def test_holding_erase_starts_afresh(switch_on, board):
    device = switch_on(board, chip=folder_lost())
    assert_legible(device)
    erase = "take_down" if device.has_corners else "drop"
    device.hold(erase)
    device.run(3300)
    device.hold(erase, False)
    device.run(100)
    assert device.scene.name == "welcome" and journalled(device.chip) == []
    fingers.press_label(device, "Start 100")
    device.switch_on()
    assert "Resume" in fingers.labelled(device)
