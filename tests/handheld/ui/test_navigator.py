"""Each screen's own timer, and coming back to a screen that was covered."""

from pocketgin.simulator import fingers
from tests.handheld.support import open_from_menu
from tests.support import finish_hand, said


def test_a_covered_screens_timer_waits_for_it_and_never_wakes_another(switch_on):
    device = switch_on()
    navigator, woken = device.app.navigator, []
    welcome = navigator.screen
    welcome.wake = lambda: woken.append("welcome")
    welcome.wake_in(500)
    device.press("menu")
    navigator.screen.wake = lambda: woken.append("menu")
    device.run(1000)
    assert woken == []
    navigator.screen.wake_in(500)
    fingers.press_label(device, "Back")
    device.run(1000)
    assert woken == ["welcome"] and navigator.screen is welcome


def test_the_scene_says_when_the_firmware_will_go_on_by_itself(switch_on):
    device = switch_on()
    assert not device.scene.busy
    fingers.press_label(device, "Start 100")
    assert device.scene.busy
    finish_hand(device)
    fingers.press_label(device, "Review")
    assert device.scene.busy and said(device)[0].startswith("Grading")
    fingers.press_label(device, "Show")
    assert not device.scene.busy
    fingers.press_label(device, "Done")
    device.run(3000)
    assert not device.scene.busy and not said(device)[0].startswith("Grading")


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
