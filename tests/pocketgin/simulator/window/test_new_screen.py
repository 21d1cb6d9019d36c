"""A new screen needs only its own class, to work with every kind of control."""

import pytest

from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY
from pocketgin.simulator import fingers, scene_text, terminal
from tests.handheld.support import LAYOUTS, PRINTS, assert_legible, set_options


def open_a_counter(device):
    class Counter(device.loader.load("handheld.screens.navigator").Screen):
        count = 0

        def scene(self):
            scene = Page("counter")
            scene.say(BODY, (f"The count is now {self.count}", f"Count {self.count}"))
            scene.offer(actions.ONWARD, "Add", lambda: self.add(1))
            scene.offer(actions.ASIDE, "Ten", lambda: self.add(10))
            scene.offer(actions.LEAVE, "Back", self.navigator.back)
            return scene

        def add(self, more):
            self.count += more

    navigator = device.loop.navigator
    navigator.open(Counter(navigator))
    device.loop.redraw()
    return navigator.screen


def with_buttons(person, label):
    fingers.press_label(person.device, label)


def with_the_mouse(person, label):
    while label not in [action.label for action in person.device.scheme.labelled() if action]:
        person.click(person.words("More"))
    person.click(person.words(label))


def in_the_terminal(person, label):
    assert terminal.obey(person.device, label) == ""


@PRINTS
@pytest.mark.parametrize("board", LAYOUTS)
def test_it_works_with_every_scheme_both_prints_the_mouse_and_the_terminal(
    sit_down, board, size_of_print
):
    person, is_large = sit_down(board), size_of_print == "large"
    device = person.device
    set_options(device, print=size_of_print)
    for choose in (with_buttons, with_the_mouse, in_the_terminal):
        counter = open_a_counter(device)
        person.wait(600)
        choose(person, "Add")
        assert counter.count == 1
        choose(person, "Ten")
        assert_legible(device)
        printed = [line for line, _ in scene_text.describe(device.scene, is_large)]
        assert ("Count 11" if is_large else "The count is now 11") in printed
        choose(person, "Back")
        assert device.scene.name == "welcome"
