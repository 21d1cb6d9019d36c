"""Playing through the buttons."""

import pytest

from gincore.cards import label
from pocketgin.simulator import fingers
from pocketgin.simulator.handheld import BOARDS, BUTTONS
from tests.handheld.support import (
    PERSON,
    ROBOT,
    open_from_menu,
    set_options,
    tiles_of,
)
from tests.support import cards, finish_hand, header, lit, said


@pytest.fixture
def offered(rigged):
    """The robot has passed the jack of spades."""

    def make(board="pocket"):
        device = rigged(ROBOT, PERSON, "JS", "KC QD 7H", board)
        device.run(1300)
        return device

    return make


def chosen(device):
    return label(fingers.cards_shown(device)[device.scene.cursor])


@pytest.mark.parametrize("board", BOARDS)
def test_the_worked_example_from_deal_to_showdown(offered, board):
    device = offered(board)
    assert lit(device) == ["Take Up", "Pass"]
    assert said(device) == ["Robot passed", "Deadwood 15", "Take J♠, or pass"]
    assert (device.scene.limit, device.scene.stock) == (9, 31)
    ten = fingers.cards_shown(device)
    fingers.press_label(device, "Take Up")
    assert fingers.cards_shown(device) == ten + cards("JS")
    status = "Without K♥: deadwood 5" if BOARDS[board]["width"] == 320 else "Without K♥: 5 left"
    assert said(device)[1:] == [status, "You can knock: K♥"]
    assert lit(device) == ["Drop", "DropKnock"]
    fingers.press_label(device, "DropKnock")
    assert said(device) == ["You knock and win 7", "12 - 5 = 7; the robot laid off Q♠ 5♠"]
    assert device.scene.hand[0] == (cards("8S 9S TS JS QS"), True)
    assert device.scene.captions == ("Robot: deadwood 12", "You: deadwood 5")
    assert header(device) == ("You 7", "to 100", "Beginner 0")


def test_the_cursor_wraps_over_ten_after_take_up_and_eleven_after_take_down(offered):
    device = offered()
    device.press("take_up")
    device.press("right")
    assert device.scene.cursor == 0
    device.press("left")
    assert device.scene.cursor == 9
    device.press("drop")
    assert device.scene.hand[0] == (cards("8S 9S TS JS"), True)
    device.run(1300)
    device.press("take_down")
    assert (device.scene.cursor, chosen(device)) == (10, "Q♦")
    device.press("right")
    assert device.scene.cursor == 0


def test_the_cursor_does_not_start_on_a_card_that_the_up_card_melds(rigged):
    device = rigged(ROBOT, "5C 5D 5H 8S 7D 3S AC 2D KD KH", "KS")
    device.run(1300)
    device.press("take_up")
    assert chosen(device) == "8♠"


def test_a_button_that_is_not_legal_changes_nothing_and_says_why(offered):
    device = offered()

    def refusal(button):
        moves = device.game.record.moves
        device.press(button)
        assert device.game.record.moves == moves
        return said(device)[-1]

    assert refusal("take_down") == refusal("drop") == "First take the up card, or pass"
    device.press("take_up")
    assert refusal("take_up") == "Drop a card first"
    device.press("left")
    assert refusal("drop_knock") == "Deadwood 13: you need 9 or less"
    device.press("drop")
    device.run(1300)
    assert refusal("pass") == "To sort, hold Pass"
    assert refusal("drop") == "Take a card first"


def test_the_robot_moves_in_two_beats_and_keeps_its_secrets(offered):
    device = offered()
    device.press("pass")
    device.run(520)
    assert (said(device), device.scene.other_hand) == (
        ["Robot drew a card", "Your deadwood 15"],
        [],
    )
    device.run(400)
    assert (device.scene.backs, lit(device)) == (11, [])
    device.run(100)
    assert said(device)[0].startswith("Robot drew, dropped")
    assert lit(device) == ["Take Up", "Take Down"]


@pytest.mark.parametrize("button", BUTTONS[:7])
def test_any_press_plainly_only_hurries_the_robot(offered, button):
    device = offered()
    device.press("pass")
    assert fingers.shown(device, device.scene.prompt) == "Robot's turn: any button hurries it"
    assert not fingers.labelled(device)
    device.wait_out_double_tap(button)
    for _ in range(2):
        device.tap(button)
    assert (device.scene.name, len(device.game.record.moves)) == ("take", 4)
    assert said(device)[-1] == "Hurried: your turn now"


def test_see_opps_shows_the_cards_and_waits_at_each_move(rigged):
    device = rigged(ROBOT, PERSON, "JS", start="See Opp's")
    device.run(20_000)
    reason = "Robot passed"  # That is obvious, so nothing more is said.
    assert sorted(card for group, _ in device.scene.other_hand for card in group) == sorted(
        cards(ROBOT)
    )
    assert (said(device)[-1], lit(device)) == (reason, ["Next"])
    device.press("menu")
    fingers.press_label(device, "Back")
    assert said(device)[-1] == reason
    device.press("left")
    assert device.scene.name == "offer"


@pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
@pytest.mark.parametrize(
    ("drawn", "meld", "cursor"),
    [
        ("JS", "8S 9S TS JS", "K♥"),
        ("2C", "2C 2D 2H", "K♥"),
        ("QH", "", "Q♥"),
        ("3D", "", "K♥"),
        ("AH", "", "K♥"),
    ],
)
def test_a_drawn_card_shows_its_meld_and_the_cursor_goes_to_the_highest_deadwood(
    rigged, board, drawn, meld, cursor
):
    device = rigged("3C 4C 6C 9C 9D 9H 5S QS 4D 8H", PERSON, "KD", f"KC {drawn}", board)
    device.run(700)
    device.press("pass")
    device.run(1300)
    device.press("take_down")
    assert (list(device.scene.making), chosen(device)) == (cards(meld), cursor)
    assert ("makes" in said(device)[0]) == bool(meld)
    gold = device.loader.load("handheld.draw.paint.colours").GOLD
    marks = tiles_of(device.renderer.painter.layers[2:3])
    assert sum(tile.colour == gold for tile in marks) == len(cards(meld))


