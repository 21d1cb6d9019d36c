"""A click works on all that looks as if it would, and a double click does no harm."""

import pygame
import pytest

from gincore import course
from gincore.history import DOWN, UP
from pocketgin.simulator import fingers
from tests.handheld.support import know_every_term
from tests.support import header, said


def test_labels_rows_and_the_tip_lead_through_the_menus(person):
    has_tip = person.device.board["controls"] == "stick"
    person.click(person.words("▲ Menu")) if has_tip else person.key("m")
    person.click(person.words("Options"), 2)
    assert person.scene.name == "options" and fingers.rows(person.device)[1] == "Robot\tclub"
    person.click(person.words("Players"))
    assert fingers.rows(person.device)[0] == "Players\t2"
    person.click(person.words("▼"), 2)
    assert person.scene.cursor == 2
    person.click(person.words("Back"), 2, gap_ms=400)
    assert person.scene.name == "menu"
    person.click(person.words("Self-test"))
    person.click(person.words("Right"))
    assert said(person.device)[0].startswith("Right: GP")


def test_the_wheel_and_the_scroll_bar_reach_a_number_whose_digits_can_be_clicked(sit_down):
    person = sit_down()
    person.key("m")
    person.click(person.words("Options"))
    cursors = []
    for notches in (1, -2, -99, 99):
        person.send(pygame.MOUSEWHEEL, y=notches)
        cursors.append(person.scene.cursor)
    assert cursors == [0, 2, len(fingers.rows(person.device)) - 1, 0]
    person.click(person.words("Scoring"))
    person.click(person.at(317, 150))
    assert person.scene.cursor == 6
    person.click(person.at(317, 40))
    person.click(person.words("Target"))
    digits = person.tile("paint_words", lambda text: b"[" in text)
    person.click(person.at(digits.right - 8, digits.centery))
    person.send(pygame.MOUSEWHEEL, y=1)
    person.click(person.words("Set"))
    assert "Target\t301" in fingers.rows(person.device)


def test_a_double_click_on_a_pile_only_takes_a_card(person):
    person.reach("take")
    before = person.moves
    person.click(person.card(person.scene.pile), 2, gap_ms=400)
    assert person.moves == [*before, UP]
    person.click(person.words("DropKnock"))
    assert person.moves == [*before, UP] and person.scene.name == "drop"
    person.key(" ")
    person.wait_for_turn()
    before = person.moves
    person.click(person.stock(), 2)
    assert person.moves == [*before, DOWN]
    person.click(person.card(person.scene.pile))
    assert person.moves == [*before, DOWN] and said(person.device)[-1] == "Drop a card first"


def test_a_click_chooses_a_card_and_a_double_click_drops_it(person):
    person.reach("take")
    before = person.moves
    person.click(person.card(fingers.cards_shown(person.device)[0]), 2)
    assert person.moves == before and "first" in said(person.device)[-1]
    person.click(person.stock())
    cards = fingers.cards_shown(person.device)
    for card in cards[::3]:
        person.click(person.card(card))
        assert person.chosen == card
    # The first click lifts the card from under the mouse.
    foot = person.tile("paint_face", cards[1].__eq__).move(0, -1).midbottom
    person.click(person.at(*foot), 3)
    assert person.moves[len(before) :][:2] == [DOWN, cards[1]]


def test_quick_clicks_on_two_cards_or_on_the_card_just_taken_up_drop_nothing(sit_down):
    person = sit_down()
    person.reach("take").click(person.card(taken := person.scene.pile))
    before = person.moves
    person.click(person.card(taken), 2)
    first = person.tile("paint_face", fingers.cards_shown(person.device)[0].__eq__)
    for x in (first.right - 1, first.right + 2):
        person.send(pygame.MOUSEBUTTONDOWN, button=1, pos=person.at(x, first.centery))
    assert person.moves == before


def test_a_double_click_on_a_card_neither_knocks_nor_throws_gin_away(sit_down):
    person = sit_down()
    before = person.reach_a_knock().moves
    person.click(person.card(person.chosen), 2)
    assert person.moves == before and "Gin! DropKnock" in said(person.device)[-1]


