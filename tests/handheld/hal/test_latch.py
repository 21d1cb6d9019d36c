"""A board that switches itself off."""

import pytest

from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from tests.handheld.support import set_options
from tests.support import said

FRESH_MV, FLAT_MV = 2900, 1900
ASLEEP_MS = 125_000


def press_power(device, ms):
    device.hold_power()
    device.run(ms)
    device.hold_power(False)
    device.run(1000)


@pytest.fixture
def playing():
    """On cells, at the person's turn."""
    device = VirtualHandheld("pocket-b", 1)
    device.wires.battery_mv = FRESH_MV
    press_power(device, 1500)
    set_options(device, level="beginner")
    fingers.press_label(device, "Start 100")
    device.run(2000)
    yield device
    device.switch_off()


@pytest.mark.parametrize("held_ms", [600, 3000])
def test_a_held_button_switches_it_off_and_the_next_press_resumes_the_match(playing, held_ms):
    table = playing.panel.picture()
    press_power(playing, held_ms)
    assert not playing.running and not playing.panel.showing
    press_power(playing, held_ms)
    assert playing.running and playing.panel.picture() == table


def test_brushing_the_button_does_nothing(playing):
    for _ in range(5):
        press_power(playing, 300)
    assert playing.running and playing.panel.showing


def test_asleep_looks_like_off_so_the_button_wakes_it(playing):
    table = playing.panel.picture()
    playing.run(ASLEEP_MS)
    assert playing.wires.in_lightsleep
    press_power(playing, 2000)
    assert playing.running and playing.panel.showing and playing.panel.picture() == table


@pytest.mark.parametrize("had_usb", [False, True])
def test_it_switches_off_after_half_an_hour_asleep(playing, had_usb):
    table = playing.panel.picture()
    for playing.wires.battery_mv in (0 if had_usb else FRESH_MV, FRESH_MV):
        playing.run(100)
    playing.run(ASLEEP_MS + 29 * 60_000)
    assert playing.running
    playing.run(2 * 60_000)
    assert not playing.running
    press_power(playing, 1000)
    assert playing.panel.picture() == table


def test_it_stays_on_while_the_match_cannot_be_saved(playing):
    playing.game.store.failing = True
    playing.run(ASLEEP_MS + 40 * 60_000)
    assert playing.running


def test_flat_cells_switch_it_off_with_no_write_and_new_ones_resume(playing):
    table, writes = playing.panel.picture(), []
    playing.wires.battery_mv = FLAT_MV
    playing.chip.on_change = lambda *write: writes.append(write)
    playing.run(4100)
    for _ in range(2):
        assert said(playing)[0] == "Batteries flat" and playing.panel.showing
        playing.run(7000)
        assert not playing.running and not writes
        press_power(playing, 1000)
    playing.run(7000)
    playing.wires.battery_mv = FRESH_MV
    press_power(playing, 1000)
    assert playing.panel.picture() == table


def test_on_usb_the_button_only_puts_the_display_to_sleep(playing):
    playing.wires.battery_mv = 0
    playing.run(100)
    for is_lit in (False, True, False):
        press_power(playing, 800)
        assert playing.running and playing.panel.showing == is_lit
    playing.run(40 * 60_000)
    playing.wires.battery_mv = FRESH_MV
    playing.run(100)
    assert playing.running and playing.panel.showing


def test_it_keeps_its_power_through_the_restart_after_a_crash(playing, monkeypatch):
    """The stand-ins would raise PowerFault at a hard reset."""
    playing.strict = False
    with monkeypatch.context() as broken:
        broken.setattr(playing.loop.controls, "action", lambda *_: 1 / 0)
        playing.tap("left")
    assert playing.scene.name == "crash"
    playing.run(7000)
    assert playing.running and playing.scene.kind == "table"


@pytest.mark.parametrize("on_usb", [False, True])
def test_the_repl_is_never_left_to_drain_the_cells(on_usb):
    device = VirtualHandheld("pocket-b", 1)
    device.wires.battery_mv = 0 if on_usb else FRESH_MV
    device.hold("left")
    with device:
        assert device.scene.name == ("repl" if on_usb else "welcome")
        device.wires.battery_mv = FRESH_MV
        assert device.wires.is_cut_off == on_usb
