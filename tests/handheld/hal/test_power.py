"""Sleep and the battery."""

import pytest

from pocketgin.link.client import Client
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from pocketgin.simulator.handheld import BUTTONS, VirtualHandheld
from pocketgin.simulator.wires import FULL_HZ
from tests.handheld.support import assert_legible, choose, set_options
from tests.support import chip_with, records, said

FRESH_MV, FLAT_MV = 4200, 2650
ASLEEP_MS = 125_000


@pytest.fixture
def on_batteries():
    devices = []

    def make(board="pocket", millivolts=FRESH_MV, chip=None):
        devices.append(device := VirtualHandheld(board, 1, chip))
        device.wires.battery_mv = millivolts
        device.switch_on()
        return device

    yield make
    for device in devices:
        device.switch_off()


@pytest.mark.pixels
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
    assert device.scene.battery == -1 and not any("Sound" in item for item in fingers.rows(device))


@pytest.mark.parametrize("board", ["pocket", "picosystem"])
@pytest.mark.parametrize("button", BUTTONS)
def test_on_batteries_the_chip_sleeps_and_any_button_wakes_it_and_plays_nothing(
    on_batteries, board, button
):
    device = on_batteries(board)
    set_options(device, level="beginner")
    fingers.press_label(device, "Start 100")
    device.run(2000)
    table, light, moves = device.panel.picture(), device.panel.backlight, device.game.record.moves
    device.run(ASLEEP_MS)
    assert device.wires.in_lightsleep and not device.panel.awake
    device.hold(button)
    device.run(30)
    assert (device.panel.picture(), device.panel.backlight) == (table, light)
    device.run(1000)
    assert (device.panel.picture(), device.game.record.moves) == (table, moves)
    device.hold(button, False)
    device.run(50)
    device.press("menu")
    assert device.scene.name == "menu"


def test_a_button_that_is_stuck_down_in_a_pocket_does_not_keep_it_awake(on_batteries):
    device = on_batteries()
    device.hold("left")
    device.run(ASLEEP_MS)
    assert device.wires.in_lightsleep


def test_usb_wakes_it_and_then_it_never_sleeps_or_slows(on_batteries):
    """The stand-ins would raise PowerFault at either."""
    device = on_batteries(chip=chip_with(records(3)))
    device.run(ASLEEP_MS)
    device.wires.battery_mv = 0
    device.run(20)
    assert device.panel.backlight == 1 and device.scene.battery == -1
    device.run(ASLEEP_MS)
    client = Client(Cable(device))
    assert not device.panel.awake and not device.wires.in_lightsleep
    assert client.hand(client.hello().journal, 2) == records(3)[1]


def test_a_board_that_cannot_sense_usb_never_sleeps_its_chip(on_batteries):
    device = on_batteries("pico-lcd-1.3")
    device.run(ASLEEP_MS)
    assert not device.panel.awake and not device.wires.in_lightsleep


def test_on_batteries_it_waits_at_a_slow_clock_and_is_dimmer_unless_told(on_batteries):
    device = on_batteries()
    device.run(500)
    assert device.wires.system_hz < FULL_HZ / 6
    assert device.panel.backlight == pytest.approx(0.2, abs=0.01)
    choose(device, "Brightness", "100")
    assert device.panel.backlight == 1


@pytest.mark.parametrize(("had_usb", "stuck"), [(False, "pass"), (True, "left"), (True, "menu")])
def test_after_usb_it_restarts_once_in_its_sleep_to_stop_that_clock(on_batteries, had_usb, stuck):
    device = on_batteries(millivolts=0 if had_usb else FRESH_MV)
    set_options(device, level="beginner")
    fingers.press_label(device, "Start 100")
    device.wires.battery_mv = FRESH_MV
    device.run(2100)
    table, apps = device.panel.picture(), {device.loop}
    device.run(ASLEEP_MS)
    device.hold(stuck)
    for _ in range(100):
        device.run(60_000)
        apps.add(device.loop)
    assert len(apps) == 1 + had_usb and device.wires.in_lightsleep
    device.tap("drop")
    assert device.panel.picture() == table


