"""Which screen shows the match, wherever it has got to."""

from handheld.game.lesson import Lesson
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.screens.cover import Cover
from handheld.ui.screens.lesson_pages import LessonPages
from handheld.ui.screens.lesson_table import LessonTable
from handheld.ui.screens.showdown import Showdown
from handheld.ui.screens.table import Table


def match_screen(navigator: Navigator) -> Screen:
    game = navigator.context.game
    if isinstance(game, Lesson) and game.has_pages_due():
        return LessonPages(navigator)
    if game.hand.end:
        return Showdown(navigator)
    if game.is_lesson:
        return LessonTable(navigator)
    return Cover(navigator) if game.on_turn().shares_device else Table(navigator)
