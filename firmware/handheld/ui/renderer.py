"""Puts a scene on the display: a layout turns it into tiles, and the painter sends those."""

import time

from gincore.native import const
from handheld.hal.buttons import LEFT, RIGHT
from handheld.hal.display import Display
from handheld.ui.corners import Corners
from handheld.ui.draw import corners, labels, page, parts
from handheld.ui.draw.canvas import Canvas
from handheld.ui.draw.colours import GOLD, WHITE
from handheld.ui.draw.painter import Painter
from handheld.ui.draw.tiles import bar, paint_box
from handheld.ui.scene import WHOLE, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui.draw.painter import Layer
    from handheld.ui.scene import Motion

_FRAME_MS = const(25)


class Renderer:
    """`scene` is the last one shown. While `moving`, call `move_on` for each frame."""

    scene: Scene

    def __init__(self, display: Display) -> None:
        self.display = display
        self.painter = Painter(display)
        self.corners = Corners() if display.board["controls"] == "corners" else None
        self.canvas = Canvas(display.board, (corners if self.corners else labels).lay_out)
        self.is_large = False
        self.moving: Callable[[int], Layer] | None = None
        self._kind = ""
        self._layers: list[Layer] = []
        self._began = time.ticks_ms()
        self._lasts = self._due = 0

    def lay_out(self, scene: Scene) -> "list[Layer]":
        canvas, is_large = self.canvas, self.is_large and not scene.is_for_makers
        if scene.kind != self._kind or is_large != canvas.is_large:
            canvas.kept.clear()
            canvas.is_large, self._kind = is_large, scene.kind
        if self.corners:
            self.corners.arrange(scene)
        layout = scene.layout or page.lay_out
        return layout(scene, canvas) + [canvas.keep(parts.warning, scene.warning)]

    def forget(self) -> None:
        """The next scene is laid out and painted from nothing."""
        self.painter.layers = []
        self._kind = ""

    def show(self, scene: Scene, motion: "Motion | None" = None, ms: int = 0) -> None:
        if self.display.needs_painting:
            self.display.needs_painting = False
            self.forget()
        before, self._layers = self._layers, self.lay_out(scene)
        self.scene = scene
        if not motion or not ms:
            self._stop()
            return
        still, self.moving = motion(scene, self.canvas, before, self._layers)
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
        buttons: list[Any] = self._layers[parts.BUTTONS]
        for i, tile in enumerate(buttons):
            if tile[4] is paint_box and tile[7] == button:
                lit = [tile[:5] + (WHITE,) + tile[6:]]
                while i + len(lit) < len(buttons) and buttons[i + len(lit)][4] is not paint_box:
                    lit.append(buttons[i + len(lit)])
                break
        else:
            # With no label, it is a line along the top of the display.
            third = self.canvas.width // 3
            lit = [bar(third * (1 + (button == RIGHT) - (button == LEFT)), 0, third, 2, GOLD)]
        self.painter.move(self.painter.sprites + lit)

    def _stop(self) -> None:
        self.moving = None
        self.painter.show(self._layers, [])
