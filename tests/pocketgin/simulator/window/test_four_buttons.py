"""The window of a board with four buttons."""

import pygame
import pytest

from gincore.history import DOWN


@pytest.fixture
def person(sit_down):
    return sit_down("pico-lcd-2")


def test_the_keys_are_its_four_buttons(person):
    person.key("z", pygame.K_LEFT)
    assert person.device.scheme.labelled()[1].label == "Start 200"
    person.key(pygame.K_RETURN)
    assert person.device.game.record.match.target == 200
    person.reach("take").key("x")
    assert person.moves[-1] == DOWN
    place = person.scene.cursor
    person.key(pygame.K_LEFT, "m", pygame.K_DOWN)
    assert (person.scene.name, person.scene.cursor) == ("menu", 1)
    person.key(pygame.K_ESCAPE)
    assert (person.scene.name, person.scene.cursor) == ("drop", place - 1)


def test_the_labels_and_the_stock_can_be_clicked(person):
    person.click(person.words("More"))
    person.click(person.words("Menu"))
    person.click(person.words("▼"))
    assert (person.scene.name, person.scene.cursor) == ("menu", 1)
    person.click(person.words("Back"))
    person.reach("take").click(person.stock())
    assert person.moves[-1] == DOWN
    card = person.chosen
    person.click(person.card(card), 2)
    assert card in person.moves


def test_a_click_on_a_pile_never_drops_or_knocks(person):
    moves = person.reach_a_knock().moves
    person.click(person.stock())
    person.click(person.at(30, 90))
    assert person.moves == moves
    person.click(person.words("DropKnock"))
    assert person.scene.name == "showdown"
