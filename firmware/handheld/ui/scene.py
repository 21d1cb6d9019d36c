"""What is on the screen, as plain data. The display draws it and the terminal prints it."""

from gincore.cards import NO_CARD
from gincore.native import const

# What a line of text is for.
NEWS = const(0)
STATUS = const(1)
HINT = const(2)
TITLE = const(3)
BODY = const(4)
# How a card looks.
PLAIN = const(0)
MARKED = const(1)
THEIRS = const(2)
GONE = const(3)
UNSEEN = const(4)
HELPFUL = const(5)
WORSE = const(6)
# A robot's mood.
CALM = const(0)
THINKING = const(1)
GLAD = const(2)
SAD = const(3)
# Face-down cards that move: the top of the stock, and the end of the other hand.
STOCK = const(64)
OTHER = const(65)
# With four buttons: what one means when it changes the job of another.
MORE = const(-2)
LESS = const(-3)
# How far a motion has got when it ends.
WHOLE = const(256)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from gincore.spread import Groups
    from handheld.ui.draw.canvas import Canvas
    from handheld.ui.draw.painter import Layer

    # draw/motion.py says what these are.
    Moving = tuple[list[Layer], Callable[[int], Layer]]
    Motion = Callable[["Scene", Canvas, list[Layer], list[Layer]], Moving]


class Scene:
    """`kind` says how it is laid out, and `name` tells screens apart."""

    # Every scene shares these defaults, so a screen must replace a list and never change it.
    busy = False  # The firmware will go on from here with no press.
    warning = ""
    battery = -1  # 0 to 4 bars, or no gauge.
    # With none, it is laid out as a page.
    layout: "Callable[[Scene, Canvas], list[Layer]] | None" = None
    is_for_makers = False  # It has too much to say for large print.
    centred = False
    prompt = ""  # In place of the buttons' labels.
    cursor = -1  # A place in the hand, or among the items.
    items: list[str] = []
    # With four buttons, by rows from the top left: what each stands for, its label, and whether
    # that is lit. Then what the top two do together.
    corners: list[tuple[int, str, bool]] = []
    both = ""

    progress: tuple[int, ...] = ()  # Each seat's score, and the target.
    gained: tuple[int, ...] = ()  # What each seat has just scored.
    robot = -1  # Its number, which chooses its face.
    ladder: tuple[str, ...] = ()  # The levels to choose among.
    mood = CALM
    shout = ""
    cheers = False

    hand: "Groups" = []
    is_yours = True  # False if people share the device. `hand` is then that of the one on turn.
    other_hand: "Groups" = []  # If it is face up. Otherwise it is `backs` and `taken`.
    backs = 0
    taken: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    making: tuple[int, ...] = ()  # The meld that the card just taken makes.
    pile = NO_CARD
    stock = 0
    # The pile from the top down: each card, and the seat that dropped it or -1. None if hidden.
    discards: list[tuple[int, int]] | None = None
    deadwood = 0
    limit = 0
    came = (NO_CARD, NO_CARD)  # The card that has just moved, and from where.
    captions: tuple[str, ...] = ()
    # Two moves, the worse first: each one's card (or STOCK or NO_CARD), its title, and a fact.
    compared: list[tuple[int, str, str]] = []
    kinds: list[tuple[int, str, list[int]]] = []  # A look, what it means, and its cards.

    def __init__(self, kind: str, name: str, header: tuple[str, str, str]) -> None:
        self.kind = kind
        self.name = name
        self.header = header
        self.lines: list[tuple[int, str]] = []
        self.labels = ["", "", "", "", ""]
        self.lit = [False, False, False, False, False]

    def say(self, style: int, text: str) -> None:
        if text:
            self.lines.append((style, text))

    def offer(self, button: int, label: str, lit: bool = True) -> None:
        self.labels[button] = label
        self.lit[button] = lit
