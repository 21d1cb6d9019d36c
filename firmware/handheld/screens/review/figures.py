"""Lifetime figures, a page for each kind of match."""

from gincore.robots import LADDER
from gincore.seats import AGAINST_ROBOT, TWO_PEOPLE
from gincore.tally import GROUPS, SEE_OPPS, TWO_PLAYERS, group
from handheld.scenes.pages import Page
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.headers import short_name, title
from handheld.screens.navigator import Navigator
from handheld.screens.pages import Pages

_PAGES = LADDER + (SEE_OPPS, TWO_PLAYERS)


class Lifetime(Pages):
    def __init__(self, navigator: Navigator) -> None:
        game = navigator.context.game
        first = GROUPS[max(group(game.record), 0)] if game.score() else game.options.get("level")
        super().__init__(navigator, len(_PAGES), _PAGES.index(first))

    def scene(self) -> Scene:
        scene, name, figures = Page("figures"), _PAGES[self.page], self.context.figures
        scene.header = (title(name), "", self.page_number())
        self.offer_pages(scene)
        counts = figures.of(name)
        seats = TWO_PEOPLE if name == TWO_PLAYERS else AGAINST_ROBOT
        scene.rows = [
            f"\t{short_name(seats[0])}\t{short_name(seats[1])}",
            f"Matches\t{counts['matches won']}\t{counts['matches lost']}",
            f"Hands\t{counts['hands won']}\t{counts['hands lost']}",
            f"Gins\t{counts['gins made']}\t{counts['gins against']}",
            f"Undercuts\t{counts['undercuts made']}\t{counts['undercuts against']}",
        ]
        scene.say(NEWS, f"Streak {counts['streak']}, best {counts['best streak']}")
        scene.is_busy = figures.behind() > 0
        if scene.is_busy:
            scene.say(HINT, f"{figures.behind()} hands still to count")
        else:
            scene.say(NEWS, f"Drawn {counts['hands drawn']}, given up {counts['matches given up']}")
        return scene
