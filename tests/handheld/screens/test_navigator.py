"""A screen's flow, and coming back to a screen that was covered."""

from pocketgin.simulator import fingers
from tests.handheld.support import open_from_menu


def test_a_covered_screens_flow_waits_until_it_shows_again(switch_on):
    device, steps = switch_on(), []

    def flow(name):
        yield 500
        steps.append(name)

    navigator = device.loop.navigator
    navigator.screen.run(flow("welcome"))
    device.press("menu")
    device.run(1000)
    assert steps == []
    navigator.screen.run(flow("menu"))
    fingers.press_label(device, "Back")
    device.run(1000)
    assert steps == ["welcome"]


def test_the_scene_says_when_the_firmware_will_go_on_by_itself(switch_on):
    device = switch_on()
    assert not device.scene.is_busy
    fingers.press_label(device, "Start 100")
    assert device.scene.is_busy
    device.run(3000)
    assert not device.scene.is_busy


def test_the_table_follows_options_that_were_changed_over_it_and_keeps_its_cursor(switch_on):
    device = switch_on()
    fingers.press_label(device, "Start 100")
    while device.scene.name != "drop":
        fingers.play_step(device)
    device.press("left")

    def cards():
        return [card for group, _ in device.scene.hand for card in group]

    before, chosen = cards(), cards()[device.scene.cursor]
    open_from_menu(device, "Options")
    fingers.pick(device, "Sort by")
    fingers.press_label(device, "Back")
    fingers.press_label(device, "Back")
    assert cards() != before and cards()[device.scene.cursor] == chosen
