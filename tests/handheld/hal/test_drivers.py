"""The display driver and the buttons, at the pins; and the model that judges them."""

import re
from types import SimpleNamespace

import pytest

from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BOARDS, BUTTONS, VirtualHandheld
from pocketgin.simulator.panel import Panel, PanelFault
from tests.handheld.support import repainted
from tests.support import ROOT

NIGHT = bytes.fromhex("0923")  # The header's colour, high byte first.


@pytest.mark.pixels
@pytest.mark.parametrize("board", BOARDS)
def test_each_board_lights_up_at_its_clock_with_every_pixel_painted(switch_on, board):
    device = switch_on(board)
    assert device.wires.spi_hz == BOARDS[board]["spi_hz"]
    # Once, and then the rating and the record.
    assert 1 <= device.panel.pixels_sent / (device.panel.size[0] * 240) < 1.25
    assert device.panel.picture() == repainted(device)
    assert device.panel.picture()[:2] == NIGHT
    pins = {device.board[button] for button in (*BUTTONS, "power_button")} - {None}
    assert {pin for pin, role in device.wires.roles.items() if role == "pulled up"} == pins
    assert all(device.wires.driven[pin] for pin in device.board["keep_high"])


@pytest.mark.pixels
def test_both_square_boards_show_the_same_table(switch_on):
    corners = []
    for board in ("pico-lcd-1.3", "picosystem"):
        device = switch_on(board)
        fingers.press_label(device, "Start 100")
        corners.append(device.panel.picture()[: 2 * 240 * 80])
    assert corners[0] == corners[1]


def test_the_pin_tables_in_the_hardware_guide_are_the_firmwares():
    text = (ROOT / "hardware/README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|[^|]*\| `(\w+)` \|(.*GP.*)\|$", text, re.M)
    assert {key for key, _ in rows} >= {*BUTTONS, "sck", "mosi", "cs", "dc", "reset", "backlight"}
    for key, cells in rows:
        pins = [re.match(r" GP(\d+)", cell) for cell in cells.split("|")]
        wanted = [board[key] for board in BOARDS.values()]
        assert [pin and int(pin[1]) for pin in pins] == wanted, (
            f"`{key}` needs a column for each of {list(BOARDS)}"
        )


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ([(0, b"\x11")], "too soon"),
        ([(130, b"\x11"), (1, b"\x29")], "too soon"),
        ([(130, b"\xc1\x10")], "unknown command"),
        ([(130, b"\x01"), (10, b"\x11")], "120 ms"),
        ([(130, b"\x2a\x00\x00\x01\x3f")], "outside"),
        ([(130, b"\x2c\x00\x00")], "16 bits"),
        ([(130, b"\x2a\x00"), (0, b"\x2c")], "too few"),
    ],
)
def test_the_panel_model_refuses_a_careless_driver(script, complaint):
    now = [-20]
    panel = Panel(BOARDS["pocket"], lambda: now[0])
    panel.reset_pin(False)
    now[0] = 0
    panel.reset_pin(True)
    with pytest.raises(PanelFault, match=complaint):
        for wait_ms, data in script:
            now[0] += 1000 * wait_ms
            panel.write(False, data[:1])
            if data[1:]:
                panel.write(True, data[1:])


@pytest.mark.parametrize(("offset", "whole"), [(0, False), (80, True)])
def test_a_square_panel_turned_over_needs_its_offset(offset, whole):
    device = VirtualHandheld("pico-lcd-1.3")
    with device:
        upright = device.panel.picture()
        device.renderer.display.board["x_offset"] = offset
        device.renderer.display._send(0x36, b"\xa0")
        turned = memoryview(repainted(device)).cast("H")[::-1].tobytes()
    assert (turned == upright) == whole


@pytest.fixture
def presses(switch_on):
    device = switch_on()
    seen = []
    device.loop.controls.action = lambda press, _: seen.append(BUTTONS[press % len(BUTTONS)])
    device.run(400)
    return device, seen


def test_a_bouncing_button_is_one_press(presses):
    device, seen = presses
    for down, ms in [
        (1, 1),
        (0, 1),
        (1, 2),
        (0, 1),
        (1, 90),
        (0, 3),
        (1, 5),
        (0, 4),
        (1, 1),
        (0, 99),
    ]:
        device.hold("drop", down)
        device.run(ms)
    assert seen == ["drop"]


def test_a_glitch_is_no_press(presses):
    device, seen = presses
    for _ in range(20):
        device.hold("drop")
        device.run(1)
        device.hold("drop", False)
        device.run(52)
    assert seen == []


@pytest.mark.parametrize(("button", "count"), [("left", 6), ("right", 6), ("drop", 1), ("menu", 1)])
def test_only_left_and_right_repeat(presses, button, count):
    device, seen = presses
    device.hold(button)
    device.run(1000)
    assert seen == [button] * count


def test_a_tap_that_begins_just_before_some_work_and_ends_with_it_is_not_lost(presses):
    device, seen = presses
    device.hold("pass")
    device.run(1)
    device.now_us += 80_000
    device.hold("pass", False)
    device.run(50)
    assert seen == ["pass"]


def test_a_tap_while_the_chip_is_busy_is_not_lost(presses):
    device, seen = presses
    device.hold("pass")
    device.now_us += 80_000
    device.hold("pass", False)
    device.run(100)
    assert seen == ["pass"]


def test_taps_while_the_chip_is_busy_keep_their_order(presses):
    device, seen = presses
    for button in ("right", "drop"):
        device.hold(button)
        device.now_us += 50_000
        device.hold(button, False)
    device.run(100)
    assert seen == ["right", "drop"]


def test_a_release_in_the_middle_of_a_scan_does_not_make_a_second_press(switch_on):
    device = switch_on()
    device.press("menu")
    device.run(1000)
    device.hold("drop")
    device.run(30)
    buttons = device.loop.context.buttons
    (button,) = (each for each in buttons._all if each.down)
    pin = button.pin

    def value_after_a_release():
        device.hold("drop", False)
        return pin.value()

    button.pin = SimpleNamespace(value=value_after_a_release)
    buttons.scan()
    button.pin = pin
    device.now_us += 15_000  # A collection of garbage comes before the next scan.
    device.run(100)
    assert device.scene.cursor == 1
