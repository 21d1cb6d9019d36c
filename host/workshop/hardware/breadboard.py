"""Draws the breadboard hole by hole, with the `pocket` profile's pins."""

from PIL import Image, ImageDraw

from pocketgin.boards import BOARDS
from workshop.hardware.drawing import INK, PAPER, Point, write
from workshop.hardware.pins import BUTTONS, DISPLAY, PICO

PITCH = 24  # Pixels to 2.54 mm.
COLUMNS = 63
# Each row's height in holes. The Pico's pins stand in c and h; "-" is the ground rail.
ROWS = {"-": 0, "j": 3, "i": 4, "h": 5, "g": 6, "f": 7, "e": 10, "d": 11, "c": 12, "b": 13, "a": 14}
_COLOURS = ("#d98f00", "#2e8b3d", "#1f62c9", "#8e3fc0", "#e0601a")
_BLACK, _RED = "#202020", "#d02020"
_FIRST_BUTTON, _PIEZO = 23, 57


def picture() -> Image.Image:
    image = Image.new("RGB", (PITCH * (COLUMNS + 4), PITCH * 31), PAPER)
    _bare(image)
    _pico(image)
    _buttons(image)
    _piezo(image)
    _display(image)
    _wire(image, _BLACK, _beside(38), _hole(4, "-"))
    return image


def _at(column: float, height: float) -> Point:
    return PITCH * (column + 1.5), PITCH * (height + 2)


def _hole(column: int, row: str) -> Point:
    return _at(column, ROWS[row])


def _beside(pin: int) -> Point:
    """A free hole on the same strip as this pin of the Pico, whose USB socket is on the left."""
    return _hole(pin, "a") if pin <= 20 else _hole(41 - pin, "j")


def _pin_of(key: str) -> int:
    name = f"GP{dict(BOARDS['pocket'])[key]}"
    return next(pin for pin in PICO if PICO[pin] == name)


def _wire(image: Image.Image, colour: str, *path: Point) -> None:
    draw = ImageDraw.Draw(image)
    draw.line(path, "white", 8, "curve")
    draw.line(path, colour, 5, "curve")
    for end in (path[0], path[-1]):
        draw.circle(end, 7, colour, "white")


def _bare(image: Image.Image) -> None:
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((_at(-0.7, -1.3), _at(COLUMNS + 1.7, 15.6)), 10, "#eeeae0", "#b8b2a4", 2)
    draw.rectangle((_at(-0.6, 8.1), _at(COLUMNS + 1.6, 8.9)), "#d8d3c6")
    draw.line((_at(1, 0.7), _at(COLUMNS, 0.7)), "#3060d0", 3)
    for row, height in ROWS.items():
        write(image, _at(COLUMNS + 1, height), row, 15)
        # A rail's holes come in fives.
        for column in range(1, COLUMNS + 1):
            if row != "-" or (3 <= column <= 61 and column % 6 != 2):
                draw.circle(_hole(column, row), 4, "#77726a")
    for column in (1, *range(5, COLUMNS, 5)):
        write(image, _at(column, 15), str(column), 13)


def _pico(image: Image.Image) -> None:
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((_at(0.5, 4.4), _at(20.5, 12.6)), 6, "#1f8a45")
    draw.rectangle((_at(0, 7), _at(2.2, 10)), "#c4c8cc", INK)
    write(image, _at(1.1, 8.5), "USB", 15)
    write(image, _at(11, 8.5), "Pico H", 26, ink="white")
    for pin in PICO:
        column, row, inward = (pin, "c", -0.8) if pin <= 20 else (41 - pin, "h", 0.8)
        draw.circle(_hole(column, row), 7, "#e8c860")
        write(image, _at(column, ROWS[row] + inward), str(pin), 13, ink="white")


def _ground(image: Image.Image, column: int) -> None:
    _wire(image, _BLACK, _hole(column, "j"), _hole(column + (column % 6 == 2), "-"))


def _buttons(image: Image.Image) -> None:
    draw = ImageDraw.Draw(image)
    for place, (name, key) in enumerate(BUTTONS.items()):
        column, pin = _FIRST_BUTTON + 4 * place, _pin_of(key)
        draw.rounded_rectangle((_at(column - 0.3, 7.2), _at(column + 2.3, 9.8)), 4, "#9aa0a6", INK)
        draw.circle(_at(column + 1, 8.5), 16, INK)
        for leg in (_hole(column + right, row) for right in (0, 2) for row in "ef"):
            draw.circle(leg, 6, "#c4c8cc", INK)
        write(image, _at(column + 1, 11.5), name.replace(" ", "\n").replace("pK", "p\nK"), 15)
        colour, start = _COLOURS[place % 5], _beside(pin)
        if pin <= 20:
            end, lane = _hole(column, "a"), _at(0, 18.2 - 0.5 * place)[1]
        else:
            end, lane = _hole(column, "i"), _at(0, 2.3 - 0.4 * (place - 5))[1]
        _ground(image, column + 2)
        _wire(image, colour, start, (start[0], lane), (end[0], lane), end)


def _piezo(image: Image.Image) -> None:
    draw, start = ImageDraw.Draw(image), _beside(_pin_of("buzzer"))
    end, lane = _hole(_PIEZO - 2, "j"), _at(0, 1.1)[1]
    _wire(image, _COLOURS[3], start, (start[0], lane), (end[0], lane), end)
    draw.circle(_at(_PIEZO + 3, ROWS["f"] + 0.3), 2 * PITCH, INK)
    write(image, _at(_PIEZO + 3, 8.2), "Piezo", 15, ink="white")
    for column in (_PIEZO + 2, _PIEZO + 4):
        draw.circle(_hole(column, "f"), 6, "#c4c8cc")
    _wire(image, "#909090", _hole(_PIEZO - 2, "i"), _hole(_PIEZO + 2, "i"))
    draw.rounded_rectangle((_at(_PIEZO - 1.1, 3.6), _at(_PIEZO + 1.1, 4.4)), 8, "#e0c290", INK)
    write(image, _hole(_PIEZO, "i"), "470", 14)
    _ground(image, _PIEZO + 4)


def _display(image: Image.Image) -> None:
    """Its wires are drawn in the order of the Pico's pins, which is not that of its plug."""
    pins = {name: _pin_of(key) for name, key in DISPLAY.items()} | {"GND": 13}
    ImageDraw.Draw(image).rounded_rectangle((_at(2, 22), _at(28, 28)), 8, "#3a78d8")
    write(image, _at(15, 26), "Display: go by its printed names", 22, ink="white")
    for place, name in enumerate(sorted(pins, key=pins.__getitem__)):
        start, end = _beside(pins[name]), _at(7.5 + 3 * place, 22.6)
        colour = _BLACK if name == "GND" else _COLOURS[place % 5]
        _wire(image, colour, start, (start[0], _at(0, 19)[1]), end)
        write(image, (end[0], end[1] + PITCH), name, 17, ink="white")
    start, end, side = _beside(36), _at(4, 22.6), _at(-1.1, 0)[0]
    lane, low = _at(0, 2)[1], _at(0, 20)[1]
    _wire(image, _RED, start, (start[0], lane), (side, lane), (side, low), (end[0], low), end)
    write(image, (end[0], end[1] + PITCH), "VCC", 17, ink="white")
