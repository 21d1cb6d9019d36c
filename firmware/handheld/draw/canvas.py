"""What a layout knows of the display, and what it tells of the things that it has placed."""

from gincore.native import const
from handheld.draw.paint.fonts import CARD, CARD_BIG, CARD_SLIM, CARD_SMALL
from handheld.input.corners import Corners
from handheld.input.schemes import Row, Stick
from handheld.scenes.scene import form

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    from handheld.draw.paint.cards import Size
    from handheld.draw.paint.painter import Layer
    from handheld.hal.profiles import Profile
    from handheld.scenes.actions import Text

    Inputs = TypeVarTuple("Inputs")
    Made = TypeVar("Made")


class Canvas:
    """Each kind of scene has a layout for a wide display and for a square one, in each print.

    `labels` has the tiles of each button's label, by the button. `clicks` is for a mouse: each is
    what a click is for, the tiles to click on, and the number that the first of those stands for.
    """

    def __init__(self, board: "Profile", scheme: Row) -> None:
        self.width = board["width"]
        self.is_wide = board["width"] > board["height"]
        self.keys = board["keys"]
        self.scheme = scheme
        self.has_corners = isinstance(scheme, Corners)
        self.has_stick = isinstance(scheme, Stick)
        # Whether each of five labels stands above its own button.
        self.has_row = self.is_wide and not self.has_stick and not self.has_corners
        self.is_large = False
        self.kept: dict[object, tuple[object, Any]] = {}
        self.labels: dict[int, Layer] = {}
        self.clicks: list[tuple[str, Layer, int]] = []

    def form(self, text: "Text") -> str:
        return form(text, self.is_large)

    def clickable(self, purpose: str, tiles: "Layer", first: int = 0) -> None:
        self.clicks.append((purpose, tiles, first))

    def keep(
        self, make: "Callable[[Canvas, Unpack[Inputs]], Made]", *inputs: "Unpack[Inputs]"
    ) -> "Made":
        """`make(canvas, *inputs)`, but only if they have changed, since making tiles is slow."""
        kept = self.kept.get(make)
        if not kept or kept[0] != inputs:
            kept = self.kept[make] = (inputs, make(self, *inputs))
        return kept[1]

    def card_size(self, w: int, h: int) -> "Size":
        if self.is_large:
            return w, h, CARD_BIG if w > 24 and h > 41 else CARD_SLIM
        return w, h, CARD_SMALL if h < 36 or w < 21 else CARD if w < 34 else CARD_BIG
