"""The menu."""

from gincore.native import const
from handheld import __version__
from handheld.game.lesson import Lesson
from handheld.scenes.actions import MENU
from handheld.scenes.scene import Scene
from handheld.screens.learn.howto import HowToPlay
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.play.hint_question import HintQuestion
from handheld.screens.play.seen import CardsSeen
from handheld.screens.review.figures import Lifetime
from handheld.screens.review.sheet import ScoreSheet
from handheld.screens.settings.options import OptionsScreen
from handheld.screens.settings.selftest import SelfTest
from handheld.screens.standing import terms_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.lists import Row
    from handheld.screens.navigator import Flow


class Menu(ListScreen):
    """The table gives the `seat` whose cards it shows, and its way to show a `hint`."""

    def __init__(
        self, navigator: Navigator, seat: int = -1, hint: "Callable[[], Flow] | None" = None
    ) -> None:
        super().__init__(navigator)
        self._seat = seat
        self._hint = hint

    def scene(self) -> Scene:
        scene = self.listing("menu", self._rows(), "Select")
        game = self.game
        is_at_a_match = not game.is_practice and game.unfinished() and game.record.has_robot()
        terms = terms_words(game) if is_at_a_match else __version__
        scene.header = ("Menu", "", (terms, terms.partition(":")[0].partition(",")[0]))
        return scene

    def _rows(self) -> "list[Row]":
        navigator, game, hint = self.navigator, self.game, self._hint
        rows: list[Row] = []
        if self._seat >= 0 and game.options.get("aids") == "on":
            rows.append(("Cards seen", self._show_cards_seen))
        if hint:
            rows.append(("Hint", lambda: self._ask_for(hint)))
        if game.is_practice:
            stop = "Stop the lesson" if game.is_lesson else "Stop practising"
            return rows + [(stop, navigator.stop_practice)]
        rows.append(("Home", navigator.home))
        if game.score():
            rows.append(("Score sheet", lambda: navigator.open(ScoreSheet(navigator))))
        return rows + [
            ("Options", lambda: navigator.open(OptionsScreen(navigator))),
            ("Figures", lambda: navigator.open(Lifetime(navigator))),
            ("How to play", lambda: navigator.open(HowToPlay(navigator))),
            ("Learn by playing", lambda: navigator.practise(Lesson(game))),
            ("Self-test", lambda: navigator.open(SelfTest(navigator))),
        ]

    def _ask_for(self, hint: "Callable[[], Flow]") -> None:
        if self.game.hint_would_concede():
            self.navigator.back()
            self.navigator.open(HintQuestion(self.navigator, hint))
        else:
            self.run(hint())

    def _show_cards_seen(self) -> None:
        self.navigator.back()  # One press then returns to the table.
        self.navigator.open(CardsSeen(self.navigator, self._seat))


def offer_menu(scene: Scene, navigator: Navigator) -> None:
    scene.offer(MENU, "", lambda: navigator.open(Menu(navigator)))
