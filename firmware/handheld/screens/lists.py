"""A screen that is a list to choose from."""

from gincore.native import const
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.scenes.actions import Text

    # Its words, in which a tab starts a column; and what choosing it does.
    Row = tuple[Text, Callable[[], object]]


class ListScreen(Screen):
    cursor = 0

    def listing(self, name: str, rows: "list[Row]", verb: str) -> Page:
        """`verb` is the label for choosing the row at the cursor."""
        scene = Page(name)
        scene.rows = [words for words, _ in rows]
        scene.cursor = self.cursor = min(self.cursor, len(rows) - 1)
        scene.offer(actions.LEAVE, "Back", self.navigator.back)
        scene.offer(
            actions.ONWARD, verb, rows[self.cursor][1] if rows else _nothing
        ).is_legal = bool(rows)
        for step, arrow, way, sideways in (
            (-1, "▲", actions.UP, actions.LEFT),
            (1, "▼", actions.DOWN, actions.RIGHT),
        ):
            move = self._mover(step, len(rows)) if rows else _nothing
            action = scene.offer(way, arrow, move)
            action.is_harmless, action.is_legal = True, bool(rows)
            scene.offer(sideways, "", move)
        return scene

    def _mover(self, step: int, count: int) -> "Callable[[], None]":
        def move() -> None:
            self.cursor = (self.cursor + step) % count

        return move


class Menu(ListScreen):
    """`note` goes in its header, where large print has room only for the part before any stop."""

    def __init__(self, navigator: Navigator, rows: "list[Row]", note: str = "") -> None:
        super().__init__(navigator)
        self._rows, self._note = rows, (note, note.partition(":")[0].partition(",")[0])

    def scene(self) -> Scene:
        scene = self.listing("menu", self._rows, "Select")
        scene.header = ("Menu", "", self._note)
        return scene


def _nothing() -> None:
    pass
