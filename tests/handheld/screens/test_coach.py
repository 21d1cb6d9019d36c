"""The coach at the table."""

import pytest

from gincore import coach
from gincore.additions import COACHED
from gincore.history import DOWN, KNOCK, UP
from gincore.losses import Losses
from gincore.record import unpack
from gincore.steps import finish
from handheld.scenes.cards import LIT, WORSE
from pocketgin.analysis import grading
from pocketgin.analysis.steps import replay
from pocketgin.simulator import fingers
from tests.handheld.support import (
    LAYOUTS,
    PERSON,
    PRINTS,
    ROBOT,
    SIZES,
    asked,
    assert_legible,
    go,
    know_every_term,
    set_options,
    settle,
)
from tests.support import cards, journalled, lit, said

NINE, KING, TWO = cards("9S KH 2H")
OTHER_ROBOT = "3H 4H 6H 6C 7C 7D KC KD QD JD"


@pytest.fixture
def coached(rigged):
    """The person has taken J♠. Dropping 9♠ would break their run."""

    def make(board="pocket", robot=ROBOT, takes=True, **options):
        device = rigged(robot, PERSON, "JS", board=board, start="Learn")
        set_options(know_every_term(device), **options)
        go(device, "Play with the coach", *["Take Up"] * takes)
        return device

    return make


@SIZES
@PRINTS
def test_a_costly_move_is_stopped_once_with_its_reason(coached, board, size_of_print):
    device = coached(board, print=size_of_print)
    before = device.game.record.moves
    fingers.play(device, NINE)
    assert_legible(device)
    ((card, title, reason),) = device.scene.moves
    assert (card, lit(device)) == (NINE, ["Rethink", "Play it"]) and "9♠ costs" in title
    assert reason.startswith("9♠ is in a meld") and set(device.scene.lit) == set(
        cards("8S 9S TS JS")
    )
    go(device, "Rethink")
    assert device.game.record.moves == before and device.scene.name == "drop"
    device.switch_on()
    go(device, "Resume")
    fingers.play(device, NINE)
    assert device.game.record.moves[len(before)] == NINE


def test_another_costly_move_is_stopped_too_and_play_it_makes_it(coached):
    device = coached()
    fingers.play(device, NINE)
    go(device, "Rethink")
    fingers.play(device, cards("5C")[0])
    go(device, "Play it")
    assert device.game.record.moves[2] == cards("5C")[0] and device.game.record.stopped(2) == NINE


def test_it_stops_just_the_moves_that_cost_three_points(coached, rng):
    device, stopped = coached(), []
    while device.scene.kind == "table" and len(stopped) < 14:
        costs = asked(device)[1]
        move = rng.choice(sorted(costs, key=costs.get)[:4])
        fingers.play(device, move)
        stopped.append(device.scene.name == "coach")
        assert stopped[-1] == (costs[move] >= 30)
        go(device, *["Play it"] * stopped[-1])
        settle(device)
    assert True in stopped and False in stopped


@pytest.mark.parametrize("board", LAYOUTS)
@pytest.mark.parametrize("gap_ms", [60, 900])
@pytest.mark.parametrize("move", [NINE, KNOCK | TWO, DOWN, UP])
def test_no_double_tap_passes_it_however_slow(coached, board, gap_ms, move, monkeypatch):
    device = coached(board, takes=move not in (DOWN, UP))
    game = device.game
    if move == DOWN:
        game.hand.history.phase = 2  # As after the opening offer.
    game.hand.history.limit = 99
    device.loop.navigator.screen.returned()
    device.loop.redraw()

    def grading(view, move):
        yield
        return 50, next(each for each in view.legal_moves() if each != move), 0

    monkeypatch.setattr(coach, "grading", grading)
    taps, tap = [], device.tap
    device.tap = lambda button: taps.append(button) or tap(button)
    before = game.record.moves
    fingers.play(device, move)
    assert device.scene.name == "coach"
    device.run(gap_ms)
    tap(taps[-1])
    assert game.record.moves == before


