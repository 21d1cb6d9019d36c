"""Hints and the review."""

import pytest

from gincore import robots
from gincore.record import unpack
from pocketgin.simulator import fingers
from tests.handheld.support import (
    PERSON,
    ROBOT,
    SIZES,
    assert_legible,
    open_from_menu,
    take_a_hint,
    tiles_of,
)
from tests.support import cards, finish_hand, journalled, said


@SIZES
def test_a_hint_is_the_masters_choice_and_is_marked_before_it_shows(rigged, board):
    device = rigged(ROBOT, "5C 5D 5H 8S 9S TS 2S 2D 2H KH", "JS", board=board)
    device.press("left")
    take_a_hint(device)
    view = device.game.hand.view(0, (0, 0), 100)
    assert said(device) == ["Hint: Take Up", robots.choose("master", view)[1]]
    device.press("take_up")
    device.press("left")
    take_a_hint(device)
    assert said(device)[0] == "Hint: knock K♥" and device.scene.cursor == 9
    device.switch_on()
    fingers.press_label(device, "Resume")
    device.press("drop_knock")
    assert unpack(journalled(device.chip)[0]).hints == [1, 2]


@SIZES
@pytest.mark.parametrize(
    ("person", "dropped", "better"),
    [(PERSON, "9S", "K♥"), ("5C 5D 5H 8S 9S TS 2S 2D 2H KH", "2H", "knock K♥")],
    ids=["breaking a meld", "passing up gin"],
)
def test_the_review_flags_a_planted_blunder(rigged, board, person, dropped, better):
    device = rigged(ROBOT, person, "JS", board=board)
    device.press("left")
    device.press("take_up")
    fingers.select(device, fingers.cards_shown(device).index(cards(dropped)[0]))
    device.press("drop")
    finish_hand(device)
    fingers.press_label(device, "Review")
    assert_legible(device)
    device.run(2000)
    assert_legible(device)
    row = next(item for item in fingers.rows(device) if item.startswith(f"drop {dropped[0]}"))
    assert better in row and float(row.split("\t")[1]) < -5 and "estimates" in said(device)[-1]
    fingers.pick(device, row)
    (made, did, fault), (advised, title, merit) = device.scene.moves
    assert (made, advised) == tuple(cards(f"{dropped} KH")) and better in title and fault != merit
    assert did.startswith("You dropped") and len(fingers.cards_shown(device)) == 11
    faces = [tile for tile in tiles_of(device.renderer.painter.layers, "paint_face") if tile.look]
    assert {tile.card for tile in faces} == {made, advised}
    assert_legible(device)
    device.press("pass")
    assert device.scene.kind == "table" and not device.scene.other_hand
    assert_legible(device)


@pytest.mark.parametrize("option", ["Sort by", "Deck colours", "Pace"])
@pytest.mark.parametrize("taken", [False, True])
def test_a_hint_shows_after_an_option_was_changed_on_the_way(rigged, option, taken):
    device = rigged(ROBOT, "5C 5D 5H 8S 9S TS 2S 2D 2H KH", "JS")
    device.press("left")
    if taken:
        device.press("take_up")
    open_from_menu(device, "Options")
    if option != "Sort by":
        fingers.pick(device, "Look and sound")
    fingers.pick(device, option)
    if option != "Sort by":
        fingers.press_label(device, "Back")
    fingers.press_label(device, "Back")
    take_a_hint(device)
    assert said(device)[0] == ("Hint: knock K♥" if taken else "Hint: Take Up")
