"""Whether a match is rated is settled before its deal and shown, and nothing escapes a loss."""

import pytest

from gincore.record import unpack
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.handheld.support import (
    LAYOUTS,
    PRINTS,
    assert_legible,
    choose,
    open_from_menu,
    set_options,
    take_a_hint,
    torn,
)
from tests.pocketgin.history.support import counts, log
from tests.support import chip_with, finish_hand, header, records, said
from workshop.bench import tricks


def start(device, label="Start 100"):
    fingers.press_label(device, label)
    device.run(3000)
    return device


def give_up(device, label="Start 100"):
    """Returns what it said that would cost."""
    if device.scene.name != "welcome":
        open_from_menu(device, "Home")
    fingers.press_label(device, label)
    warning = said(device)[-1]
    assert_legible(device)
    start(device, "Give up")
    return warning


def rating(device):
    device.run(1000)
    return device.game.figures.rating.points


@PRINTS
@pytest.mark.parametrize("board", LAYOUTS)
@pytest.mark.parametrize(
    ("options", "label", "before", "terms"),
    [
        ({}, "Start 100", "New to gin", "Rated match"),
        ({"coach": "on"}, "Start 100", "Not rated: Coach on", "Not rated: Coach on"),
        ({"target": "99"}, "Start 99", "Start 99 is not rated", "Not rated: target under 100"),
        ({"layoffs": "off"}, "Start 200", "Not rated: house rules", "Not rated: house rules"),
    ],
)
def test_it_is_shown_before_the_deal_as_it_is_dealt_and_in_the_menu(
    switch_on, board, size_of_print, options, label, before, terms
):
    device = switch_on(board)
    set_options(device, print=size_of_print, **options)
    assert said(device) == [before] * bool(options)
    assert_legible(device)
    fingers.press_label(device, label)
    assert terms in said(device)
    assert_legible(device)
    device.run(3000)
    fingers.open_menu(device)
    assert terms.startswith(header(device)[2]) and "ated" in header(device)[2]
    assert_legible(device)


@PRINTS
@pytest.mark.parametrize("board", LAYOUTS)
def test_the_menu_opens_away_from_hint_which_asks_first(switch_on, board, size_of_print):
    device = switch_on(board)
    set_options(device, print=size_of_print)
    fingers.open_menu(start(device))
    assert fingers.rows(device)[device.scene.cursor] == "Cards seen"
    fingers.pick(device, "Hint")
    assert "as a loss" in said(device)[1]
    assert_legible(device)
    fingers.press_label(device, "Back")
    assert device.scene.kind == "table" and not device.game.record.hints
    assert not device.game.is_conceded()


@PRINTS
@pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
def test_a_hint_loses_a_match_that_is_then_won_and_later_hints_are_free(
    switch_on, run, db, board, size_of_print
):
    device = start(switch_on(board, seed=2, level="novice"))
    take_a_hint(device)
    open_from_menu(device, "Hint")
    assert said(device)[0].startswith("Hint: ")
    set_options(device, print=size_of_print)
    while device.scene.name != "match-over":
        finish_hand(device)
        log(device, db)
        assert rating(device) == 950 and counts(run, "stats", db, "rating") == (950,)
        fingers.press_label(device, "Next")
    assert device.game.score().winner == 0 and said(device)[-1] == "Rating 950 ▼50"
    assert "hint" in said(device)[0] and "loss" in said(device)[0]
    assert_legible(device)
    fingers.press_label(device, "Home")
    assert device.scene.record == "Won 0 of 1"
    assert not start(device).game.is_conceded() and device.game.hint_would_concede()


def test_coach_is_for_the_next_match_whose_hints_are_free(switch_on):
    device = start(switch_on())
    choose(device, "Coach", "on")
    assert said(device)[-1] == "Next match not rated: Coach on"
    assert_legible(device)
    assert start(device, "Resume").game.hint_would_concede()
    assert give_up(device).endswith("as a loss.") and rating(device) == 968
    set_options(device, coach="off")
    open_from_menu(device, "Hint")
    assert said(device)[0].startswith("Hint: ") and header(device)[1] == "to 100, coached"
    assert give_up(device).endswith("not rated.") and rating(device) == 968
    assert header(device)[1] == "to 100, rated"


@pytest.mark.parametrize("way_out", ["Start 100", "See Opp's"])
def test_no_power_cut_escapes_the_loss_once_the_hint_could_be_seen(switch_on, rng, way_out):
    device, cuts = start(switch_on()), []
    take_a_hint(device)
    device.chip.on_change = lambda *change: cuts.append((bytes(device.chip.memory), *change))
    assert "made it a loss" in give_up(device, way_out)
    images = [image for cut in cuts for image in torn(*cut, rng)]
    assert len(images) > 10
    for image in images:
        after = switch_on(chip=Chip(bytearray(image)))
        if after.game.record.serial == 1 and after.game.unfinished():
            assert after.game.is_conceded()
            give_up(after)
        assert rating(after) == 968
        after.switch_off()


def test_a_match_that_an_earlier_release_left_unrated_is_not_shown_as_rated(switch_on):
    first, second = map(unpack, records(2))
    first.hints = [1]
    device = switch_on(chip=chip_with([first.pack(), second.pack()]))
    start(device, "Resume")
    start(device, "Next")
    assert header(device)[1] == "to 100, unrated" and not device.game.hint_would_concede()


@pytest.mark.parametrize(
    "name", [name for name, trick in tricks.TRICKS.items() if trick.when_behind]
)
def test_no_trick_in_mid_match_gains_on_honest_play_of_the_same_deals(name, size):
    def ratings(trick):
        return list(tricks.Cheat("beginner", "beginner", 1).ratings(trick, size(4, 60)))

    honest, tried = ratings(tricks.Trick()), ratings(tricks.TRICKS[name])
    assert min(honest) < 1000 and all(
        one <= other for one, other in zip(tried, honest, strict=True)
    )
