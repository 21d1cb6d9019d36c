"""The menu. The screen that opens it gives it its rows."""

from gincore.native import const
from handheld import __version__
from handheld.scenes.actions import MENU
from handheld.scenes.scene import Scene
from handheld.screens.learn.howto import HowToPlay
from handheld.screens.lists import Menu
from handheld.screens.navigator import Navigator
from handheld.screens.review.sheet import ScoreSheet
from handheld.screens.settings.options import OptionsScreen
from handheld.screens.standing import terms_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row


def open_menu(navigator: Navigator, rows: "list[Row]") -> None:
    game = navigator.context.game
    is_at_a_match = not game.is_practice and game.unfinished() and game.record.has_robot()
    navigator.open(Menu(navigator, rows, terms_words(game) if is_at_a_match else __version__))


def open_match_menu(navigator: Navigator, first_rows: "list[Row]") -> None:
    game = navigator.context.game
    rest: list[Row] = [("Home", navigator.home)]
    if game.is_practice:
        rest = [
            ("Stop the lesson" if game.is_lesson else "Stop practising", navigator.stop_practice)
        ]
    open_menu(navigator, first_rows + rest + usual_rows(navigator) * (not game.is_practice))


def usual_rows(navigator: Navigator) -> "list[Row]":
    rows: list[Row] = [
        ("Score sheet", navigator.opener(ScoreSheet)),
        ("Options", navigator.opener(OptionsScreen)),
        ("How to play", navigator.opener(HowToPlay)),
    ]
    return rows if navigator.context.game.score() else rows[1:]


def offer_menu(scene: Scene, navigator: Navigator) -> None:
    scene.offer(MENU, "", lambda: open_match_menu(navigator, []))
