"""What the guided hand says before its first move, between moves, and at its end."""

from handheld.game.lesson import Lesson
from handheld.scenes import actions
from handheld.scenes.scene import Scene
from handheld.screens.learn.examples import Examples
from handheld.screens.navigator import Navigator


class LessonPages(Examples):
    def __init__(self, navigator: Navigator, lesson: Lesson) -> None:
        super().__init__(navigator, "lesson", list(lesson.words()))
        self._lesson = lesson

    def scene(self) -> Scene:
        scene = super().scene()
        scene.page = self.page
        scene.offer(actions.LEAVE, "Stop", self.navigator.stop_practice)
        if self.page == self.count - 1:
            scene.offer(actions.NEXT, "Next", self._go_on_with_the_lesson)
        return scene

    def _go_on_with_the_lesson(self) -> None:
        if self._lesson.hand.end:
            self.context.student.coursework.finish_the_lesson()
            self.navigator.stop_practice()
        else:
            self._lesson.go_on()
            self.navigator.resume()