def test_a_double_click_on_an_option_changes_it_once(sit_down):
    person = sit_down()
    person.key("m")
    person.click(person.words("Options"))
    person.click(person.words("Players"), 2)
    assert fingers.rows(person.device)[0] == "Players\t2"


def test_the_window_dims_only_without_the_focus(sit_down):
    person = sit_down()
    for kind, is_dim in ((pygame.WINDOWFOCUSGAINED, False), (pygame.WINDOWFOCUSLOST, True)):
        person.send(kind)
        for _ in range(4):
            person.wait(40)
            person.device.run(10_000)
        assert (person.device.panel.backlight < 1) == is_dim


@pytest.mark.parametrize("where", ["label", "button"])
def test_a_double_click_never_skips_a_showdown_or_gives_up(person, where):
    def double_click(label):
        button = fingers.button_for(person.device, fingers.labelled(person.device)[label].name)
        cap = person.window.layout.caps[button].center
        person.click(person.words(label.split()[-1]) if where == "label" else cap, 2, 440)

    person.reach_a_knock()
    double_click("DropKnock")
    assert person.scene.name == "showdown"
    double_click("Home")
    assert person.scene.name == "welcome"
    # On one board or the other, Give up comes under each of these, or has its button.
    for start in ("See Opp's", "Start 300"):
        double_click(start)
        assert person.scene.name == "abandon"
        person.key(pygame.K_ESCAPE)


def test_a_discard_opens_cards_seen_and_the_chosen_card_stays_chosen(person):
    person.reach("drop").key("8")
    card = person.chosen
    person.click(person.at(*person.tile("paint_chip").center), 2)
    assert person.scene.name == "cards-seen"
    person.click(person.words("Back"))
    assert person.chosen == card


def test_a_click_hurries_the_deal_and_its_double_takes_nothing(sit_down):
    person = sit_down()
    person.device.shows_motion = True
    person.key(pygame.K_RETURN, then_ms=320)
    assert person.scene.is_busy and person.device.renderer.moving
    person.click(person.at(20, 80), 2, gap_ms=400)
    assert person.scene.name == "offer" and len(person.moves) == 1


def test_the_cards_of_a_review_are_not_its_buttons(sit_down):
    person = sit_down().reach_a_knock()
    person.key("k")
    person.click(person.words("Review"))
    person.click(person.words("Step through"))
    for point in (person.card(person.scene.pile), person.stock()):
        person.click(point)
    assert person.scene.name == "review-step" and header(person.device)[0] == "Move 1"


def test_a_click_that_wakes_the_display_plays_nothing(sit_down):
    person = sit_down().reach("drop")
    before, pile = (person.moves, person.chosen), person.card(person.scene.pile)
    person.device.run(125_000)
    assert not person.device.panel.awake
    person.click(pile, 2, gap_ms=400)
    assert person.device.panel.awake and (person.moves, person.chosen) == before


def test_the_mouse_is_a_hand_over_what_can_be_played(sit_down, monkeypatch):
    person, shapes = sit_down().reach("take"), [None]
    monkeypatch.setattr("pygame.mouse.set_cursor", shapes.append)
    for point, is_hand in (
        (person.stock(), True),
        (person.words("Pass"), False),
        (person.words("Take Up"), True),
        (person.words("to 100"), False),
    ):
        person.send(pygame.MOUSEMOTION, pos=point)
        person.wait(40)
        assert (shapes[-1] == pygame.SYSTEM_CURSOR_HAND) == is_hand


def test_a_click_on_a_face_or_an_arrow_chooses_the_opponent(sit_down):
    person = sit_down()
    person.click(person.words("novice"))
    assert person.scene.opponent == "Novice"
    person.click(person.words("▶"))
    assert person.scene.opponent == "Beginner"


def test_a_puzzle_is_reached_and_answered_with_the_mouse(person):
    fingers.press_label(person.device, "Learn")
    person.wait(700)
    for words in ("Course", "Melds and", "Next", "Next", "Puzzles"):
        person.click(person.words(words))
    know_every_term(person.device)
    person.click(person.card(course.puzzle(0, 0).answers[0]), 2)
    assert header(person.device)[0] == "Right!"
    person.key(pygame.K_RETURN)
    assert header(person.device)[2] == "2 of 21"
