"""Which screen shows the match, wherever it has got to."""

from handheld.game.lesson import Lesson
from handheld.screens.learn.lesson_pages import LessonPages
from handheld.screens.learn.lesson_table import LessonTable
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.play.cover import Cover
from handheld.screens.play.showdown import Showdown
from handheld.screens.play.table import Table


def match_screen(navigator: Navigator) -> Screen:
    game = navigator.context.game
    if isinstance(game, Lesson) and game.has_pages_due():
        return LessonPages(navigator, game)
    if game.hand.end:
        return Showdown(navigator)
    if game.is_lesson:
        return LessonTable(navigator)
    return Cover(navigator) if game.on_turn().shares_device else Table(navigator)
