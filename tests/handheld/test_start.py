"""Starting up, and what happens after a crash."""

import pytest

from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from tests.handheld.support import (
    assert_legible,
    read,
)
from tests.support import said


def test_left_held_at_power_on_stops_at_the_repl():
    device = VirtualHandheld()
    device.hold("left")
    with device:
        assert (device.running, device.scene.name, device.panel.showing) == (False, "repl", True)


@pytest.fixture(params=["pocket", "picosystem"])
def crashing(switch_on, request, monkeypatch):
    """In a match whose robot raises an error until `mend` is called."""
    device = switch_on(request.param)
    device.strict = False
    fingers.press_label(device, "Start 100")

    def fail(level, view):
        raise ZeroDivisionError("W" * 200 + "\n♥")

    monkeypatch.setattr("gincore.robots.move", fail)
    device.mend = monkeypatch.undo
    device.run(700)
    return device


def test_an_error_is_saved_and_shown_and_the_match_resumes(crashing):
    device = crashing
    assert device.scene.name == "crash" and said(device)[1].startswith("ZeroDivisionError: WW")
    assert_legible(device)
    assert b"robots_move" in read(device, "/data/crash")
    device.mend()
    device.run(7000)
    assert (device.scene.name, device.game.record.serial) == ("offer", 1)
    device.run(31_000)
    device.switch_on()
    assert device.scene.name == "welcome" and b"ZeroDivision" in read(device, "/data/crash")


@pytest.mark.parametrize("label", ["Retry", "Give up"])
def test_a_crash_loop_ends_in_safe_mode_which_has_two_ways_out(crashing, label):
    device = crashing
    device.run(60_000)
    assert device.scene.name == "safe-mode"
    assert_legible(device)
    fingers.press_label(device, label)
    device.run(300)
    assert device.scene.name == "welcome"
    assert ("Resume" in fingers.labelled(device)) == (label == "Retry")
    assert device.game.figures.rating.points == (1000 if label == "Retry" else 968)


def test_a_crash_that_cannot_be_counted_goes_straight_to_safe_mode(crashing):
    crashing.chip.error = 5
    crashing.run(7000)
    assert crashing.scene.name == "safe-mode"
    crashing.usb.send(b"\x03")
    crashing.run(20)
    assert not crashing.running


def test_safe_mode_sleeps_too_and_the_waking_press_does_nothing(crashing):
    crashing.wires.battery_mv = 4000
    crashing.run(150_000)
    assert crashing.wires.in_lightsleep
    crashing.tap("drop")
    assert crashing.scene.name == "safe-mode" and crashing.panel.showing
