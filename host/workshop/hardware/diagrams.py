"""The guide's flat pictures: which button is which, the bare board, and where the meter goes."""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from pocketgin.boards import BOARDS
from workshop.hardware import ToolError, kicad, run
from workshop.hardware.drawing import INK, PAPER, Point, call_out, on_paper, write
from workshop.hardware.layout import Layout
from workshop.hardware.pins import BUTTONS

STEP = 48  # Pixels to one unit of a button's place.
_WIDTH, ROW = 1000, 400
_MIDDLE = (500, 220)  # Of the screen, in its row.
_BODY = "#dde3e0"


class Key(NamedTuple):
    """A button, right and down from the middle of the screen, with the picture upright."""

    mark: str  # What its maker prints beside it.
    right: float
    down: float
    words: Literal["left", "right", "above", "below"]  # The side that has room for its job.


@dataclass(frozen=True)
class Handheld:
    """As its maker built it; hardware/README.md gives the sources. A profile gives each job."""

    boards: tuple[str, ...]
    body: tuple[float, float]  # How far it reaches to the left and right of the screen's middle.
    keys: dict[int, Key]  # By pin.
    usb: Literal["left", "right", None]  # Shown where it tells which way up to hold the board.
    note: str = ""


def _stick(right: float, up: int, down: int, left: int, rightwards: int) -> dict[int, Key]:
    return {
        up: Key("▲", right, -1, "above"),
        down: Key("▼", right, 1, "below"),
        left: Key("◀", right - 1, 0, "left"),
        rightwards: Key("▶", right + 1, 0, "right"),
    }


HANDHELDS = (
    Handheld(
        ("pico-lcd-2",),
        (-3.7, 4.3),
        {
            15: Key("KEY0", -2.9, -3, "left"),
            17: Key("KEY1", 3.3, -3, "right"),
            3: Key("KEY3", -2.9, 3, "left"),
            2: Key("KEY2", 3.3, 3, "right"),
        },
        "right",
        "The buttons are on the edges, and are named only on the back.",
    ),
    Handheld(
        ("display-pack-2.0", "display-pack-2.8"),
        (-4.7, 4.7),
        {
            12: Key("A", -4, -1.4, "left"),
            14: Key("X", 4, -1.4, "right"),
            13: Key("B", -4, 1.4, "left"),
            15: Key("Y", 4, 1.4, "right"),
        },
        "left",
    ),
    Handheld(
        ("pico-lcd-1.3",),
        (-8.7, 7.3),
        {
            **_stick(-5.8, 2, 18, 16, 20),
            15: Key("A", 3.6, -1.8, "right"),
            17: Key("B", 3.6, -0.6, "right"),
            19: Key("X", 3.6, 0.6, "right"),
            21: Key("Y", 3.6, 1.8, "right"),
        },
        "left",
    ),
    Handheld(
        ("picosystem",),
        (-8.7, 10),
        {
            **_stick(-5.8, 23, 20, 22, 21),
            17: Key("X", 5.5, -1, "above"),
            19: Key("B", 5.5, 1, "below"),
            16: Key("Y", 4.5, 0, "left"),
            18: Key("A", 6.5, 0, "right"),
        },
        None,
    ),
)
BODY_REACH = 2.8  # Above and below the screen's middle. A button beyond it is on an edge.
_CORNER_JOBS = {
    "Left": "Left",
    "Right": "Right",
    "Take Up": "Take Up,\nDropKnock",
    "Take Down": "Take Down,\nPass, Drop",
}


def screenshot(board: str) -> Image.Image:
    """The opening offer, from the real firmware."""
    with tempfile.TemporaryDirectory() as scratch:
        places = ("--db", Path(scratch, "games.db"), "--screens", scratch, "--seed", "1")
        run(sys.executable, "-m", "pocketgin", "demo", "--board", board, *places)
        return Image.open(Path(scratch, "offer.png")).convert("RGB")


