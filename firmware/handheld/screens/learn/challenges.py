"""The challenges: the next one, the results of those before it, and any other by its number."""

from gincore import challenge, coach
from gincore.native import const
from handheld.scenes.scene import NEWS, Scene
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.play.abandon import Abandon
from handheld.screens.settings.number import Number
from handheld.storage import results
from handheld.storage.results import GIVEN_UP, Result

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row
    from handheld.screens.navigator import Flow

_LISTED = const(15)


def play_challenge(navigator: Navigator, number: int) -> None:
    """It goes on with that challenge if it is unfinished, and asks before giving up another."""
    game = navigator.context.challenge

    def begin() -> None:
        if number != game.number or not game.unfinished():
            game.begin(number)
        navigator.switch_to(game)

    def after_scoring() -> "Flow":
        yield None
        while game.grades.step() or game.step():
            yield None
        begin()

    if number != game.number and game.has_first_try_at_stake():
        navigator.open(Abandon(navigator, begin, game))
    elif game.is_unscored():  # The last one's result must be kept first.
        navigator.screen.run(after_scoring())
    else:
        begin()


class Challenges(ListScreen):
    """Below the first row it lists one number to play, and then the results nearest to it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._list_from(self.context.challenge.next_number())

    def scene(self) -> Scene:
        rows: list[Row] = [("Choose a number", self._choose)]
        for number in self._numbers:
            rows.append((self._row(number), self._play))
        scene = self.listing("challenges", rows, "Play" if self.cursor else "Open")
        scene.header = ("Challenges", "", ("points lost", "lost"))
        result = self._results.get(self._numbers[self.cursor - 1]) if self.cursor else None
        if result and result.lost != GIVEN_UP:
            scene.say(NEWS, f"Your result was {result.points:+d}, and master's {result.masters:+d}")
        else:
            scene.say(NEWS, "The same 3 deals for everyone. Your first try counts.")
        return scene

    def _choose(self) -> None:
        bounds = (1, challenge.MOST)
        self.navigator.open(
            Number(self.navigator, "Challenge", self._numbers[0], bounds, self._list_from)
        )

    def _play(self) -> None:
        play_challenge(self.navigator, self._numbers[self.cursor - 1])

    def _row(self, number: int) -> str:
        game, result = self.context.challenge, self._results.get(number)
        state = "resume" if number == game.number and game.unfinished() else "new"
        return f"No. {number}\t{lost_words(result) if result else state}"

    def _list_from(self, top: int) -> None:
        self._results = results.nearest(top, _LISTED, self.game.store.notices)
        self._numbers = [top] + sorted([n for n in self._results if n != top], reverse=True)
        self.cursor = 1


def lost_words(result: Result) -> str:
    return "given up" if result.lost == GIVEN_UP else coach.points(result.lost)
