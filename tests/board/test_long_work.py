"""Grading goes on in steps, between presses and requests."""

from pocketgin.boards import BUTTONS
from pocketgin.simulator import fingers
from tests.support import contents
from workshop.bench import busy, flashes
from workshop.emulator import chips


def test_the_link_and_the_buttons_answer_while_a_match_is_graded(official):
    match = flashes.a_match(4)
    asker, firsts = busy.while_grading(flashes.holding(match), presses=3)
    graded = contents(asker.chip.filesystem()).get("data/grades", b"")
    whole = contents(flashes.caught_up(flashes.holding(match)))["data/grades"]
    assert whole.startswith(graded) and graded != whole, "it should still have been grading"
    assert len(asker.waits) > 10 and max(asker.waits) < busy.LINK_MS
    assert max(firsts) < busy.PRESS_MS


def test_the_end_of_a_match_and_the_way_back_to_it_are_ready_at_once(boot):
    match = flashes.a_match(4)
    flash = flashes.caught_up(flashes.holding(match))
    chip = boot("pocket", flash)
    twin = chips.twin(chip)
    asker = busy.Asker(chip)
    for label in ("menu", "▼", "Select", "Next", "Sheet", "Review", "Back", "Back"):
        name = label if label == "menu" else fingers.labelled(twin)[label].name
        button = fingers.button_for(twin, name)
        twin.press(button)
        twin.run(2000)
        asker.tap(BUTTONS.index(button))
        asker.run(340)
        assert not twin.scene.is_busy and chip.panel.picture() == twin.panel.picture(), label
        asker.run(600)
    twin.switch_off()
    assert max(asker.waits) < busy.LINK_MS
