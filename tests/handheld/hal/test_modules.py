"""The display modules that people buy: each plays when described, and shows a fault when not."""

import pytest

from pocketgin import boards, profiles
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.panel import Panel, PanelFault
from tests.handheld.support import open_from_menu

MODULES = [
    "cs = false",
    "reset = false",
    "backlight = false",
    "spi_mode = 3",
    "invert = false",
    'backlight_on = "low"',
    "madctl = 0x78",
    "madctl = 0xB0",
    'panel = "ili9341"',
    'panel = "ili9341"\nmadctl = 0xE8\ninvert = true\ncs = false\nreset = false\nbacklight = false',
    "sck = 18\nmosi = 19\nleft = 14\nright = 15",
]


@pytest.fixture
def described(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text)
        return str(tmp_path / "mine.toml")

    return write


def pictures(device):
    """At the Welcome page, at the table, asleep on batteries, and woken."""
    seen = [device.panel.picture()]
    fingers.press_label(device, "Start 100")
    device.run(2000)
    seen.append(device.panel.picture())
    device.wires.battery_mv = 3900
    device.run(125_000)
    assert device.wires.in_lightsleep
    seen.append(device.panel.picture())
    device.tap("left")
    return [*seen, device.panel.picture()]


@pytest.mark.pixels
@pytest.mark.parametrize("text", MODULES)
def test_a_described_module_shows_the_same_pictures(switch_on, described, text):
    assert pictures(switch_on(described(text))) == pictures(switch_on())


@pytest.mark.pixels
@pytest.mark.parametrize("text", [text for text in MODULES[:-1] if text != "backlight = false"])
def test_a_module_that_is_not_described_does_not(switch_on, text):
    device = VirtualHandheld()
    device.module = boards.whole(profiles.parse(text.encode()))
    try:
        with device:
            assert device.panel.picture() != switch_on().panel.picture()
    except PanelFault as fault:
        assert any(
            cause in str(fault) for cause in ("mode 3", "too soon after power", "unknown command")
        )


def test_a_module_that_needs_no_pin_leaves_it_alone(switch_on, described):
    device = switch_on(described("cs = false\nreset = false\nbacklight = false"))
    assert not {9, 12, 13} & device.wires.roles.keys()
    open_from_menu(device, "Options")
    fingers.pick(device, "Look and sound")
    assert not any("Brightness" in item for item in fingers.rows(device))


def test_a_backlight_that_is_on_when_low_dims_as_any_other(switch_on, described):
    device, usual = switch_on(described('backlight_on = "low"')), switch_on()
    for each in (device, usual):
        each.run(33_000)
    assert (
        device.panel.backlight == pytest.approx(usual.panel.backlight) == pytest.approx(0.25, 0.01)
    )


def test_with_no_reset_pin_the_panel_takes_no_command_for_300_ms_after_power():
    now_us = 299_000
    panel = Panel(boards.BOARDS["pocket-b"], lambda: now_us)
    now_us += 299_000
    with pytest.raises(PanelFault, match="too soon"):
        panel.write(False, b"\x01")
    now_us += 1000
    panel.write(False, b"\x01")
