"""A chapter of the course: its pages, and then its puzzles."""

from gincore import course
from gincore.native import const
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.learn.chapter_pages import PAGES
from handheld.screens.learn.examples import Examples
from handheld.screens.navigator import Navigator
from handheld.screens.play.note import Note
from handheld.screens.review.question import Question

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row


def go_on_with(navigator: Navigator, chapter: int) -> None:
    """A chapter that is under way opens at its next puzzle, and any other at its first page."""
    coursework = navigator.context.student.coursework
    is_under_way = coursework.is_begun(chapter) and coursework.next_puzzle(chapter) >= 0
    navigator.open((Puzzles if is_under_way else Chapter)(navigator, chapter))


class Chapter(Examples):
    def __init__(self, navigator: Navigator, chapter: int) -> None:
        super().__init__(navigator, "chapter", PAGES[chapter].split("\n"))
        self._chapter = chapter

    def scene(self) -> Scene:
        scene, navigator = super().scene(), self.navigator
        if self.page == self.count - 1:
            scene.page = 1
            solve = lambda: navigator.replace(Puzzles(navigator, self._chapter))  # noqa: E731
            scene.offer(actions.NEXT, "Puzzles", solve)
        return scene


class Puzzles(Question):
    """The missed ones come again at the end. A finished chapter is gone through from its first."""

    def __init__(self, navigator: Navigator, chapter: int) -> None:
        super().__init__(navigator)
        self._coursework, self._chapter = self.context.student.coursework, chapter
        self._is_again = self._coursework.next_puzzle(chapter) < 0
        self._place = -1
        self._next()

    def answered(self, is_right: bool) -> str:
        self._coursework.answer(self._chapter, self._place, is_right)
        return f"{self._coursework.solved(self._chapter)} solved"

    def offer_ways_on(self, scene: Scene) -> None:
        scene.offer(actions.ONWARD, "Next", self._next)

    def menu_rows(self) -> "list[Row]":
        return super().menu_rows() + [("Read the chapter", self._read)]

    def _read(self) -> None:
        self.navigator.back()
        self.navigator.replace(Chapter(self.navigator, self._chapter))

    def _next(self) -> None:
        chapter, count = self._chapter, course.count(self._chapter)
        place = (
            self._place + 1
            if self._is_again
            else self._coursework.next_puzzle(chapter, self._place)
        )
        if not 0 <= place < count:
            done = Note(
                self.navigator, "Chapter done!", course.CHAPTERS[chapter], f"All {count} solved"
            )
            self.navigator.replace(done)
            return
        self._place, puzzle = place, course.puzzle(chapter, place)
        self.ask(puzzle.record, len(puzzle.record.moves), puzzle.answers)
        self.heading = (
            (course.CHAPTERS[chapter], f"No. {place + 1}"),
            (f"{place + 1} of {count}", ""),
        )
        own, other = puzzle.record.match.scores
        if own:
            self.heading = ((f"You {own}", str(own)), (f"Robot {other}", str(other)))
            self.tip = f"You have {own} of 100. Knock?"