def test_nothing_that_it_shows_depends_on_the_hidden_cards(coached):
    shown = []
    for robot in (ROBOT, OTHER_ROBOT):
        device = coached(robot=robot)
        go(device, "menu", "Cards seen")
        looks = device.scene.looks
        go(device, "Back", "menu", "Card values")
        prices = device.scene.prices
        go(device, "Back")
        fingers.play(device, NINE)
        shown.append((looks, prices, device.scene.moves, device.scene.lit))
    assert shown[0] == shown[1]


@SIZES
@PRINTS
def test_card_values_are_on_the_cards_and_count_as_a_hint(coached, board, size_of_print):
    device = coached(board, print=size_of_print)
    costs = finish(coach.costing(device.game.record.view(device.game.hand)))
    go(device, "menu", "Card values")
    prices = dict(zip(fingers.cards_shown(device), device.scene.prices, strict=True))
    assert prices.pop(cards("JS")[0]) == "" and prices.keys() == {m for m in costs if m < KNOCK}
    assert all(abs(float(prices[card]) - costs[card] / 10) <= 0.5 for card in prices)
    assert "nock" in said(device)[-1] and device.game.record.hints == [2]


@SIZES
@PRINTS
def test_cards_seen_marks_what_is_safe_and_what_is_wanted(rigged, board, size_of_print):
    """The robot takes 9♥. The person holds its neighbour, and three of the kings."""
    robot, person = "9C 9D 2C 3C 4C 5D 7D JC QS AH", "KC KD KH 8H TH 2S 3S 6C 6D AD"
    device = rigged(robot, person, "9H", board=board, start="Learn")
    set_options(device, print=size_of_print)
    go(device, "Play with the coach", "menu", "Cards seen")
    marks = {look: set(its) for look, _, its in device.scene.looks}
    assert set(cards("8H TH")) & marks[WORSE] and not marks[WORSE] & marks[LIT]
    assert set(cards("KC KD")) <= marks[LIT] <= set(cards(person))


def test_without_the_coach_nothing_is_stopped_and_the_menu_is_short(rigged):
    device = rigged(ROBOT, PERSON, "JS")
    settle(device)
    go(device, "Take Up", "menu")
    assert len(fingers.rows(device)) == 6 and "Card values" not in fingers.rows(device)
    go(device, "Back")
    fingers.play(device, NINE)
    assert device.game.record.moves[2] == NINE


@pytest.mark.grades
def test_the_first_choice_is_what_is_graded_on_the_device_and_the_desktop(coached):
    device = coached()
    cost = asked(device)[1][NINE]
    fingers.play(device, NINE)
    go(device, "Rethink", "menu", "Hint")
    fingers.play(device, min(asked(device)[1].items(), key=lambda each: each[1])[0])
    while device.scene.kind != "showdown":
        fingers.play_step(device, "master")
    device.run(5000)
    record, losses = unpack(journalled(device.chip)[0]), Losses()
    grade = grading.grade(record)
    losses.add(record, grade.costs())
    assert losses.tenths == device.loop.context.grades.losses[0].tenths == cost
    assert any(s.comment.startswith("The coach stopped drop 9♠") for s in replay(record, grade)[0])
    assert grade.split.own_mistakes == 0  # The mistake was never played.
    assert device.loop.context.student.drills().due() == 1


def test_a_match_with_the_coach_changes_no_option_and_again_keeps_the_coach(switch_on):
    device = switch_on()
    go(device, "Learn", "Play with the coach")
    while device.scene.name != "match-over":
        while device.scene.kind != "showdown":
            fingers.play_step(device, "master")
        go(device, "Next")
    go(device, "Again")
    assert COACHED in device.game.record.additions
    go(device, "menu", "Home", "Start 100", "Give up")
    assert not device.game.why_unrated()


def test_a_term_is_explained_the_first_time_only(rigged):
    device = rigged(ROBOT, PERSON, "JS", start="Learn")
    go(device, "Play with the coach", "Take Up")
    fingers.play(device, NINE)
    assert "A meld is 3 or more" in device.scene.moves[0][2]
    device.switch_on()
    go(device, "Resume")
    fingers.play(device, cards("TS")[0])
    assert "is in a meld" in device.scene.moves[0][2] and "A meld" not in device.scene.moves[0][2]