def jobs(handheld: Handheld, board: str) -> dict[str, Key]:
    """The button that the board's profile gives to each job."""
    pins = {job: BOARDS[board][key] for job, key in BUTTONS.items()}
    return {job: handheld.keys[pin] for job, pin in pins.items() if pin is not None}


def place(key: Key) -> Point:
    """In pixels, within its row."""
    return _MIDDLE[0] + STEP * key.right, _MIDDLE[1] + STEP * key.down


def buttons() -> Image.Image:
    image = Image.new("RGB", (_WIDTH, ROW * len(HANDHELDS)), PAPER)
    for row, handheld in enumerate(HANDHELDS):
        image.paste(_handheld(handheld), (0, ROW * row))
    return image


def _handheld(handheld: Handheld) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, ROW), PAPER)
    draw = ImageDraw.Draw(image)
    board, (across, middle) = handheld.boards[0], _MIDDLE
    write(image, (24, 28), " and ".join(handheld.boards), 24, "lm")
    write(image, (_WIDTH - 24, 28), handheld.note, 18, "rm")
    left, right = (across + STEP * reach for reach in handheld.body)
    if handheld.usb:
        x = left - 28 if handheld.usb == "left" else right + 28
        draw.rounded_rectangle((x - 32, middle - 20, x + 32, middle + 20), 5, "white", INK, 3)
        write(image, (x, middle), "USB", 18)
    reach = STEP * BODY_REACH
    draw.rounded_rectangle((left, middle - reach, right, middle + reach), 12, _BODY, INK, 3)
    picture = screenshot(board)
    image.paste(picture, (across - picture.width // 2, middle - picture.height // 2))
    has_corners = BOARDS[board]["controls"] == "corners"
    for job, key in jobs(handheld, board).items():
        x, y = place(key)
        if abs(key.down) > BODY_REACH:
            draw.rounded_rectangle((x - 30, y - 11, x + 30, y + 11), 4, INK)
            write(image, (x, y), key.mark, 15, ink="white")
        else:
            draw.circle((x, y), 22, INK)
            write(image, (x, y), key.mark, ink="white")
        # A board with four buttons is too small to hold their words, so they stand clear of it.
        before, after = (left - 10, right + 10) if has_corners else (x - 29, x + 29)
        at, anchor = {
            "left": ((before, y), "rm"),
            "right": ((after, y), "lm"),
            "above": ((x, y - 38), "mm"),
            "below": ((x, y + 38), "mm"),
        }[key.words]
        write(image, at, _CORNER_JOBS[job] if has_corners else job, 20, anchor)
    return image


def bare_board(folder: Path, side: str) -> Image.Image:
    """Cropped to the board's edge, on a clear ground."""
    with tempfile.TemporaryDirectory() as scratch:
        kicad.render(folder, side, Path(scratch, "board.png"))
        image = Image.open(Path(scratch, "board.png")).convert("RGBA")
    edge = image.getchannel("A").point(lambda alpha: 255 * (alpha > 200)).getbbox()
    if not edge:
        raise ToolError("KiCad rendered nothing")
    return image.crop(edge)


def meter_points(back: Image.Image, board: Layout) -> Image.Image:
    margin = 90
    image = on_paper(back, margin)
    scale = back.width / board.size.real

    def seen(at: complex) -> Point:
        return margin + back.width - scale * at.real, margin + scale * at.imag

    # The two that are probed with the cells in are far from any ground pad: there is no fuse.
    for words, reference, pin, card in (
        ("BAT+", "BT1", 1, 4 - 10j),
        ("BAT-", "BT2", 2, -4 - 10j),
        ("VBUS", "A1", 40, -3.5 + 5j),
        ("VSYS", "Q1", 1, -1 - 4j),
        ("Gate", "Q6", 1, -3 - 6j),
        ("GND", "SW8", 2, 0 + 6j),
        ("3V3", "J1", 11, 9 + 4j),
    ):
        pad = board.parts[reference].pad(pin).at
        call_out(image, seen(pad), seen(pad + card), words)
    return image
