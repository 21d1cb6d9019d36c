"""A double tap or a held button never knocks, gives up, or leaves a screen unseen."""

import pytest

from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BUTTONS
from tests.handheld.support import (
    PERSON,
    ROBOT,
    choose,
    know_every_term,
    open_from_menu,
    set_options,
)
from tests.support import lit

GAPS = pytest.mark.parametrize("gap_ms", [0, 200, 420])


def double_tap(device, label, gap_ms, taps=2):
    button = fingers.button_for(device, fingers.labelled(device)[label].name)
    device.press(button)
    for _ in range(taps - 1):
        device.run(gap_ms)
        device.tap(button)


@pytest.fixture
def may_knock(rigged):
    device = rigged(ROBOT, PERSON, "JS")
    device.run(700)
    device.press("take_up")
    return device


@GAPS
@pytest.mark.parametrize("shows_motion", [False, True])
def test_tapping_dropknock_on_and_on_never_skips_the_showdown(may_knock, gap_ms, shows_motion):
    may_knock.shows_motion = shows_motion
    double_tap(may_knock, "DropKnock", gap_ms, taps=12)
    may_knock.run(4000)
    assert may_knock.scene.name == "showdown" and may_knock.game.record.serial == 1


@pytest.mark.parametrize("button", BUTTONS)
def test_no_press_within_300_ms_leaves_a_new_screen_and_a_later_one_does(may_knock, button):
    may_knock.press("drop_knock")
    may_knock.run(210)
    may_knock.tap(button)
    assert may_knock.scene.name == "showdown"
    may_knock.run(500)
    may_knock.tap("take_up")
    assert may_knock.scene.name == "welcome"


def test_a_press_that_hurries_the_showdown_does_not_leave_it_and_nor_does_the_next(may_knock):
    may_knock.shows_motion = True
    may_knock.press("drop_knock")
    may_knock.run(600)
    assert may_knock.scene.name == "turning"
    may_knock.tap("drop_knock")
    may_knock.tap("take_up")
    assert may_knock.scene.name == "showdown" and not may_knock.renderer.moving


@GAPS
def test_a_double_tap_on_resume_or_on_a_hint_does_not_knock(may_knock, gap_ms):
    device = know_every_term(may_knock)
    device.press("menu")
    fingers.select(device, fingers.rows(device).index("Hint"))
    double_tap(device, "Select", gap_ms)
    assert device.scene.name == "hint-question" and not device.game.is_conceded()
    moves = device.game.record.moves
    double_tap(device, "Hint", gap_ms)
    assert device.game.record.moves == moves
    assert device.scene.name == "drop" and "DropKnock" in lit(device)
    open_from_menu(device, "Home")
    double_tap(device, "Resume", gap_ms)
    assert device.scene.name == "drop"


@GAPS
def test_a_double_tap_on_see_opps_does_not_give_up(may_knock, gap_ms):
    open_from_menu(may_knock, "Home")
    double_tap(may_knock, "See Opp's", gap_ms)
    assert may_knock.scene.name == "abandon" and may_knock.game.in_play()


@pytest.mark.parametrize("button", BUTTONS[:7])
def test_a_button_that_is_held_into_the_showdown_does_nothing_there(may_knock, button):
    set_options(may_knock, pace="instant")
    may_knock.hold("drop_knock")
    may_knock.run(10)
    may_knock.hold(button)
    may_knock.run(5000)
    assert may_knock.scene.name == "showdown"


@GAPS
def test_one_double_tap_cannot_pass_the_cover(switch_on, gap_ms):
    device = switch_on()
    choose(device, "Players", "2")
    fingers.press_label(device, "Start 100")
    while device.scene.kind != "showdown":
        fingers.play_step(device, "beginner")
    double_tap(device, "Next", gap_ms)
    assert device.scene.name == "cover"
    device.switch_on()
    double_tap(device, "Resume", gap_ms)
    assert device.scene.name == "cover"


def test_a_double_tap_on_drop_does_not_hurry_the_robot(may_knock):
    double_tap(may_knock, "Drop", 100)
    assert may_knock.scene.is_busy and len(may_knock.game.record.moves) == 3


@pytest.mark.pixels
@GAPS
def test_a_double_tap_that_wakes_it_does_not_knock(may_knock, gap_ms):
    may_knock.run(125_000)
    double_tap(may_knock, "DropKnock", gap_ms)
    assert may_knock.panel.showing and may_knock.scene.name == "drop"


def test_a_held_button_whose_contact_breaks_for_a_moment_does_not_give_up(may_knock):
    open_from_menu(may_knock, "Home")
    may_knock.wait_out_double_tap("drop")
    for is_down, ms in ((True, 900), (False, 25), (True, 200)):
        may_knock.hold("drop", is_down)
        may_knock.run(ms)
    assert may_knock.scene.name == "abandon"


def test_a_press_during_the_count_or_the_celebration_only_hurries_it(may_knock):
    device = may_knock
    device.game.record.match.target = 5
    device.shows_motion = True
    device.press("drop_knock")
    while device.scene.is_busy:
        device.run(20)
    for name in ("showdown", "match-over"):
        device.press("drop_knock")
        assert device.scene.name == name and not device.renderer.moving
        device.press("drop_knock")


def test_a_press_made_while_it_restarts_after_a_crash_does_not_knock(may_knock):
    device = may_knock
    device.strict = False
    device.loop.controls.action = None
    device.press("left")
    assert device.scene.name == "crash"
    for _ in range(3):
        device.tap("drop_knock")
    assert device.scene.name == "drop"


def test_the_cursor_moves_at_once_on_a_new_screen(may_knock):
    may_knock.press("menu")
    for _ in range(2):
        may_knock.tap("drop")
    assert may_knock.scene.cursor == 2


@GAPS
def test_a_double_tap_on_next_in_see_opps_does_not_play_the_turn_that_follows(rigged, gap_ms):
    device = rigged(ROBOT, PERSON, "JS", start="See Opp's")
    device.run(700)
    device.press("take_up")
    device.run(gap_ms)
    device.tap("take_up")
    assert device.scene.name == "offer"
