"""Try again, the guided hand, and reviewing from the score sheet."""

import pytest

from gincore.history import UP
from gincore.record import unpack
from pocketgin.link.client import Client
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from pocketgin.simulator.handheld import BUTTONS
from tests.handheld.support import PRINTS, SIZES, assert_legible, open_from_menu, set_options
from tests.support import cards, chip_with, finish_hand, header, lit, records, said


def settle(device):
    while device.scene.is_busy:
        device.run(100)
    assert_legible(device)


@pytest.fixture
def mistaken(switch_on):
    """At the first mistake of the first hand, from the score sheet, while the fourth is in play."""

    def make(board="pocket", **options):
        device = switch_on(board, chip=chip_with(records(3, "novice")))
        set_options(device, **options)
        for label in ("Resume", "Next"):
            fingers.press_label(device, label)
        device.run(5000)
        open_from_menu(device, "Score sheet")
        fingers.pick(device, "1:")
        settle(device)
        assert header(device)[2] == "Hand 1"
        fingers.select(device, 1)
        fingers.press_label(device, "Show")
        return device

    return make


@SIZES
@PRINTS
def test_try_again_plays_on_from_before_the_mistake_and_stores_nothing(
    mistaken, board, size_of_print
):
    device = mistaken(board, print=size_of_print)
    for _ in range(3):
        assert_legible(device)
        device.press("right")
    before, hand = bytes(device.chip.memory), fingers.cards_shown(device)
    real, told = device.game.record.pack(), Client(Cable(device)).hello()
    device.press("take_down")
    for _ in range(2):
        assert device.scene.kind == "table" and fingers.cards_shown(device) == hand
        open_from_menu(device, "Hint")
        if device.scene.name == "note":
            device.press("left")
        finish_hand(device, lambda: assert_legible(device))
        assert header(device)[1] == "practice" and lit(device) == ["Done", "Try again"]
        assert Client(Cable(device)).hello() == told
        fingers.press_label(device, "Try again")
    open_from_menu(device, "Stop practising")
    assert (bytes(device.chip.memory), device.game.record.pack()) == (before, real)
    names = []
    for _ in range(4):
        names.append(device.scene.name)
        if "Back" in fingers.labelled(device):
            fingers.press_label(device, "Back")
    assert names[:3] == ["review", "score-sheet", "menu"] and device.scene.kind == "table"
    assert device.loop.context.game is device.game


def test_the_same_moves_again_end_as_the_hand_did(mistaken):
    device, original = mistaken(), unpack(records(3, "novice")[0])
    fingers.press_label(device, "Try again")
    finish = device.loop.context.game
    while device.scene.kind == "table":
        fingers.play_step(device, "novice")
    assert finish.record.moves == original.moves and finish.hand.points == original.points


def test_a_power_cut_in_practice_comes_back_to_the_real_match(mistaken):
    device = mistaken()
    real = device.game.record.pack()
    fingers.press_label(device, "Try again")
    fingers.play_step(device)
    device.switch_on()
    fingers.press_label(device, "Resume")
    assert device.loop.context.game.record.pack() == real


@SIZES
@PRINTS
def test_the_lesson_is_finished_by_doing_what_it_says_and_stores_nothing(
    switch_on, board, size_of_print
):
    device = switch_on(board)
    set_options(
        device,
        print=size_of_print,
        knock="0",
        players="2",
        sort="suit" if board == "pocket" else "rank",
    )
    before, titles, told = bytes(device.chip.memory), [], []
    fingers.press_label(device, "Learn")
    while device.scene.name != "welcome":
        settle(device)
        if device.scene.kind != "table":
            titles.append(header(device)[0] if device.scene.name == "lesson" else said(device)[0])
            fingers.press_label(device, "Next")
            continue
        told.append(said(device)[-1])
        (label,) = lit(device)
        assert label in told[-1]
        if "Go left" in told[-1]:
            fingers.select(device, fingers.cards_shown(device).index(cards("QC")[0]))
        elif "Take" in label:
            device.press("left")
        fingers.press_label(device, label)
    assert titles == [
        "Melds",
        "Deadwood",
        "Taking",
        "Knock",
        "You knock and win 12",
        "Lay-offs",
        "Undercut",
        "Gin",
    ]
    assert len(told) == 6 and bytes(device.chip.memory) == before
    assert "Learn" in fingers.labelled(device) and "Start 100" in fingers.labelled(device)


def test_the_lesson_takes_no_other_move(switch_on):
    device = switch_on()
    for label in ("Learn", "Next", "Next", "Next"):
        fingers.press_label(device, label)
    settle(device)
    lesson = device.loop.context.game
    for button in BUTTONS[1:5]:
        device.press(button)
        assert not lesson.record.moves and said(device)[0].startswith("Not that")
    device.press("take_up")
    device.press("left")
    device.press("drop")
    assert lesson.record.moves == bytes((UP,))


@pytest.mark.pixels
@pytest.mark.parametrize("players", ["1", "2"])
def test_the_lesson_can_be_taken_in_mid_hand_and_stopped(switch_on, players):
    device = switch_on()
    set_options(device, players=players)
    fingers.press_label(device, "Start 100")
    while device.scene.name != "drop":
        settle(device)
        device.press(
            {"cover": "drop_knock", "offer": "take_up"}.get(device.scene.name, "take_down")
        )
    device.press("left")
    table = device.panel.picture()
    open_from_menu(device, "Learn by playing")
    for label in ("Stop", "Back"):
        fingers.press_label(device, label)
    assert device.panel.picture() == table


def test_how_to_play_shows_cards_and_the_rules_in_force(switch_on):
    device = switch_on()
    set_options(device, gin="20", biggin="31", spades="double", scoring="hollywood", layoffs="off")
    open_from_menu(device, "How to play")
    pages = {}
    while header(device)[0] not in pages:
        assert fingers.cards_shown(device)
        pages[header(device)[0]] = " ".join(said(device))
        device.press("right")
    assert "plus 20" in pages["Gin"] and "31" in pages["Big Gin"]
    assert {"Spades", "Hollywood"} <= pages.keys() and "Lay-offs" not in pages


def test_a_page_opened_while_a_drop_slides_comes_back_to_the_cover(switch_on):
    device = switch_on()
    set_options(device, players="2")
    for label in ("Start 100", "Ready", "Take Up"):
        fingers.press_label(device, label)
    device.shows_motion = True
    device.press("drop")
    open_from_menu(device, "Figures")
    for label in ("Done", "Back"):
        fingers.press_label(device, label)
    assert device.scene.name == "cover"
