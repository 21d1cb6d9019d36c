"""Try again, the guided hand, and reviewing from the score sheet."""

import pytest

from gincore import coach
from gincore.history import PASS
from gincore.record import unpack
from pocketgin.analysis.stats import gain
from pocketgin.link.client import Client
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from pocketgin.simulator.handheld import BUTTONS
from tests.handheld.support import (
    PRINTS,
    SIZES,
    answer,
    assert_legible,
    go,
    know_every_term,
    open_from_menu,
    set_options,
    settle,
)
from tests.support import cards, chip_with, finish_hand, header, journalled, lit, records, said


@pytest.fixture
def mistaken(switch_on):
    """At the answer to the first hand's first mistake, while the fourth hand is in play."""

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
        go(know_every_term(device), "Open")
        answer(device, is_right=False)
        return device

    return make


@SIZES
@PRINTS
def test_try_again_plays_on_from_before_the_mistake_and_stores_nothing(
    mistaken, board, size_of_print
):
    device = mistaken(board, print=size_of_print)
    before, hand = bytes(device.chip.memory), set(fingers.cards_shown(device))
    real, told = device.game.record.pack(), Client(Cable(device)).hello()
    device.press("take_down")
    for _ in range(2):
        assert device.scene.kind == "table" and set(fingers.cards_shown(device)) == hand
        open_from_menu(device, "Hint")
        if device.scene.name == "note":
            device.press("left")
        finish_hand(device, lambda: assert_legible(device))
        assert "practice" in header(device)[1] and lit(device) == ["Next"]
        go(device, "Next")
        assert [row.split("\t")[0] for row in fingers.rows(device)] == ["First time", "This time"]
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
    go(device, "Next")
    first, second = (row.split("\t")[1] for row in fingers.rows(device))
    assert first == second and said(device)[0] == "The same result"


def test_try_again_says_how_much_better_or_worse_it_came_out(mistaken):
    device, original = mistaken(), unpack(records(3, "novice")[0])
    go(device, "Try again")
    while device.scene.kind == "table":
        fingers.play_step(device, "master")
    change = gain(device.loop.context.game.record) - gain(original)
    go(device, "Next")
    assert (
        change and said(device)[0] == f"{abs(change)} points {'better' if change > 0 else 'worse'}"
    )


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
def test_the_lesson_is_finished_by_doing_what_it_says_and_the_coach_agrees(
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
    titles, told, pages = [], [], []
    go(device, "Learn", "Next: your first hand")
    lesson = device.loop.context.game
    while device.scene.name != "learn":
        settle(device)
        pages += said(device)
        if device.scene.kind != "table":
            titles.append(header(device)[0] if device.scene.name == "lesson" else said(device)[0])
            fingers.press_label(device, "Next")
            continue
        told.append(said(device)[-1])
        (label,) = lit(device)
        assert label in told[-1]
        if "Go left" in told[-1]:
            fingers.select(device, fingers.cards_shown(device).index(cards("TD")[0]))
        elif "Take" in label:
            device.press("left")
        assert coach.grade(lesson.record.view(lesson.hand), lesson.next_move())[0] == 0
        fingers.press_label(device, label)
    assert titles == [
        "Melds",
        "Deadwood",
        "A turn",
        "Outs",
        "Knock",
        "You knock and win 8",
        "Lay-offs",
        "Undercut",
        "Gin",
        "The match",
    ]
    assert len(told) == 7 and "Pass" in told[0] and not journalled(device.chip)
    assert "An ace counts 1" in " ".join(pages) and "An out is" in " ".join(pages)
    assert fingers.rows(device)[0] == "Next: chapter 1"
    device.switch_on()
    assert device.scene.next_step == "chapter 1"


def test_the_lesson_takes_no_other_move(switch_on):
    device = switch_on()
    go(device, "Learn", "Next:", "Next", "Next", "Next")
    lesson = device.loop.context.game
    for button in BUTTONS[:2] + BUTTONS[3:5]:
        device.press(button)
        assert not lesson.record.moves and said(device)[0].startswith("Not that")
    go(device, "Pass", "Take Up")
    device.press("left")
    device.press("drop")
    assert lesson.record.moves[0] == PASS and len(lesson.record.moves) == 4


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
    table = device.panel.picture()
    go(device, "menu", "Home", "menu", "Learn", "Course", "Your first hand", "Stop", "Back", "Back")
    go(device, "Resume", *["Ready"] * (players == "2"))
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
    open_from_menu(device, "How to play")
    for label in ("Done", "Back"):
        fingers.press_label(device, label)
    assert device.scene.name == "cover"
