"""Which key does what. The letters that a board prints on its buttons come first."""

from typing import TYPE_CHECKING, Literal

import pygame

from pocketgin.boards import BUTTONS

if TYPE_CHECKING:
    from handheld.hal.profiles import Button, Profile

    Job = Button | Literal["up", "down", "enter", "escape", "sort", "quit"]

_NAMES = {
    pygame.K_UP: "▲",
    pygame.K_DOWN: "▼",
    pygame.K_LEFT: "◀",
    pygame.K_RIGHT: "▶",
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
}
_LETTER_PLACES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
# AZERTY and Dvorak have these where QWERTY has letters, and have all the letters elsewhere.
_MOVED_SIGNS = (",", ".", "'")
_STICK: "dict[str, Job]" = {"▲": "menu", "▼": "pass"}
# With four buttons, a key is one of those, whatever its job is just now.
_CORNERS: "dict[str, Job]" = {
    "Z": "take_up",
    "X": "take_down",
    "Space": "take_down",
    "▲": "left",
    "▼": "right",
}
_USUAL: "dict[str, Job]" = {
    "U": "take_up",
    "D": "take_down",
    "P": "pass",
    "X": "drop",
    "Space": "drop",
    "K": "drop_knock",
    "◀": "left",
    "▶": "right",
    # For a board that has given those arrows to other buttons.
    ",": "left",
    ".": "right",
    "▲": "up",
    "▼": "down",
    "Enter": "enter",
    "M": "escape",
    "Esc": "escape",
    "S": "sort",
    "Q": "quit",
}


def name_of(event: pygame.event.Event) -> str:
    """A digit goes by what it types, which may need Shift; a letter by its key.

    Where a layout has no Latin letter on a key, as Russian has none, its place on QWERTY counts.
    """
    if event.key in _NAMES:
        return _NAMES[event.key]
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    place = getattr(event, "scancode", 0)
    if place in _LETTER_PLACES and event.unicode not in _MOVED_SIGNS:
        return chr(ord("A") + _LETTER_PLACES.index(place))
    if event.unicode.isalpha():
        return {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}.get(place, "")
    return str(event.unicode)


class Keys:
    def __init__(self, board: "Profile") -> None:
        self.jobs: dict[str, Job] = {}
        printed = zip(board["keys"], BUTTONS, strict=False)
        stick = _STICK if board["controls"] == "stick" else {}
        for name, job in (*printed, *stick.items(), *_USUAL.items()):
            self.jobs.setdefault(name, job)
        if board["controls"] == "corners":
            usual = {name: job for name, job in _USUAL.items() if job not in BUTTONS[:5]}
            self.jobs = usual | _CORNERS
        self._shows_escape = board["menu"] is not None and not self._names("menu")

    def caption(self, button: "Button") -> str:
        """The key to show on a button."""
        names = self._names(button) or (self._names("escape") if button == "menu" else [])
        return names[0] if names else ""

    def legend(self) -> list[str]:
        """The keys that no button shows."""
        lines = [" or ".join(self._names("escape")) + ": menu"] * (not self._shows_escape)
        others = [f"{name}: {job}" for name, job in self.jobs.items() if job in ("sort", "quit")]
        return [*lines, "    ".join(others)]

    def _names(self, job: "Job") -> list[str]:
        return [name for name, its in self.jobs.items() if its == job]