@pytest.mark.parametrize("at_power_on", [False, True])
@pytest.mark.parametrize("cure", [0, FRESH_MV], ids=["USB", "new cells"])
def test_flat_batteries_say_so_stop_all_writing_and_sleep(on_batteries, at_power_on, cure):
    device = on_batteries()
    set_options(device, level="beginner", print="large")
    fingers.press_label(device, "Start 100")
    device.run(2000)
    moves, writes = device.game.record.moves, []
    device.wires.battery_mv = FLAT_MV
    device.chip.on_change = lambda *write: writes.append(write)
    if at_power_on:
        device.switch_on()
    else:
        device.run(4100)
    for device.wires.battery_mv, button in ((FLAT_MV, "take_up"), (FLAT_MV + 200, "pass")):
        device.tap(button)
        assert said(device)[0] == "Batteries flat" and device.panel.showing
        assert_legible(device)
        device.run(6000)
        assert device.wires.in_lightsleep and not writes
    device.wires.battery_mv = cure
    if cure:
        device.tap("take_up")
    device.run(300)
    assert device.panel.showing and device.scene.name != "flat"
    assert device.game.record.moves == moves


def test_cells_that_went_flat_in_its_sleep_are_noticed_as_it_wakes(on_batteries):
    device = on_batteries()
    device.run(ASLEEP_MS)
    device.wires.battery_mv = FLAT_MV
    device.tap("take_up")
    assert said(device)[0] == "Batteries flat"


def test_one_low_reading_is_only_a_dip(on_batteries):
    device = on_batteries()
    for device.wires.battery_mv in (FLAT_MV, FRESH_MV) * 3:
        device.run(2000)
        assert device.scene.name == "welcome"


def test_after_a_week_asleep_its_timers_still_run(on_batteries):
    device = on_batteries()
    set_options(device, level="beginner")
    fingers.press_label(device, "Start 100")
    device.press("menu")
    for millivolts in (FRESH_MV, FLAT_MV):
        device.wires.battery_mv = millivolts
        device.run(ASLEEP_MS)
        device.now_us += 7 * 86_400_000_000
        device.wires.battery_mv = 0
        device.run(100)
        if device.scene.name == "menu":
            fingers.press_label(device, "Back")
        device.run(ASLEEP_MS)
        assert device.scene.name == "offer" and not device.panel.awake


def test_flat_batteries_stop_a_board_that_cannot_sense_usb_without_lightsleep(
    on_batteries, tmp_path
):
    (tmp_path / "board.toml").write_text("usb_power = false", encoding="utf-8")
    device = on_batteries(str(tmp_path / "board.toml"), FLAT_MV)
    device.run(3000)
    assert said(device)[0] == "Batteries flat" and device.panel.showing
    device.run(3000)
    assert not device.panel.showing and not device.wires.in_lightsleep


@pytest.fixture
def pico_w(monkeypatch):
    """Its pin for USB power stays low, as on many clones too."""
    monkeypatch.setattr("pocketgin.simulator.wires.Wires.senses_usb", False)


def stays_at_full_speed(device):
    """The stand-ins would raise a PowerFault if it slowed or slept."""
    device.run(130_000)
    return device.wires.system_hz == 125_000_000 and Client(Cable(device)).hello()


@pytest.mark.parametrize("board", ["pocket", "pocket-b"])
def test_with_no_pin_that_senses_usb_it_stays_awake_for_a_computer(pico_w, switch_on, board):
    assert stays_at_full_speed(switch_on(board))


@pytest.mark.parametrize("wait_ms", [3000, 130_000])
def test_and_on_batteries_it_rests_until_a_computer_comes(pico_w, wait_ms):
    device = VirtualHandheld()
    device.wires.battery_mv = 3900
    with device:
        device.run(wait_ms)
        assert device.wires.in_lightsleep or device.wires.system_hz == 18_000_000
        device.wires.battery_mv = 0
        device.run(1)
        device.run(20)
        assert device.wires.system_hz == 125_000_000 and stays_at_full_speed(device)


def test_a_pin_that_stops_sensing_usb_is_not_believed(switch_on):
    device = switch_on()
    device.wires.senses_usb = False
    assert stays_at_full_speed(device)


def test_a_gauge_that_is_not_wired_cannot_stop_the_game_on_a_computer(pico_w, switch_on):
    device = switch_on()
    device.loop.context.battery._adc.read_u16 = lambda: 2000 * 0xFFFF // 9900
    device.run(10_000)
    assert device.scene.name == "welcome" and device.scene.battery == -1


def test_on_worn_cells_the_backlight_is_never_bright_even_once_they_have_rested(switch_on):
    device = switch_on("pocket-b")
    device.game.options.change({"brightness": "100"})
    device.wires.battery_mv = 2050
    device.switch_on()
    assert device.panel.backlight == pytest.approx(0.09, 0.01)
    device.wires.battery_mv = 2400
    device.run(5000)
    assert device.panel.backlight == pytest.approx(0.09, 0.01)
    device.wires.battery_mv = 0
    device.run(100)
    assert device.panel.backlight == 1
