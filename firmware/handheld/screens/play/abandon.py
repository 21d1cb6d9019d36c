"""Asks before a new match or challenge replaces an unfinished one."""

from gincore.native import const
from handheld.game.play import Game
from handheld.scenes import actions
from handheld.scenes.pages import Page
from handheld.scenes.scene import BODY, TITLE, Scene
from handheld.screens.headers import ScoreBoard
from handheld.screens.navigator import Navigator, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Abandon(Screen):
    def __init__(
        self, navigator: Navigator, start_another: "Callable[[], None]", game: Game
    ) -> None:
        super().__init__(navigator)
        self.game = game
        self._start_another = start_another

    def scene(self) -> Scene:
        scene, match = Page("abandon"), self.game.score()
        assert match
        ScoreBoard(self.game, match).show_in(scene)
        scene.is_centred = True
        what, cost = "match", ", as a loss."
        if self.game.is_challenge:
            what, cost = "challenge", ", and your first try counts."
        elif self.game.is_conceded():
            cost = ". Its hint has made it a loss."
        elif self.game.why_unrated():
            cost = ". It is not rated."
        scene.say(TITLE, f"Give up this {what}?")
        scene.say(BODY, f"It is not finished. A new {what} ends it for good" + cost)
        # This rank puts it on the button that was Start, so not even a slow double tap gives up.
        scene.offer(actions.LEAVE, "Keep it", self.navigator.back).rank = 9
        scene.offer(actions.GRAVE, "Give up", self._start_another)
        return scene


def start_match(navigator: Navigator, target: int, is_open: bool, with_coach: bool = False) -> None:
    game = navigator.context.game

    def start() -> None:
        game.start(target, is_open, with_coach)
        navigator.resume()

    if game.unfinished():
        navigator.open(Abandon(navigator, start, game))
    else:
        start()
