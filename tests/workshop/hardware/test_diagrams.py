"""The picture of the buttons agrees with the profiles and the makers. No KiCad is needed."""

import pytest
from PIL import Image, ImageColor

from pocketgin.boards import BOARDS
from workshop.hardware import HARDWARE, diagrams, drawing

DRAWN = {board: handheld for handheld in diagrams.HANDHELDS for board in handheld.boards}
FOUR_BUTTONS = [name for name, board in BOARDS.items() if board["controls"] == "corners"]


@pytest.mark.parametrize("board", FOUR_BUTTONS)
def test_each_of_four_buttons_is_at_the_corner_that_the_screen_labels(board):
    jobs = diagrams.jobs(DRAWN[board], board)
    corners = {(key.down > 0, key.right > 0): job for job, key in jobs.items()}
    assert [corners[at] for at in sorted(corners)] == ["Left", "Right", "Take Up", "Take Down"]


@pytest.mark.parametrize("board", DRAWN)
def test_every_button_drawn_has_one_job(board):
    assert sorted(diagrams.jobs(DRAWN[board], board).values()) == sorted(DRAWN[board].keys.values())


def test_the_pico_lcd_2_has_buttons_on_its_top_and_bottom_edges_and_usb_on_the_right():
    handheld = DRAWN["pico-lcd-2"]
    left, right = handheld.body
    assert handheld.usb == "right"
    for key in handheld.keys.values():
        assert abs(key.down) > diagrams.BODY_REACH and left < key.right < right


def test_the_kept_picture_has_each_button_in_its_place():
    with Image.open(HARDWARE / "made/buttons.png") as file:
        picture = file.convert("RGB")
    ink = ImageColor.getrgb(drawing.INK)
    for row, handheld in enumerate(diagrams.HANDHELDS):
        for key in handheld.keys.values():
            x, y = diagrams.place(key)
            # Beside the button's mark, which is white. The palette shifts colours a little.
            aside = 27 if abs(key.down) > diagrams.BODY_REACH else 18
            seen = picture.getpixel((round(x + aside), round(y + diagrams.ROW * row)))
            assert seen == pytest.approx(ink, abs=16), (handheld.boards, key.mark)
