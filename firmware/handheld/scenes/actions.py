"""What a player can do. A scene offers actions by these names, and a control scheme places them.

A name says what kind of thing the action is, so that each kind is always on the same button.
"""

from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    # A long form and a short one, for large print; or one form for both. Either may be empty.
    Text = str | tuple[str, str]

# The moves of the game.
TAKE_UP = "take up"
TAKE_DOWN = "take down"
PASS = "pass"
DROP = "drop"
KNOCK = "knock"
SORT = "sort"
# The ways on from a screen.
ONWARD = "onward"  # The usual next step, such as Next or Select.
ASIDE = "aside"  # Something else to look at, such as Review.
EXTRA = "extra"  # One more of those, where there is room.
GRAVE = "grave"  # It cannot be undone, so it keeps off the buttons that lead to a screen.
LEAVE = "leave"
MENU = "menu"
CHOICES = ("choice 1", "choice 2", "choice 3", "choice 4", "choice 5")  # Equals, in reading order.
# Moving within a screen.
UP = "up"
DOWN = "down"
LEFT = "left"
RIGHT = "right"
PREVIOUS = "previous"
NEXT = "next"
# These are on every button but Menu.
ANY = "any"
HURRY = "hurry"  # It cuts a wait short, so it is taken even when a screen is new.
# No scene offers these. With four buttons, they change what another button does.
MORE = "more"
BESIDE = "beside"
# Each button as itself, by its number, for the self-test.
BUTTONS = tuple(f"button {number}" for number in range(8))


class Action:
    """`do` carries it out. It is called even if it is not legal, so that it can say why not."""

    is_legal = True
    # Where there is no button for each, the highest rank comes first, and 0 is left out.
    rank = -1  # The usual one for its name.
    is_harmless = False  # It only moves a cursor, so it is never taken for a double tap.
    # Menu may be two buttons, and the first may already have counted as a press of its own.
    undo: "Callable[[], object] | None" = None

    def __init__(self, name: str, label: "Text", do: "Callable[[], object]") -> None:
        self.name = name
        self.label = label
        self.do = do
