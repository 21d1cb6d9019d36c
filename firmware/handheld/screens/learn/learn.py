"""The one way in to the course, drills, challenges and the coach. It offers the next step."""

from gincore import course
from gincore.native import const
from handheld.game.lesson import Lesson
from handheld.game.student import CHALLENGE, CHAPTER, DRILLS, LESSON
from handheld.scenes.scene import NEWS, Scene
from handheld.screens.learn.challenges import Challenges, play_challenge
from handheld.screens.learn.chapter import go_on_with
from handheld.screens.learn.drill import start_drills
from handheld.screens.learn.progress import ProgressScreen
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.play.abandon import start_match

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row

# By the kind of step.
_STEPS = const(("your first hand", "{} drills", "chapter {}", "a coached match", "challenge {}"))
_ABOUT_STEPS = const(
    (
        "It tells you what to press, and why.",
        "Your own mistakes, asked until you have learned them.",
        "A few pages, then puzzles.",
        "The coach stops costly moves. It is not rated.",
        "The same 3 deals for everyone, in 5 minutes.",
    )
)
_ABOUT_PROGRESS = "Your rating, your points lost, and what to work on."


def step_words(kind: int, number: int) -> str:
    return (
        "1 drill"
        if (kind, number) == (DRILLS, 1)
        else _STEPS[kind].format(number + (kind == CHAPTER))
    )


class Learn(ListScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._look()

    def returned(self) -> None:
        self._look()
        self.cursor = 0

    def _look(self) -> None:
        student = self.context.student
        self._was_behind, self._step = student.is_behind(), student.next_step()
        self._due, self._left = student.drills().due(), len(student.coursework.unfinished())

    def scene(self) -> Scene:
        if self._was_behind and not self.context.student.is_behind():
            self._look()
        navigator, (kind, number), count = self.navigator, self._step, len(course.CHAPTERS)
        rows: list[Row] = [
            ("Next: " + step_words(kind, number), self._take_the_step),
            (f"Drills\t{self._due or 'none'} due", lambda: start_drills(navigator)),
            (f"Course\t{count - self._left} of {count}", navigator.opener(Course)),
            ("Play with the coach", lambda: start_match(navigator, 100, False, True)),
            ("Challenges", navigator.opener(Challenges)),
            ("Progress", navigator.opener(ProgressScreen)),
        ]
        scene = self.listing("learn", rows, "Select")
        scene.header, scene.is_busy = ("Learn", "", ""), self._was_behind
        about = (_ABOUT_STEPS + (_ABOUT_PROGRESS,))[self.cursor or kind]
        scene.say(NEWS, course.CHAPTERS[number] if not self.cursor and kind == CHAPTER else about)
        return scene

    def _take_the_step(self) -> None:
        navigator, (kind, number) = self.navigator, self._step
        if kind == LESSON:
            navigator.practise(Lesson(self.game))
        elif kind == DRILLS:
            start_drills(navigator)
        elif kind == CHAPTER:
            go_on_with(navigator, number)
        elif kind == CHALLENGE:
            play_challenge(navigator, number)
        else:
            start_match(navigator, 100, False, True)


class Course(ListScreen):
    """The chapters, and then the first hand."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._coursework = self.context.student.coursework
        self.returned()
        self.cursor = (self._coursework.unfinished() + [0])[0]

    def returned(self) -> None:
        coursework = self._coursework
        lesson = "Your first hand" + "\tdone" * coursework.has_had_the_lesson()
        self._rows: list[Row] = []
        for chapter, name in enumerate(course.CHAPTERS):
            solved, count = coursework.solved(chapter), course.count(chapter)
            words = (f"{chapter + 1} {name}\t{solved}/{count}", f"{name}\t{solved}")
            self._rows.append((words, self._open))
        self._rows.append((lesson, self._open))

    def scene(self) -> Scene:
        scene = self.listing("course", self._rows, "Open")
        scene.header = ("Course", "", ("puzzles solved", "solved"))
        return scene

    def _open(self) -> None:
        self._rows = []  # A table needs their room in the heap, and `returned` makes them again.
        if self.cursor < len(course.CHAPTERS):
            go_on_with(self.navigator, self.cursor)
        else:
            self.navigator.practise(Lesson(self.game))