def test_up_goes_from_the_lower_row_to_the_upper_and_only_then_to_the_menu(offered):
    device = offered("pico-lcd-1.3")
    device.press("take_up")
    device.press("menu")
    assert (device.scene.name, device.scene.cursor) == ("drop", 3)
    device.press("menu")
    assert device.scene.name == "menu"


@pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3"])
def test_one_press_sorts_before_taking_and_holding_pass_does_after(rigged, board):
    device = rigged(ROBOT, "5C 5D 5H 8S 9S TS AH 2D 2H KC", "JS", board=board)
    device.run(700)
    device.hold("right")
    device.run(1500)
    device.hold("right", False)
    assert device.scene.hand[-1][0] == cards("KC 2D AH 2H")
    device.press("take_up")
    card = chosen(device)
    fingers.sort(device)
    assert (device.scene.hand[-2][0], chosen(device)) == (cards("AH 2D 2H KC"), card)
    assert len(device.game.record.moves) == 2


def test_holding_pass_at_the_offer_only_passes(offered):
    device = offered()
    set_options(device, pace="instant")
    device.hold("pass")
    device.run(1500)
    assert device.scene.name == "take" and device.game.options.get("sort") == "rank"


def test_down_passes_at_the_offer_and_otherwise_changes_row(offered):
    device = offered("pico-lcd-1.3")
    device.press("take_up")
    places = []
    for _ in range(2):
        device.press("pass")
        places.append(device.scene.cursor)
    assert places == [3, 9]


def test_the_last_draw_is_warned_of_and_a_draw_is_explained(rigged, monkeypatch):
    monkeypatch.setattr("gincore.robots.club.wants", lambda view, card: False)
    monkeypatch.setattr("gincore.robots.club.drop", lambda view: view.draws[-1])
    device = rigged(ROBOT, PERSON, "JS", level="club")
    device.run(1300)
    device.press("pass")
    device.run(1300)
    device.press("take_up")  # So that the last draw falls to the person.
    device.press("drop")
    hints = []
    while device.scene.kind == "table":
        hints.append(said(device)[-1])
        device.press({"drop": "drop", "take": "take_down"}.get(device.scene.name, "left"))
    assert hints[-2] == "Take Down is the last draw" and hints[-1].startswith("Last turn")
    assert said(device) == ["A draw", "Only two cards are left"]
    fingers.press_label(device, "Next")
    assert said(device)[0] == "Hand 2: you dealt"


@pytest.mark.pixels
def test_home_loses_nothing_and_a_new_match_asks_first(offered):
    device = offered()
    device.press("take_up")
    table = device.panel.picture()
    device.press("menu")
    fingers.select(device, fingers.rows(device).index("Home"))
    for step in ("Select", "Start 200", "Keep it", "Resume"):
        fingers.press_label(device, step)
    assert device.panel.picture() == table


@pytest.mark.pixels
def test_review_steps_through_the_hand_both_ways(offered):
    device = offered()
    device.press("take_up")
    device.press("drop_knock")
    fingers.press_label(device, "Review")
    fingers.pick(device, "Step")
    first = device.panel.picture()
    assert said(device) == ["Robot passed"]
    assert header(device) == ("Move 1", "", "of 3")
    for button in ("right", "right", "right", "left", "left", "left"):
        device.press(button)
    assert device.panel.picture() == first


@pytest.mark.parametrize("target", [100, 200, 300])
def test_a_match_ends_at_its_target(switch_on, target):
    device = switch_on(seed=target)
    fingers.press_label(device, f"Start {target}")
    while device.scene.name != "match-over":
        assert max(device.game.score().scores) < target
        finish_hand(device)
        fingers.press_label(device, "Next")
    assert max(device.game.score().scores) >= target
    fingers.press_label(device, "Home")
    assert "Resume" not in lit(device) and "Learn" in lit(device)
    open_from_menu(device, "Result")
    fingers.press_label(device, "Next")
    assert device.scene.name == "match-over"


def test_it_names_the_card_that_knocks_when_the_cursor_is_elsewhere(rigged):
    device = rigged(ROBOT, PERSON, "KD", "KC JS")
    for button in ("left", "pass", "left", "take_down"):
        device.press(button)
    device.press("right")
    assert said(device)[1:] == ["Without J♠: deadwood 15", "You can knock: K♥"]


def test_the_cursor_starts_on_the_card_that_knocks_and_not_on_the_one_drawn(rigged):
    device = rigged("3C 4C 6C 9C 9D 9H 5S QS 4D 8H", PERSON, "KD", "KC AH")
    device.run(700)
    device.press("pass")
    device.run(1300)
    device.press("take_down")
    assert said(device)[-2:] == ["Without K♥: deadwood 6", "You can knock: K♥"]
    assert "DropKnock" in lit(device)


def test_among_equals_the_cursor_starts_on_the_card_with_no_partner(rigged):
    device = rigged("3C 4C 6C 9C 9D 9H 5S 7S 4D 8H", "5C 5D 5H AC 2D 2H TD KS KH 3S", "QC", "JC AH")
    device.run(700)
    device.press("pass")
    device.run(1300)
    device.press("take_down")
    assert chosen(device) == "10♦"
