"""Puts a scene on the display: a layout turns it into tiles, and the painter sends those."""

from gincore.native import const
from handheld.hal.display import Display
from handheld.ui.draw import page
from handheld.ui.draw.painter import Painter
from handheld.ui.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.ui.draw.painter import Tile
    from handheld.ui.draw.table import TableLayout


class Renderer:
    """`scene` is the last one shown."""

    scene: Scene

    def __init__(self, display: Display) -> None:
        self.display = display
        self.painter = Painter(display)
        self._table: TableLayout | None = None

    def lay_out(self, scene: Scene) -> "list[Tile]":
        if scene.kind == "table":
            if not self._table:
                # Imported late, so that the Welcome page does not wait for it.
                from handheld.ui.draw.table import TableLayout

                self._table = TableLayout(self.display.board)
            return self._table.lay_out(scene)
        self._table = None
        return (scene.layout or page.lay_out)(scene, self.display.board)

    def forget(self) -> None:
        """The next scene is laid out and painted from nothing."""
        self.painter.tiles = []
        self._table = None

    def show(self, scene: Scene) -> None:
        self.painter.show(self.lay_out(scene))
        self.scene = scene
