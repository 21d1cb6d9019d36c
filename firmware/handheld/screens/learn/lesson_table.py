"""The table in the guided hand. It says what to do and why, and takes no other move."""

from gincore import history
from gincore.native import const
from handheld.game.lesson import Lesson
from handheld.hal import buzzer
from handheld.scenes import actions
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.play.table import Table

# After this many moves the cursor is left on the card just drawn, so that the player moves it.
_TEACHES_THE_CURSOR = const(8)
_TAKES = {history.UP: actions.TAKE_UP, history.DOWN: actions.TAKE_DOWN, history.PASS: actions.PASS}


class LessonTable(Table):
    game: Lesson

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.is_waiting:
            (why, what), move = self.game.words(), self.game.next_move()
            scene.lines = [(NEWS, self.remark or why), (HINT, what)]
            wanted = _TAKES.get(move) or (actions.KNOCK if history.is_knock(move) else actions.DROP)
            for action in scene.actions.values():
                action.is_legal = action.name == wanted or not action.label
        return scene

    def attempt(self, move: history.Move) -> None:
        if move == self.game.next_move():
            super().attempt(move)
        else:
            self.tell("Not that. For now:")
            self.context.buzzer.play(buzzer.REFUSED)

    def lead_on(self) -> None:
        if self.game.has_pages_due():
            self.navigator.resume()
        else:
            super().lead_on()

    def moved(self) -> None:
        super().moved()
        if self.choice:
            is_left = len(self.game.record.moves) == _TEACHES_THE_CURSOR
            self.choose(
                self.choice.cards[-1] if is_left else history.card_of(self.game.next_move())
            )

    def sort(self) -> None:
        """The lesson changes no setting."""
