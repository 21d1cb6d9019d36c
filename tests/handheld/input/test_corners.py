"""Four buttons. These tests touch only those four, and go by the labels that the screen shows."""

import pytest

from gincore import robots
from gincore.history import DOWN, PASS, UP, card_of, is_knock
from pocketgin.simulator import fingers
from tests.handheld.support import (
    PERSON,
    PRINTS,
    ROBOT,
    assert_legible,
    know_every_term,
    profile,
    set_options,
    tiles_of,
)
from tests.support import journalled, lit, said

BOARD = "pico-lcd-2"
TOP_LEFT, TOP_RIGHT, LOWER_LEFT, LOWER_RIGHT = "left", "right", "take_up", "take_down"


def labels(device):
    """As they are painted in the two lower corners."""
    half = device.panel.size[0] // 2
    tiles = tiles_of(device.renderer.painter.layers, "paint_words")
    low = [tile for tile in tiles if tile.y > 215 and not tile.x < half < tile.x + tile.w]
    found = {tile.x > half: tile.line.decode() for tile in low}
    return found.get(False, ""), found.get(True, "")


def touch(device, key):
    device.wait_out_double_tap(key)
    device.tap(key)
    assert_legible(device)


def do(device, label):
    """Returns how many presses it took."""
    for presses in range(1, 5):
        if label in labels(device):
            touch(device, (LOWER_LEFT, LOWER_RIGHT)[labels(device).index(label)])
            return presses
        tiles = tiles_of(device.renderer.painter.layers, "paint_words")
        above = [tile for tile in tiles if tile.y < 20 and tile.line.decode() == label]
        assert above or labels(device)[0] == "More"
        touch(device, LOWER_LEFT if not above else TOP_LEFT if above[0].x < 30 else TOP_RIGHT)
    raise AssertionError(f"no button leads to {label}")


def both(device, first=TOP_LEFT, apart_ms=60):
    """As thumbs do it: one a little before the other."""
    second = TOP_RIGHT if first == TOP_LEFT else TOP_LEFT
    device.run(600)
    device.hold(first)
    device.run(apart_ms)
    device.hold(second)
    device.run(700)
    device.hold("menu", False)
    device.run(100)


def pick(device, item):
    while not fingers.rows(device)[device.scene.cursor].startswith(item):
        touch(device, TOP_RIGHT)
    touch(device, LOWER_RIGHT)


def play_hand(device, level="novice"):
    while device.scene.kind != "showdown":
        if device.scene.is_busy:
            device.run(500)
            continue
        if device.scene.name in ("cover", "robot-open", "note"):
            touch(device, LOWER_RIGHT)
            continue
        game = device.loop.context.game
        move = robots.move(level, game.record.view(game.hand))
        label = {UP: "Take Up", DOWN: "Take Down", PASS: "Pass"}.get(move)
        while not label and fingers.cards_shown(device)[device.scene.cursor] != card_of(move):
            device.tap(TOP_LEFT)
        do(device, label or ("DropKnock" if is_knock(move) else "Drop"))


@pytest.mark.parametrize(
    ("start", "players"), [("Start 100", "1"), ("See Opp's", "1"), ("Start 100", "2")]
)
def test_a_whole_match_gives_the_same_hands_as_with_eight_buttons(switch_on, start, players):
    device, usual = switch_on(BOARD, seed=3), switch_on(seed=3)
    for each in (device, usual):
        set_options(each, players=players)
    do(device, start)
    fingers.press_label(usual, start)
    while device.scene.name != "match-over":
        play_hand(device, "beginner")
        do(device, "Next")
    while usual.scene.name != "match-over":
        if usual.scene.kind == "showdown":
            fingers.press_label(usual, "Next")
        else:
            fingers.play_step(usual, "beginner")
    assert journalled(device.chip) == journalled(usual.chip) != []


def test_the_lower_two_are_the_legal_actions(rigged):
    device = rigged(ROBOT, PERSON, "JS", "KD QD", board=BOARD)
    device.run(1300)
    assert labels(device) == ("Take Up", "Pass")
    do(device, "Take Up")
    assert labels(device) == ("DropKnock", "Drop")
    do(device, "Drop")
    device.run(3000)
    assert labels(device) == ("Take Up", "Take Down")


@pytest.mark.parametrize("gap_ms", [30, 150, 290, 450])
@pytest.mark.parametrize("key", [LOWER_LEFT, LOWER_RIGHT])
def test_a_double_tap_on_a_take_plays_nothing_more(rigged, key, gap_ms):
    device = rigged(ROBOT, PERSON, "KC", "KD JS", board=BOARD)
    device.run(1300)
    if key == LOWER_RIGHT:
        do(device, "Pass")
        device.run(3000)
        assert labels(device)[1] == "Take Down"
    else:
        device = rigged(ROBOT, PERSON, "JS", board=BOARD)
        device.run(1300)
    touch(device, key)
    moves = bytes(device.game.record.moves)
    assert labels(device)[0] == "DropKnock" and "DropKnock" in lit(device)
    for _ in range(3):
        device.run(gap_ms)
        device.tap(key)
    assert bytes(device.game.record.moves) == moves and device.scene.name == "drop"


def test_however_slow_a_second_tap_on_take_down_never_knocks_and_one_on_start_never_gives_up(
    rigged,
):
    device = rigged(ROBOT, PERSON, "KC", "KD JS", board=BOARD)
    device.run(1300)
    do(device, "Pass")
    device.run(3000)
    do(device, "Take Down")
    assert "DropKnock" in lit(device)
    touch(device, LOWER_RIGHT)
    assert not device.game.hand.end
    device.run(3000)
    both(device)
    pick(device, "Home")
    do(device, "Start 200")
    assert device.scene.name == "abandon"
    touch(device, LOWER_RIGHT)
    assert device.scene.name == "welcome" and device.game.record.match.target == 100


