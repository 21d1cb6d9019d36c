"""Asks before a hint makes a rated match a loss."""

from gincore.native import const
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, NEWS, TITLE, Scene
from handheld.screens.headers import ScoreBoard
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.navigator import Flow


class HintQuestion(Screen):
    def __init__(self, navigator: Navigator, hint: "Callable[[], Flow]") -> None:
        super().__init__(navigator)
        self._hint = hint

    def scene(self) -> Scene:
        scene = Page("hint-question")
        ScoreBoard(self.game, self.game.record.match).show_in(scene)
        scene.is_centred = True
        scene.say(TITLE, "Take a hint?")
        scene.say(BODY, "This match is rated. A hint counts it as a loss, but you can play on.")
        scene.say(NEWS, "Hints are free in a match with the coach: see Learn.")
        # This rank puts it on the button that was Select, so not even a slow double tap agrees.
        scene.offer(actions.LEAVE, "Back", self.navigator.back).rank = 9
        scene.offer(actions.GRAVE, "Hint", lambda: self.run(self._hint()))
        return scene
