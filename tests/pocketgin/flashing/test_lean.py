from pocketgin.flashing.lean import lean

SOURCE = b"""from gincore.native import const
from cards import (
    Card,
    Hand,
    label,
)
from words import past as past
from views import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Views = list[View]

def show(card: Card, empty=Hand()) -> View:
    last: Card = label(card)
"""


def test_only_names_that_the_running_code_needs_are_imported_and_lines_keep_their_numbers():
    lines = lean(SOURCE, "main.py").decode().splitlines()
    assert [line for line in lines if "import" in line] == [
        "from cards import Hand, label",
        "from words import past as past",
    ]
    assert lines[9] == "_TYPE_CHECKING = const(False)"
    assert lines[13:] == SOURCE.decode().splitlines()[13:]


def test_a_module_and_its_classes_forget_their_own_names_and_code_keeps_its_line():
    source = b'"""Two\nlines."""\n\n\nclass Card:\n    def rank(self):\n        return 1\n'
    assert lean(source, "game/cards.py").decode().splitlines() == [
        "del __file__, __name__",
        "",
        "",
        "class Card:",
        "    del __module__, __qualname__",
        "    def rank(self):",
        "        return 1",
    ]