@pytest.mark.parametrize("first", [TOP_LEFT, TOP_RIGHT])
@pytest.mark.parametrize("apart_ms", [0, 15, 200])
def test_both_top_buttons_open_the_menu_and_change_nothing(switch_on, first, apart_ms):
    device = switch_on(BOARD, level="master")

    def open_and_close():
        cursor = device.scene.cursor
        both(device, first, apart_ms)
        assert device.scene.name == "menu" and device.scene.cursor == 0
        do(device, "Back")
        device.run(100)
        assert device.scene.cursor == cursor

    for players in ("2", "1"):
        set_options(device, players=players)
        opponent = device.scene.opponent
        open_and_close()
        assert device.scene.opponent == opponent
    do(device, "Start 100")
    device.run(3000)
    cards = fingers.cards_shown(device)
    open_and_close()
    assert fingers.cards_shown(device) == cards
    do(device, "Take Up")
    open_and_close()


@PRINTS
def test_every_screen_can_be_reached_and_left(switch_on, size_of_print):
    device, names = switch_on(BOARD, seed=12), set()
    set_options(device, print=size_of_print)

    def go(*steps):
        for step in steps:
            if step == "both":
                both(device)
            elif step.startswith(">"):
                pick(device, step[1:])
            else:
                do(device, step)
            while device.scene.is_busy:
                device.run(500)
            names.add(device.scene.name)

    go("Learn", ">Next:", "Next", "Next", "Next", "Pass", "Take Up", "both", ">Stop")
    go(">Course", ">Outs" if size_of_print == "large" else ">2 Outs", "Next", "Next", "Next")
    go("Puzzles", "both", ">Show the answer")
    if device.scene.name == "note":
        touch(device, LOWER_RIGHT)
    go("Next", "both", ">Done", "Back")
    go(">Challenges", "Back", ">Progress", "Back", "Back", "both")
    go(">Figures", "Done", ">How to play", "Next", "Done", ">Self-test", "both")
    go(">Options", ">Scoring", ">Target", "Next digit")
    touch(device, TOP_LEFT)
    go("Set")
    assert "Target\t310" in fingers.rows(device)
    go("Change", "both", "Back", "Back", "Back", "Start 310", "both", ">Cards seen", "Back")
    go("both", ">Hint", "Hint")
    assert said(device)[0].startswith("Hint")
    if device.scene.name == "note":
        touch(device, LOWER_RIGHT)
    play_hand(device)
    know_every_term(device)
    go("Review", ">Step", "Next", "Done")
    touch(device, TOP_RIGHT)
    go("Open", "both", ">Show the answer", "Try again")
    play_hand(device)
    go("Next", "Done", "Back", "both", ">Score sheet", "Back", ">Home", "Start 100", "Give up")
    while device.scene.name != "match-over":
        play_hand(device)
        go("Next")
    go("Sheet", "Back", "both", ">Home", "both", ">Result", "Next", "Again")
    assert names >= {
        *("welcome", "lesson", "menu", "figures", "how-to-play", "self-test", "options", "number"),
        *("cards-seen", "review", "review-step", "verdict", "score-sheet", "abandon", "match-over"),
        *("hint-question", "learn", "course", "chapter", "question", "challenges", "progress"),
    }


def test_a_held_top_button_runs_through_a_list(switch_on):
    device = switch_on(BOARD)
    both(device)
    device.hold(TOP_RIGHT)
    device.run(700)
    assert device.scene.cursor == 4


def test_opening_the_menu_does_not_move_the_robot_on_in_see_opps(switch_on):
    device = switch_on(BOARD)
    fingers.press_label(device, "See Opp's")
    device.run(2000)
    before = device.scene.lines
    assert labels(device)[1] == "Next"
    fingers.open_menu(device)
    fingers.press_label(device, "Back")
    device.run(2000)
    assert device.scene.lines == before


@PRINTS
@pytest.mark.parametrize("board", [BOARD, "square with corners"])
@pytest.mark.parametrize("has_a_match", [False, True])
def test_nothing_on_the_welcome_page_is_more_than_three_presses_away(
    switch_on, tmp_path, board, has_a_match, size_of_print
):
    presses = {}
    for label in (
        "Start 100",
        "Start 200",
        "Start 300",
        "See Opp's",
        "Resume" if has_a_match else "Learn",
    ):
        device = switch_on(profile(board, tmp_path))
        set_options(device, print=size_of_print)
        if has_a_match:
            do(device, "Start 100")
            device.switch_on()
        presses[label] = do(device, label)
        assert device.scene.name != "welcome" and device.game.options.get("level") == "beginner"
    assert sorted(presses.values()) == [1, 2, 3, 3, 3]


def test_after_a_hand_review_and_next_are_one_press_and_home_is_two(switch_on):
    device = switch_on(BOARD)
    do(device, "Start 100")
    play_hand(device)
    device.run(5000)
    assert labels(device) == ("Review", "Next")
    both(device)
    touch(device, LOWER_RIGHT)
    assert device.scene.name == "welcome"


def test_more_comes_round_again_and_menu_starts_nothing_on_the_way(switch_on):
    device, seen = switch_on(BOARD), []
    for _ in range(3):
        touch(device, LOWER_LEFT)
        seen.append(labels(device)[1])
    assert seen == ["Learn", "See Opp's", "Start 100"]
    touch(device, LOWER_LEFT)
    both(device)
    assert device.scene.name == "menu" and not device.game.dealt
