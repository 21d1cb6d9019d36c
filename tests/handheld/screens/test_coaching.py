"""Hints and the review."""

import pytest

from gincore.record import unpack
from handheld.scenes.cards import LIT, MARKED, WORSE
from pocketgin.simulator import fingers
from tests.handheld.support import (
    PERSON,
    ROBOT,
    SIZES,
    assert_legible,
    go,
    know_every_term,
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
    assert said(device) == ["Hint: Take Up"], "an obvious move needs no reason"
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
def test_the_review_asks_about_a_planted_blunder_before_it_tells(
    rigged, board, person, dropped, better
):
    device = know_every_term(rigged(ROBOT, person, "JS", board=board))
    device.press("left")
    device.press("take_up")
    fingers.select(device, fingers.cards_shown(device).index(cards(dropped)[0]))
    device.press("drop")
    finish_hand(device)
    fingers.press_label(device, "Review")
    assert_legible(device)
    device.run(2000)
    assert_legible(device)
    row = next(item for item in fingers.rows(device) if item.startswith(f"Drop {dropped[0]}"))
    assert "K♥" not in row and float(row.split("\t")[1]) < -5
    go(device, row)
    assert device.scene.name == "question" and not device.scene.other_hand
    assert said(device)[-1] in ("Knock, or play on?", "Which drop is best?")
    go(device, "menu", "Show the answer")
    (made, did, fault), (advised, title, merit) = device.scene.moves
    assert (made, advised) == tuple(cards(f"{dropped} KH")) and better in title and fault != merit
    assert did.startswith(f"Drop {dropped[0]}") and len(fingers.cards_shown(device)) == 11
    looks = {
        tile.card: tile.look for tile in tiles_of(device.renderer.painter.layers, "paint_face")
    }
    assert (looks[made], looks[advised]) == (WORSE, MARKED)
    assert [card for card in looks if looks[card] == LIT] == cards("8S TS JS") * (dropped == "9S")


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
