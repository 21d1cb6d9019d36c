"""The coach stops a costly move before it is made."""

from gincore import coach
from gincore.history import DOWN, UP, Move, is_knock
from gincore.native import const
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.play.note import new_term
from handheld.screens.play.position import Position, costs_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Stop(Screen):
    """The move is `why.other`. `make` makes it. `meaning` is a new term's that has no room here."""

    def __init__(
        self,
        navigator: Navigator,
        position: Position,
        better: Move,
        why: coach.Reason,
        cost: int,
        make: "Callable[[], None]",
    ) -> None:
        super().__init__(navigator)
        self._position, self._why, self._make = position, why, make
        self._title = costs_words(why.other, cost)
        self._text = why.text
        if not why.has_lesson:
            self._text = f"The coach would {coach.words(better)}, for several small reasons"
        self.meaning = new_term(self.context, self._text)
        if self.meaning and not self.game.options.is_large():
            self._text, self.meaning = f"{self._text}. {self.meaning}", ""
        self.context.buzzer.play(buzzer.REFUSED)

    def scene(self) -> Scene:
        move = self._why.other
        scene = self._position.comparison("coach", self._why, [(move, self._title, self._text)])
        scene.header = ("Coach: think again?", "", "")
        # Play it is never on the button that led here, so not even a slow double tap passes.
        think = scene.offer(actions.LEAVE, "Rethink", self.navigator.back)
        think.rank = 1 if move == UP or is_knock(move) else 9
        scene.offer(actions.GRAVE if move == DOWN else actions.ASIDE, "Play it", self._play_anyway)
        return scene

    def _play_anyway(self) -> None:
        self.navigator.back()
        self._make()
