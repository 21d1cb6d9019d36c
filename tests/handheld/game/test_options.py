"""Every option is reached by buttons, survives a power cut, and changes play."""

import pytest

from gincore.rules import HOUSE_RULES, Rules
from pocketgin.simulator import fingers
from tests.handheld.support import (
    PERSON,
    ROBOT,
    assert_legible,
    choose,
    find_option,
    open_from_menu,
    set_options,
)
from tests.support import cards, finish_hand, lit, said


@pytest.fixture
def set_up(switch_on, stack, monkeypatch):
    """At the opening offer of a rigged deal, which the robot has passed."""

    def make(options, robot=ROBOT, person=PERSON, upcard="JS", start="Start 100", board="pocket"):
        deck = stack(robot, person, upcard, "JC JD 7H")
        monkeypatch.setattr("gincore.record.shuffle", lambda seed: deck)
        device = switch_on(board)
        for title, value in options.items():
            choose(device, title, value)
        fingers.press_label(device, start)
        device.press("left")
        return device

    return make


def knock(device):
    device.press("take_up")
    device.press("drop_knock")
    return said(device)[0 if device.scene.kind == "showdown" else -1]


@pytest.mark.parametrize("board", ["pocket", "picosystem"])
def test_every_value_of_every_rule_reaches_the_next_match_and_not_this_one(switch_on, board):
    device = switch_on(board)
    fingers.press_label(device, "Start 100")
    rows = device.loader.load("handheld.screens.settings.option_rows")
    titles = {row[0]: row[1] for group in rows.GROUPS for row in rows.rows_of(group)}
    for option, values in HOUSE_RULES:
        title = titles[option]
        for value in reversed(values.replace("-", " ").split()):
            before = str(device.game.record.match.rules)
            device.switch_on()
            choose(device, title, value)
            assert str(device.game.record.match.rules) == before
            for label in ("Start 100", "Give up"):
                fingers.press_label(device, label)
            assert str(device.game.record.match.rules) == str(Rules(f"{option}={value}"))


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ({}, "You knock and win 7"),
        ({"Knock": "4"}, "Deadwood 5: you need 4 or less"),
        ({"Knock": "0"}, "Deadwood 5: you need gin"),
        ({"Lay-offs": "off"}, "You knock and win 22"),
    ],
)
def test_rules_change_the_showdown(set_up, options, result):
    assert knock(set_up(options)) == result


def test_aces_high_and_oklahoma_change_the_table(set_up):
    device = set_up({"Aces": "both", "Knock": "upcard"})
    assert "Deadwood 29" in said(device) and device.scene.limit == 10


@pytest.mark.parametrize(
    ("options", "result"),
    [({}, "A draw"), ({"Preset": "standard"}, "Robot's undercut wins 25")],
)
def test_the_preset_changes_a_tie(set_up, options, result):
    hands = ("2C 3C 4C 9C 9D 9H 6D 7D 8D 5S", "QC QD QH 8S 9S TS AC 2D 2H KH")
    assert knock(set_up(options, *hands)) == result


@pytest.mark.parametrize(("rule", "dealt"), [("winner", "you dealt"), ("loser", "the robot dealt")])
def test_who_deals_next(set_up, rule, dealt):
    device = set_up({"Next dealer": rule})
    knock(device)
    fingers.press_label(device, "Next")
    assert said(device)[0] == "Hand 2: " + dealt


@pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
@pytest.mark.parametrize(
    ("bonuses", "stake", "owed"),
    [("off", "12", 7 * 12), ("on", "12", (7 + 25 + 200) * 12), ("off", "0.25", 1.75)],
)
def test_any_target_ends_the_match_and_the_stake_is_settled(set_up, board, bonuses, stake, owed):
    device = set_up(
        {"Target": "7", "Stake": stake, "Match bonuses": bonuses}, start="Start 7", board=board
    )
    knock(device)
    fingers.press_label(device, "Next")
    assert f"Robot owes {owed}, at {stake} a point" in said(device)
    assert_legible(device)


@pytest.mark.parametrize(
    ("level", "number"), [("novice", 3), ("beginner", 0), ("regular", 4), ("master", 2)]
)
def test_the_level_chosen_is_the_one_that_plays(switch_on, level, number, monkeypatch):
    device = switch_on()
    choose(device, "Robot", level)
    asked = []
    monkeypatch.setattr("gincore.robots.move", lambda name, view: asked.append(name) or 0x80)
    fingers.press_label(device, "Start 100")
    device.run(700)
    assert asked == [level] and device.game.record.robot[0] == number


@pytest.mark.pixels
def test_sort_deck_brightness_and_pace(set_up):
    plain = set_up({})
    assert plain.scene.hand[-1][0] == cards("AC 2D 2H KH")
    person = "5C 5D 5H 8S 9S TS AH 2D 2H KC"
    assert set_up({"Sort by": "suit"}, person=person).scene.hand[-1][0] == cards("KC 2D AH 2H")
    blue = bytes.fromhex("21dc")
    assert (
        blue in plain.panel.picture() and blue not in set_up({"Deck colours": "2"}).panel.picture()
    )
    assert set_up({"Brightness": "50"}).panel.backlight == pytest.approx(0.25, abs=0.01)
    waits = []
    for pace in ("instant", "quick", "normal", "slow"):
        device = set_up({"Pace": pace})
        device.press("pass")
        began = device.now_us
        while not lit(device):
            device.run(10)
        waits.append((device.now_us - began) // 1000)
    assert waits[0] == 0 and waits == sorted(set(waits)) and waits[-1] < 2500


def test_sounds_are_short_and_near_4_khz_and_the_mute_is_kept(switch_on):
    tones = []
    for sound in ("on", "off"):
        device = switch_on()
        choose(device, "Sound", sound)
        fingers.press_label(device, "Start 100")
        device.run(700)
        device.press("drop")
        finish_hand(device)
        device.run(1000)
        assert not device.wires.sounding
        assert all(2300 < hertz < 5300 for hertz in device.wires.tones)
        tones.append(len(set(device.wires.tones)))
    assert tones[0] > 2 and tones[1] == 0


def test_custom_rules_can_be_had_back_after_trying_a_preset(switch_on):
    device = switch_on()
    set_options(device, scoring="hollywood", biggin="31")
    custom = device.game.options.rules().code
    open_from_menu(device, "Options")
    find_option(device, "Preset")
    for button, is_custom in (("right", False), ("left", True)):
        device.press(button)
        assert (device.game.options.rules().code == custom) == is_custom
