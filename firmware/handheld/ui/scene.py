"""What is on the screen, as plain data. The display draws it and the terminal prints it."""

from gincore.cards import NO_CARD
from gincore.native import const

# What a line of text is for.
NEWS = const(0)
STATUS = const(1)
HINT = const(2)
TITLE = const(3)
BODY = const(4)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from gincore.spread import Groups
    from handheld.hal.profiles import Profile
    from handheld.ui.draw.painter import Tile


class Scene:
    """`kind` is table, page, welcome, showdown or self-test. `name` tells screens apart."""

    # Every scene shares these defaults, so a screen must replace a list and never change it.
    busy = False  # The firmware will go on from here with no press.
    warning = ""
    battery = -1  # 0 to 4 bars, or no gauge.
    # Kinds other than table and page bring their own layout, which can then be forgotten with them.
    layout: "Callable[[Scene, Profile], list[Tile]] | None" = None
    centred = False
    hand: "Groups" = []
    is_yours = True  # False if people share the device. `hand` is then that of the one on turn.
    other_hand: "Groups" = []  # If it is face up. Otherwise `backs` counts its cards.
    backs = 0
    marked: tuple[int, ...] = ()
    cursor = -1  # A place in the hand, or among the items.
    pile = NO_CARD
    stock = 0
    captions: tuple[str, ...] = ()
    items: list[str] = []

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
