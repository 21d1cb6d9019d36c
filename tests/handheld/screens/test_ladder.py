"""Choosing an opponent, the rating, and the end of a match."""

import json
from dataclasses import replace

import pytest

from gincore import robots
from gincore.record import unpack
from pocketgin.history import database
from pocketgin.simulator import fingers
from tests.gincore.test_rating import match
from tests.handheld.support import (
    PRINTS,
    SIZES,
    assert_legible,
    choose,
    read,
    set_options,
    take_a_hint,
    write,
)
from tests.pocketgin.history.support import counts, log
from tests.pocketgin.history.test_history import entry
from tests.support import chip_with, finish_hand, header, records, said


def level(device):
    return device.scene.opponent.lower()


@SIZES
@PRINTS
def test_left_and_right_climb_the_ladder_and_the_choice_is_kept(switch_on, board, size_of_print):
    device = switch_on(board)
    set_options(device, print=size_of_print)
    met = [level(device)]
    for button in ("left", "left", *["right"] * 5, "left"):
        device.press(button)
        assert_legible(device)
        met.append(level(device))
    assert met == ["beginner", "novice", *robots.LADDER, "master", "club"]
    device.switch_on()
    fingers.press_label(device, "Start 100")
    assert device.game.level() == "club"


def test_a_device_that_played_with_no_level_set_keeps_master(switch_on):
    assert level(switch_on(chip=chip_with(records(1, "master")))) == "master"


@pytest.mark.parametrize("players", ["1", "2"])
def test_a_new_device_is_still_at_beginner_after_it_has_played(switch_on, players):
    device = switch_on()
    choose(device, "Players", players)
    fingers.press_label(device, "Start 100")
    device.switch_on()
    assert device.game.options.get("level") == "beginner"


def test_left_or_right_brings_the_robot_back_from_two_players(switch_on):
    device = switch_on()
    choose(device, "Players", "2")
    assert level(device) == "2 players"
    device.press("right")
    assert level(device) == "beginner"


@SIZES
@PRINTS
def test_three_wins_show_in_the_record_the_rating_and_a_suggestion(switch_on, board, size_of_print):
    hands = [unpack(data) for data in records(3)]
    won = [record for n in range(3) for record in match(2 * n + 1, "beginner", 0)]
    for record in won:
        record.seed, record.moves = hands[0].seed, hands[0].moves
    device = switch_on(board, chip=chip_with(record.pack() for record in won))
    set_options(device, print=size_of_print)
    device.run(500)
    assert device.scene.record == "Won 3 of 3" and "Rating 1088 ▲27" in header(device)[1]
    assert said(device)[-1] == "3 wins in a row: try Regular"
    assert_legible(device)
    device.press("right")
    assert device.scene.record == "Not played" and not said(device)


@pytest.mark.parametrize("had_figures", [False, True])
def test_the_device_and_the_pc_reach_the_same_rating(switch_on, run, db, rng, had_figures):
    hands = [unpack(data) for data in records(70)]
    for record in hands:
        record.hints = [0] * (record.serial == 20)
    packed = [record.pack() for record in hands]
    device = switch_on(chip=chip_with(packed))
    device.run(90_000)
    if had_figures:
        # As from before there was a rating: every hand is counted, and none is rated.
        frames = device.loader.load("handheld.storage.frames")
        counted = frames.read("/data/figures").partition(b"\x06\x09rating")[0]
        write(device, "/data/figures", frames.frame(counted))
        device.switch_on()
        device.run(20_000)
        assert counted + b"\x06\x09rating" in read(device, "/data/figures")
    with database.opened(db) as stored:
        stored.merge(map(entry, rng.sample(packed, len(packed))))
        stored.merge(replace(entry(data), device="c0b1") for data in packed[:30])
    figures = json.loads(run("stats", "--json", "--db", db).out)
    ended = sum(record.match.number == 1 for record in hands[1:])
    assert (figures["hands"], figures["duplicates"]) == (70, 30)
    assert ended - 1 <= figures["rated_matches"] <= ended
    assert header(device)[1].startswith(f"Rating {figures['rating']} ")
    assert figures["rating_history"][-1] == figures["rating"]


@pytest.mark.parametrize("players", ["1", "2"])
@pytest.mark.grades
def test_a_match_ends_with_the_points_lost_that_the_pc_finds(switch_on, run, db, players):
    device = switch_on()
    set_options(device, target="40", players=players)
    fingers.press_label(device, "Start 40")
    device.run(2000)
    if players == "1":
        take_a_hint(device)
    while device.scene.name != "match-over":
        finish_hand(device)
        fingers.press_label(device, "Next")
    while device.scene.is_busy:
        device.run(100)
    log(device, db)
    lost, played = counts(run, "stats", db, "points_lost_a_hand", "played")
    assert lost > 1
    if players == "1":
        assert said(device)[-2:] == [f"{lost} lost a hand: {played}", "Not rated: target under 100"]
    else:
        assert said(device)[-2] == f"P1: {lost} a hand, {played}" != said(device)[-1]
