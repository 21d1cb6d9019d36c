from pocketgin.flashing.constants import written_out

SOURCES = {
    "gincore/cards.py": b"""NO_CARD = -1
_SUITS = const(4)
COUNT = 13 * _SUITS
""",
    "handheld/names.py": b"""from gincore.cards import NO_CARD
def double(number):
    return 2 * number
(
    LEFT,
    RIGHT,
) = range(2)
WIDTH = double(RIGHT + 20)
TITLE = "Gin"
NOTHING = NO_CARD
SEEN = []
TURN = 0
def take_a_turn():
    global TURN
    TURN = 1
""",
    "handheld/screen.py": b"""from handheld import names
from handheld.names import SEEN, TITLE, TURN, WIDTH
def show(count=WIDTH):
    return f"{TITLE}!", "WIDTH", names.RIGHT, names.NOTHING, SEEN, TURN
""",
}


def lines(path):
    done = written_out(SOURCES)[path].decode().splitlines()
    assert len(done) == len(SOURCES[path].splitlines())
    return [line for line in done if line]


def test_a_constant_is_written_out_wherever_it_is_used_and_all_else_stays():
    assert lines("handheld/screen.py")[2:] == [
        "def show(count=(42)):",
        """    return f"{TITLE}!", "WIDTH", (1), names.NOTHING, SEEN, TURN""",
    ]


def test_its_definition_goes_unless_it_is_public_or_still_needed():
    assert lines("gincore/cards.py") == ["NO_CARD = const(-1)", "COUNT = const(52)"]
    assert lines("handheld/names.py")[3:7] == [
        "TITLE = const('Gin')",
        "NOTHING = (-1)",
        "SEEN = []",
        "TURN = 0",
    ]
