"""Asks before a new match replaces an unfinished one."""

from gincore.native import const
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, TITLE, Scene
from handheld.screens.headers import ScoreBoard
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Abandon(Screen):
    def __init__(self, navigator: Navigator, start_another: "Callable[[], None]") -> None:
        super().__init__(navigator)
        self._start_another = start_another

    def scene(self) -> Scene:
        scene, match = Page("abandon"), self.game.score()
        assert match
        ScoreBoard(self.game, match).show_in(scene)
        scene.is_centred = True
        scene.say(TITLE, "Give up this match?")
        cost = ", as a loss."
        if self.game.is_conceded():
            cost = ". Its hint has made it a loss."
        elif self.game.why_unrated():
            cost = ". It is not rated."
        scene.say(BODY, "It is not finished. A new match ends it for good" + cost)
        # This rank puts it on the button that was Start, so not even a slow double tap gives up.
        scene.offer(actions.LEAVE, "Keep it", self.navigator.back).rank = 9
        scene.offer(actions.GRAVE, "Give up", self._start_another)
        return scene
