"""Lifetime figures, a page for each kind of match."""

from gincore.native import const
from gincore.robots import LADDER
from gincore.seats import AGAINST_ROBOT, TWO_PEOPLE
from gincore.tally import GROUPS, SEE_OPPS, TWO_PLAYERS, group
from handheld.storage.figures import Figures
from handheld.ui.navigator import Navigator
from handheld.ui.scene import HINT, NEWS, Scene
from handheld.ui.screens.headers import short_name, title
from handheld.ui.screens.pages import Pages

_PAGES = LADDER + (SEE_OPPS, TWO_PLAYERS)
_HANDS_AT_A_TIME = const(4)


class Lifetime(Pages):
    def __init__(self, navigator: Navigator) -> None:
        game = navigator.context.game
        first = GROUPS[max(group(game.record), 0)] if game.score() else game.options.get("level")
        super().__init__(navigator, len(_PAGES), _PAGES.index(first))
        self._figures = Figures(game.store)
        self.wake()

    def scene(self) -> Scene:
        name = _PAGES[self.page]
        scene = self.blank("figures", title(name))
        counts = self._figures.of(name)
        seats = TWO_PEOPLE if name == TWO_PLAYERS else AGAINST_ROBOT
        scene.items = [
            f"\t{short_name(seats[0])}\t{short_name(seats[1])}",
            f"Matches\t{counts['matches won']}\t{counts['matches lost']}",
            f"Hands\t{counts['hands won']}\t{counts['hands lost']}",
            f"Gins\t{counts['gins made']}\t{counts['gins against']}",
            f"Undercuts\t{counts['undercuts made']}\t{counts['undercuts against']}",
        ]
        scene.say(NEWS, f"Streak {counts['streak']}, best {counts['best streak']}")
        scene.busy = self._figures.behind() > 0
        if scene.busy:
            scene.say(HINT, f"{self._figures.behind()} hands still to count")
        else:
            scene.say(NEWS, f"Drawn {counts['hands drawn']}, given up {counts['matches given up']}")
        return scene

    def wake(self) -> None:
        self._figures.catch_up(_HANDS_AT_A_TIME)
        if self._figures.behind() > 0:
            self.wake_in(20)
