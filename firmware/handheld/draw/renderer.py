"""Puts a scene on the display: a layout turns it into tiles, and the painter sends those."""

import time

from gincore.native import const
from handheld.draw import (
    charts,
    example,
    match_over,
    mistake,
    moment,
    motion,
    page,
    parts,
    seen,
    showdown,
    table,
    testcard,
    welcome,
)
from handheld.draw.canvas import Canvas
from handheld.draw.motion import WHOLE
from handheld.draw.paint import colours
from handheld.draw.paint.painter import Painter
from handheld.draw.paint.tiles import bar, box
from handheld.hal.buttons import LEFT, RIGHT
from handheld.hal.display import Display
from handheld.input.schemes import Row
from handheld.scenes.scene import CELEBRATE, DEAL, RIPPLE, SLIDE, TURN_OVER, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.draw.motion import Motion
    from handheld.draw.paint.painter import Layer

_FRAME_MS = const(25)
# By a scene's kind.
_LAYOUTS: "dict[str, Callable[[Any, Canvas], list[Layer]]]" = {
    "page": page.lay_out,
    "digits": page.lay_out_digits,
    "welcome": welcome.lay_out,
    "test-card": testcard.lay_out,
    "example": example.lay_out,
    "priced": example.lay_out_priced,
    "charts": charts.lay_out,
    "table": table.lay_out,
    "showdown": showdown.lay_out,
    "match-over": match_over.lay_out,
    "mistake": mistake.lay_out,
    "seen": seen.lay_out,
}
_MOTIONS: "dict[str, Motion]" = {
    SLIDE: motion.slide,
    RIPPLE: motion.ripple,
    DEAL: motion.deal,
    TURN_OVER: showdown.turn_over,
    CELEBRATE: moment.celebrate,
}


class Renderer:
    """`scene` is the last one shown. While `moving`, call `move_on` for each frame."""

    scene: Scene

    def __init__(self, display: Display, scheme: Row) -> None:
        self.display = display
        self.painter = Painter(display)
        self.canvas = Canvas(display.board, scheme)
        self.is_large = False
        self.moving: Callable[[int], Layer] | None = None
        self._kind = self._motion = ""
        self._layers: list[Layer] = []
        self._began = time.ticks_ms()
        self._lasts = self._due = 0

    def set_look(self, is_large: bool, has_four_colours: bool) -> None:
        self.is_large = is_large
        colours.use_deck(has_four_colours)

    def is_celebrating(self) -> bool:
        return bool(self.moving) and self._motion == CELEBRATE

    def lay_out(self, scene: Scene) -> "list[Layer]":
        canvas, is_large = self.canvas, self.is_large and not scene.is_for_makers
        if scene.kind != self._kind or is_large != canvas.is_large:
            canvas.kept.clear()
            canvas.is_large, self._kind = is_large, scene.kind
        canvas.labels, canvas.clicks = {}, []
        return _LAYOUTS[scene.kind](scene, canvas) + [canvas.keep(parts.warning, scene.warning)]

    def forget(self) -> None:
        """The next scene is laid out and painted from nothing."""
        self.painter.layers = []
        self._kind = ""

    def show(self, scene: Scene, motion: str = "", ms: int = 0) -> None:
        if self.display.needs_painting:
            self.display.needs_painting = False
            self.forget()
        if motion in (SLIDE, RIPPLE) and scene.kind != self.scene.kind:
            ms = 0  # A page has covered the table, so the cards have no places to start from.
        before, self._layers = self._layers, self.lay_out(scene)
        self.scene, self._motion = scene, motion
        if not ms:
            self._stop()
            return
        still, self.moving = _MOTIONS[motion](scene, self.canvas, before, self._layers)
        self.painter.show(still, self.moving(0))
        self._lasts, self._due = ms, 0

    def move_on(self) -> int:
        """Paints a frame if one is due. Returns how many ms there are until the next."""
        assert self.moving
        if not self._due:
            self._began = time.ticks_ms()
        elapsed = time.ticks_diff(time.ticks_ms(), self._began)
        if self._due < 0:
            self._stop()
        elif elapsed >= self._due:
            done = min((elapsed + _FRAME_MS) * WHOLE // self._lasts, WHOLE)
            self._due = elapsed + _FRAME_MS if done < WHOLE else -1
            self.painter.move(self.moving(done))
        else:
            return self._due - elapsed
        return 0

    def light(self, button: int) -> None:
        """Shows at once that a press was felt, until the next picture."""
        label = self.canvas.labels.get(button)
        lit: Layer
        if label:
            plate = label[0]
            lit = [box(plate.x, plate.y, plate.w, plate.h, colours.WHITE, plate.behind)] + label[1:]
        else:
            # With no label, it is a line along the top of the display.
            third = self.canvas.width // 3
            x = third * (1 + (button == RIGHT) - (button == LEFT))
            lit = [bar(x, 0, third, 2, colours.GOLD)]
        self.painter.move(self.painter.sprites + lit)

    def _stop(self) -> None:
        self.moving = None
        self.painter.show(self._layers, [])
