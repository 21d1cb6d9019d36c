"""The palette, as the display takes it: RGB565 with the high byte first."""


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
CREAM = rgb(255, 240, 176)
BRASS = rgb(184, 120, 0)
SKY = rgb(120, 224, 255)
CLARET = rgb(152, 36, 48)
PINK = rgb(240, 144, 144)
BLUSH = rgb(255, 220, 216)
LILAC = rgb(208, 172, 244)
# By a robot's number.
ROBOTS = (rgb(152, 224, 136), LILAC, rgb(168, 184, 204), SKY, rgb(244, 176, 104))

# These stay well apart for each kind of colour blindness: a test simulates them.
_FOUR = (rgb(0, 140, 104), rgb(32, 56, 224), rgb(216, 32, 16), rgb(16, 16, 16))
SUITS = list(_FOUR)


def use_deck(four_colours: bool) -> None:
    SUITS[:] = _FOUR if four_colours else (_FOUR[3], _FOUR[2]) + _FOUR[2:]


def other_side(robot: int) -> int:
    """The colour of the second seat: that robot's, or with -1 a person's."""
    return ROBOTS[robot % len(ROBOTS)] if robot >= 0 else LILAC
