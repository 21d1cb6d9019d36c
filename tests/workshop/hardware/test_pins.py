"""The board, the wiring diagram and the docs agree with the firmware. No KiCad is needed."""

import re
import shutil

import pytest

from pocketgin.boards import BOARDS
from workshop.hardware import BOARD, HARDWARE, WIRING, pins

PAGES = ("README.md", "breadboard.md")


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(HARDWARE, tmp_path / "hardware", ignore=shutil.ignore_patterns("made"))


def swap(path, a, b):
    text = path.read_text(encoding="utf-8")
    assert a in text
    path.write_text(b.join(piece.replace(b, a) for piece in text.split(a)), encoding="utf-8")


def test_every_source_has_the_firmwares_pins():
    assert pins.faults(HARDWARE) == []


@pytest.mark.parametrize(
    ("file", "a", "b", "complaint"),
    [
        (BOARD, '(pad "14" ', '(pad "15" ', "CLK is on GP11, not GP10"),
        (BOARD, '(pad "25" ', '(pad "26" ', "Power hold is on GP19, not GP20"),
        (BOARD, '(pad "36" ', '(pad "40" ', "VCC is on VBUS, not 3V3"),
        (BOARD, 'gr_text "VIN"', 'gr_text "BL"', "BL is on 3V3, not GP13"),
        (BOARD, 'gr_text "Pass"', 'gr_text "Drop"', "Pass is on GP7, not GP6"),
        (WIRING, "Pico: [4]", "Pico: [5]", "Take Up is on GP3, not GP2"),
        (WIRING, "Pico: [38]", "Pico: [36]", "Menu's return is on 3V3, not GND"),
        (WIRING, "GP11,", "GP10,", "pin 15 is GP11, not GP10"),
        ("breadboard.toml", "left = 18", "left = 17", "Left is on GP17, not GP18"),
        ("README.md", "`buzzer` | GP22", "`buzzer` | GP21", "Buzzer is on GP21, not GP22"),
        ("breadboard.md", "| CS | GP9", "| CS | GP7", "CS is on GP7, not GP9"),
        ("breadboard.md", "GP6 | 9", "GP6 | 8", "pin 8 is GND, not GP6"),
    ],
)
def test_a_wrong_pin_is_found_and_its_file_named(copy, file, a, b, complaint):
    swap(copy / file, a, b)
    found = pins.faults(copy)
    assert any(complaint in fault for fault in found), found
    assert all(fault.startswith(file) for fault in found)


def test_the_display_pins_must_have_the_same_names_on_both_sides(copy):
    text = (copy / BOARD).read_text(encoding="utf-8")
    text = re.sub(r'gr_text "CS"(\s+\(at [^)]*\)\s+\(layer "B)', r'gr_text "D/C"\1', text)
    (copy / BOARD).write_text(text, encoding="utf-8")
    assert pins.faults(copy) == [
        f"{BOARD}: pin 5 of J1 is named D/C behind, where the display has CS"
    ]


def test_a_pin_moved_in_the_firmware_faults_every_other_source(monkeypatch):
    for name in ("pocket", "pocket-b"):
        monkeypatch.setitem(BOARDS[name], "menu", 21)
    blamed = {fault.partition(":")[0] for fault in pins.faults(HARDWARE)}
    assert blamed == {BOARD, WIRING, "breadboard.toml", *PAGES}
