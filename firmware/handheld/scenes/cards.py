"""The scenes that show cards."""

from gincore.cards import NO_CARD, Card
from gincore.native import const
from handheld.scenes.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.spread import Groups
    from handheld.scenes.actions import Text

# How a card looks.
PLAIN = const(0)
MARKED = const(1)
THEIRS = const(2)
GONE = const(3)
UNSEEN = const(4)
HELPFUL = const(5)
WORSE = const(6)
LIT = const(7)
# Face-down cards that move: the top of the stock, and the end of the other hand.
STOCK = const(64)
OTHER = const(65)


class Example(Scene):
    """Some cards, and what is said about them. The `marked` ones stand out.

    The `lit` ones are those that a reason is about.
    """

    kind = "example"
    hand: "Groups" = []
    marked: tuple[Card, ...] = ()
    lit: tuple[Card, ...] = ()


class Priced(Example):
    """Eleven cards, each with a few letters under it."""

    kind = "priced"
    prices: list[str] = []


class TableTop(Example):
    kind = "table"
    is_yours = True  # False if people share the device. `hand` is then that of the one on turn.
    making: tuple[Card, ...] = ()  # The meld that the card just taken makes.
    is_advising = False  # It shows a hint, and the cursor is on any card that the hint names.
    deadwood = limit = stock = 0
    pile = NO_CARD
    # The other hand: face up; or else so many backs, and the cards that it took from the pile.
    other_hand: "Groups" = []
    backs = 0
    taken: tuple[Card, ...] = ()
    # The pile from the top down: each card, and the seat that dropped it or -1. None if hidden.
    discards: list[tuple[Card, int]] | None = None
    came = (NO_CARD, NO_CARD)  # The card that has just moved, and from where.


class Result(Scene):
    """The end of a match."""

    kind = "match-over"
    shout = ""
    cheers = False  # A person has won.
    gained: tuple[int, ...] = ()  # What each seat has just scored.


class OpenHands(Result):
    """The end of a hand. `captions` go with the other hand and with yours."""

    kind = "showdown"
    hand: "Groups" = []
    other_hand: "Groups" = []
    marked: tuple[Card, ...] = ()
    captions: tuple[str, ...] = ()
    came = (NO_CARD, NO_CARD)


class Comparison(Example):
    """A poor move, and perhaps a better one: each one's card (or STOCK), its title, and a fact."""

    kind = "mistake"
    moves: list[tuple[Card, str, str]] = []
    leads_with_the_better = False  # The player's own move is shown first.


class Deck(Scene):
    """All 52 cards. Each of `looks` is a look, what it means, and the cards that have it.

    A later look covers an earlier one.
    """

    kind = "seen"
    looks: "list[tuple[int, Text, list[Card]]]" = []


def upper_row(groups: "Groups") -> int:
    """How many of ten cards go in the upper row of a square display, keeping melds whole."""
    inside = 0
    start = 0
    for held, melded in groups:
        if melded:
            inside |= (1 << start + len(held)) - (2 << start)
        start += len(held)
    for count in (6, 5, 7, 4):
        if not inside >> count & 1:
            return count
    return 6
