"""The screens, pixel for pixel, against the pictures in `recorded/`.

After a deliberate change, look at what this test saves, then run it with `--new-pictures`.
"""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from handheld.scenes import actions
from pocketgin.simulator import fingers, pictures
from pocketgin.simulator.handheld import BUTTONS
from tests.handheld.support import LAYOUTS, assert_legible, set_options
from tests.support import finish_hand

pytestmark = pytest.mark.pixels

RECORDED = Path(__file__).with_name("recorded")
# Each is recorded as one tall picture: the first screen, and then the screen after each step.
SCRIPTS = {
    "help": "menu left left Select Next Done left Select Next Next Done left Select right",
    "turns": "Start_100 wait left pass pass take_down left right right drop_knock drop wait wait",
    "open": "See_Opp's wait Next pass wait Next Next take_up left drop wait Next",
    "large": "Start_100 wait wait pass wait wait menu Back take_down left hand Review wait Open",
    "lesson": "right Learn Select Next Next Next wait take_down pass wait wait wait take_up menu",
    "ending": "Start_200 hand Review wait left Open Next Next Done Back Home Start_100 Give_up",
    "course": "Learn right right Select Open Next Next Puzzles drop Any Next menu",
    "coach": "Learn right right right Select wait wait take_up drop wait wait take_up left drop",
}


def press_as_on_pocket(device, button):
    """With four buttons, it finds the way to what that one of eight would do."""
    if not device.has_corners or button in ("left", "right", "menu"):
        device.press(button)
        return
    row = device.loader.load("handheld.input.schemes").Row()
    row.place(device.scene)
    if action := row.action(BUTTONS.index(button)):
        fingers.do(device, action.name)


def screens(device, script):
    """Each one's name, and its picture."""
    yield device.scene.name, pictures.image(device.panel)
    for step in script.split():
        if step == "wait":
            device.run(650)
        elif step == "hand":
            finish_hand(device)
        elif step == "Any":
            fingers.do(device, actions.ANY)
        elif step in BUTTONS:
            press_as_on_pocket(device, step)
        else:
            fingers.press_label(device, step.replace("_", " "))
        assert_legible(device)
        yield f"{device.scene.name} after {step}", pictures.image(device.panel)


def joined(images, is_tall):
    w, h = images[0].size
    whole = Image.new("RGB", (w, h * len(images)) if is_tall else (w * len(images), h))
    for place, image in enumerate(images):
        whole.paste(image, (0, h * place) if is_tall else (w * place, 0))
    return whole


def changes(shown, recorded, folder):
    """A line for each screen that differs. Each is saved as before, after and their difference."""
    lines = []
    for place, (name, after) in enumerate(shown):
        before = recorded.crop((0, after.height * place, after.width, after.height * (place + 1)))
        difference = ImageChops.difference(before, after)
        if difference.getbbox():
            path = folder / f"{place}-{name.split()[0]}.png"
            joined([before, after, difference], is_tall=False).save(path)
            lines.append(f"{name} has changed: {path}")
    return lines


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("board", [*LAYOUTS, "picosystem"])
def test_each_screen_is_as_it_was_recorded(switch_on, board, script, request, tmp_path):
    device = switch_on(board, seed=5)
    # The menu shows the version, and a new one is no change to the screens.
    device.loader.load("handheld.screens.menu").__version__ = "0.1.0"
    if script == "large":
        set_options(device, print="large")
    shown, path = list(screens(device, SCRIPTS[script])), RECORDED / f"{board}-{script}.webp"
    if request.config.getoption("--new-pictures"):
        joined([image for _, image in shown], is_tall=True).save(path, lossless=True)
    with Image.open(path) as recorded:
        changed = changes(shown, recorded.convert("RGB"), tmp_path)
    assert not changed, "\n".join(changed)


def test_one_wrong_pixel_is_named_and_shown_before_and_after(switch_on, tmp_path):
    shown = list(screens(switch_on(), "menu"))
    recorded = joined([image for _, image in shown], is_tall=True)
    shown[1][1].putpixel((7, 100), (255, 0, 255))
    path = tmp_path / "1-menu.png"
    assert changes(shown, recorded, tmp_path) == [f"menu after menu has changed: {path}"]
    with Image.open(path) as saved:
        assert saved.getpixel((7, 100)) != saved.getpixel((327, 100)) == (255, 0, 255)
