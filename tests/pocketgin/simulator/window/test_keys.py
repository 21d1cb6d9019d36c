"""The keys are those that the screen shows."""

import pygame
import pytest

from gincore.history import PASS
from pocketgin.boards import BOARDS, BUTTONS
from pocketgin.simulator import fingers
from pocketgin.simulator.window.keys import Keys
from tests.support import said

CODES = {"▲": pygame.K_UP, "▼": pygame.K_DOWN, "◀": pygame.K_LEFT, "▶": pygame.K_RIGHT}


@pytest.mark.parametrize(
    ("board", "shown"),
    [
        ("pocket", "UDPXK◀▶M"),
        ("pico-lcd-1.3", "AB▼XY◀▶▲"),
        ("picosystem", "XB▼YA◀▶▲"),
        ('keys = "Q1◀MU"', "Q1◀MU,▶\x1b"),
    ],
)
def test_each_button_shows_the_key_that_presses_it(sit_down, tmp_path, board, shown):
    if board not in BOARDS:
        (profile := tmp_path / "own.toml").write_text(board, "utf-8")
        board = profile
    person = sit_down(board)
    keys = Keys(person.device.board)
    assert "".join(map(keys.caption, BUTTONS)) == shown.replace("\x1b", "Esc")
    fingers.open_menu(person.device)
    fingers.pick(person.device, "Self-test")
    person.wait(600)
    assert all(person.key(CODES.get(key, key.lower()), then_ms=40) for key in shown)
    assert [is_lit for *_, is_lit in person.scene.plates] == [True] * len(BUTTONS)


def test_numbers_and_arrows_choose_a_card_and_s_sorts(person):
    person.reach("take").key("d")
    places = []
    for key in (*"711510", pygame.K_LEFT):
        person.key(key, then_ms=80)
        places.append(person.scene.cursor + 1)
    assert places == [7, 1, 11, 5, 1, 10, 9]
    card = person.chosen
    person.key("s")
    assert person.device.game.options.get("sort") == "suit" and person.chosen == card


def test_a_held_key_repeats_until_it_is_let_go(sit_down):
    person = sit_down().reach("drop")
    person.key("1")
    person.send(pygame.KEYDOWN, key=pygame.K_RIGHT, unicode="", mod=0)
    person.wait(560)
    person.send(pygame.KEYUP, key=pygame.K_RIGHT)
    person.wait(600)
    assert person.scene.cursor == 3


def test_escape_opens_the_menu_from_either_row_and_closes_it(person):
    person.reach("drop").key("9")
    card = person.chosen
    person.key(pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_DOWN, pygame.K_UP)
    assert (person.scene.name, person.scene.cursor) == ("menu", 1)
    person.key("m")
    assert person.chosen == card


def test_a_double_enter_on_hint_does_not_drop_and_enter_never_knocks(sit_down):
    person = sit_down()
    before = person.reach_a_knock().moves
    best = person.chosen
    person.key("0", "m", pygame.K_DOWN)
    person.key(pygame.K_RETURN, pygame.K_RETURN, then_ms=400)
    assert person.moves == before and person.chosen == best
    assert said(person.device)[0].startswith("Hint")
    person.key(pygame.K_RETURN)
    assert person.moves[len(before)] == best


def test_enter_resumes_and_never_gives_up(person):
    before = person.reach("take").moves
    person.key("m")
    person.click(person.words("Home"))
    person.key("u", pygame.K_RETURN)
    assert person.scene.name == "abandon"
    person.key("u", pygame.K_RETURN)
    assert person.scene.name == "take" and person.moves == before


def test_q_quits_and_a_shortcut_of_the_desktop_plays_nothing(sit_down):
    person = sit_down()
    person.key(" ", mod=pygame.KMOD_LALT)
    assert person.scene.name == "welcome"
    assert not person.key("q") and not person.send(pygame.QUIT)


def press_at(person, place, letter):
    """The key at that place of QWERTY, under a layout that gives it `letter`."""
    where = {"key": ord(letter), "scancode": getattr(pygame, "KSCAN_" + place)}
    is_open = person.send(pygame.KEYDOWN, unicode=letter, mod=0, **where)
    person.send(pygame.KEYUP, **where)
    person.wait(600)
    return is_open


@pytest.mark.parametrize("letters", ["звчй", "πδχ;", "פגס/", "حيءض"])
def test_a_key_with_no_latin_letter_goes_by_its_place(sit_down, letters):
    person = sit_down()
    person.key("u")
    person.wait_for_turn()
    if person.scene.name == "offer":
        press_at(person, "P", letters[0])
        assert person.moves[:2] == [PASS, PASS]
        person.wait_for_turn()
    press_at(person, "D", letters[1])
    card = person.chosen
    press_at(person, "X", letters[2])
    assert card in person.moves and not press_at(person, "Q", letters[3])


def test_azerty_goes_by_its_letters(sit_down):
    person = sit_down().reach("drop")
    place = person.scene.cursor
    assert press_at(person, "Q", "a") and press_at(person, "M", ",")
    assert (person.scene.name, person.scene.cursor) == ("drop", place - 1)
    assert press_at(person, "SEMICOLON", "m") and person.scene.name == "menu"
    assert not press_at(person, "A", "q")
