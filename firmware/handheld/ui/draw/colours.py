"""The palette, as the display takes it: RGB565 with the high byte first."""

from array import array

from gincore.native import micropython, ptr16


def rgb(red: int, green: int, blue: int) -> int:
    word = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return word >> 8 | (word & 255) << 8


FELT = rgb(16, 92, 60)
NIGHT = rgb(8, 36, 28)
SLATE = rgb(24, 60, 48)
DIM = rgb(112, 140, 128)
MINT = rgb(192, 232, 208)
WHITE = rgb(252, 252, 248)
GOLD = rgb(255, 204, 48)
CREAM = rgb(255, 244, 200)
SKY = rgb(120, 224, 255)
CLARET = rgb(152, 36, 48)
_FOUR = (rgb(8, 128, 48), rgb(16, 88, 216), rgb(208, 24, 32), rgb(16, 16, 16))


@micropython.viper
def blend(shades: ptr16, ink: int, paper: int) -> int:
    """Four shades from `paper` to `ink`, for smooth edges."""
    shades[0] = paper
    shades[3] = ink
    a = paper >> 8 | (paper & 255) << 8
    b = ink >> 8 | (ink & 255) << 8
    for shade in range(1, 3):
        part = 6 * shade - 1  # The ink's share, in sixteenths: 5 and then 11.
        rest = 16 - part
        mixed = ((a & 0xF800) * rest + (b & 0xF800) * part) >> 4 & 0xF800
        mixed |= ((a & 0x7E0) * rest + (b & 0x7E0) * part) >> 4 & 0x7E0
        mixed |= ((a & 0x1F) * rest + (b & 0x1F) * part) >> 4
        shades[shade] = mixed >> 8 | (mixed & 255) << 8
    return 0


def _shades(ink: int, paper: int) -> "array[int]":
    shades = array("H", (0, 0, 0, 0))
    blend(shades, ink, paper)
    return shades


# For a plain face, then for a marked one.
FACE_EDGES = (_shades(WHITE, FELT), _shades(GOLD, FELT))
SUIT_INKS: "list[array[int]]" = []


def use_deck(four_colours: bool) -> None:
    suits = _FOUR if four_colours else (_FOUR[3], _FOUR[2]) + _FOUR[2:]
    SUIT_INKS[:] = [_shades(ink, paper) for paper in (WHITE, CREAM) for ink in suits]
