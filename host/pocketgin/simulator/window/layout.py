"""Where the display and the buttons go in a window of any size."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import Rect

from pocketgin.boards import BUTTONS

if TYPE_CHECKING:
    from handheld.hal.profiles import Button, Profile

# All in the display's own pixels.
_MARGIN = 8
_GAP = 8
_CAP_HEIGHT = 27
_STICK_CAP_WIDTH = 40
_FACE_CAP_WIDTH = 64
_MOST_FIRST_ZOOM = 4
_CORNERS: "tuple[Button, ...]" = ("left", "right", "take_up", "take_down")


@dataclass(frozen=True)
class Layout:
    """In the window's pixels. `legend` is for the keys that are not buttons."""

    size: tuple[int, int]
    zoom: int
    glass: Rect
    caps: "dict[Button, Rect]"
    legend: Rect | None

    def on_glass(self, point: tuple[int, int]) -> tuple[int, int]:
        return (point[0] - self.glass.x) // self.zoom, (point[1] - self.glass.y) // self.zoom


def first_size(board: "Profile", room: tuple[int, int]) -> tuple[int, int]:
    whole = _plan(board)[0].inflate(2 * _MARGIN, 2 * _MARGIN)
    zoom = max(1, min(_zoom(whole, room), _MOST_FIRST_ZOOM))
    return whole.w * zoom, whole.h * zoom


def fit(board: "Profile", size: tuple[int, int]) -> Layout:
    """At the largest whole zoom, and centred. With no room for the buttons, it leaves them out."""
    whole, glass, caps, legend = _plan(board)
    has_room = _zoom(whole, size) > 0
    if not has_room:
        whole, caps = glass, {}
    zoom = max(_zoom(whole, size), 1)
    left = (size[0] - whole.w * zoom) // 2 - whole.x * zoom
    top = (size[1] - whole.h * zoom) // 2 - whole.y * zoom

    def placed(rect: Rect) -> Rect:
        return Rect(left + rect.x * zoom, top + rect.y * zoom, rect.w * zoom, rect.h * zoom)

    caps = {button: placed(rect) for button, rect in caps.items()}
    return Layout(size, zoom, placed(glass), caps, placed(legend) if has_room else None)


def _zoom(whole: Rect, room: tuple[int, int]) -> int:
    return min(room[0] // whole.w, room[1] // whole.h)


def _plan(board: "Profile") -> "tuple[Rect, Rect, dict[Button, Rect], Rect]":
    """The whole, the display, the buttons and the legend."""
    glass = Rect(0, 0, board["width"], board["height"])
    caps, legend = {"row": _row, "stick": _stick, "corners": _corners}[board["controls"]](glass)
    return glass.unionall([*caps.values(), legend]), glass, caps, legend


def _row(glass: Rect) -> "tuple[dict[Button, Rect], Rect]":
    """Each action button is under its label."""
    pitch = glass.w // 5

    def cap(column: int, row: int) -> Rect:
        top = glass.bottom + _GAP + row * (_CAP_HEIGHT + 3)
        return Rect(pitch * column + 1, top, pitch - 2, _CAP_HEIGHT)

    places = [(column, 0) for column in range(5)] + [(0, 1), (1, 1), (4, 1)]
    caps = {button: cap(*place) for button, place in zip(BUTTONS, places, strict=True)}
    return caps, cap(2, 1).union(cap(3, 1))


def _corners(glass: Rect) -> "tuple[dict[Button, Rect], Rect]":
    sides = (-_GAP - _FACE_CAP_WIDTH, glass.right + _GAP)
    places = [(x, y) for y in (0, glass.bottom - _CAP_HEIGHT) for x in sides]
    caps = {
        button: Rect(place, (_FACE_CAP_WIDTH, _CAP_HEIGHT))
        for button, place in zip(_CORNERS, places, strict=True)
    }
    return caps, Rect(sides[0], glass.centery - _CAP_HEIGHT // 2, _FACE_CAP_WIDTH, _CAP_HEIGHT)


def _stick(glass: Rect) -> "tuple[dict[Button, Rect], Rect]":
    """The stick is on the left, and the other four are in the order of their labels."""
    pitch = _STICK_CAP_WIDTH + 2
    left = -_GAP - pitch - _STICK_CAP_WIDTH
    arms: dict[Button, tuple[int, int]] = {
        "menu": (pitch // 2, -1),
        "left": (0, 0),
        "right": (pitch, 0),
        "pass": (pitch // 2, 1),
    }
    top = glass.centery - _CAP_HEIGHT // 2
    caps = {
        button: Rect(left + x, top + row * (_CAP_HEIGHT + 3), _STICK_CAP_WIDTH, _CAP_HEIGHT)
        for button, (x, row) in arms.items()
    }
    faces: tuple[Button, ...] = ("take_up", "take_down", "drop", "drop_knock")
    for row, button in enumerate(faces, -2):
        y = glass.centery + 4 + row * (_CAP_HEIGHT + _GAP)
        caps[button] = Rect(glass.right + _GAP, y, _FACE_CAP_WIDTH, _CAP_HEIGHT)
    return caps, Rect(left, glass.bottom - _CAP_HEIGHT, -left - _GAP, _CAP_HEIGHT)
