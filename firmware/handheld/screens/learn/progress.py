"""The rating and the points lost, match by match, and the kind of mistake that costs most."""

from gincore import coach, course
from handheld.scenes import actions
from handheld.scenes.pages import Charts
from handheld.scenes.scene import BODY, HINT, NEWS, Scene
from handheld.screens.learn.chapter import Chapter
from handheld.screens.learn.drill import start_drills
from handheld.screens.navigator import Navigator, Screen


class ProgressScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.returned()

    def returned(self) -> None:
        student = self.context.student
        progress, self._was_behind = student.progress(), student.is_behind()
        (self._ratings, self._lost), self._kind = progress.matches(), progress.costliest_kind()
        self._has_drills = self._kind >= 0 and bool(student.drills().next(self._kind, True))

    def scene(self) -> Scene:
        if self._was_behind and not self.context.student.is_behind():
            self.returned()
        scene, navigator, kind, lost = Charts("progress"), self.navigator, self._kind, self._lost
        scene.is_busy = self._was_behind
        scene.header = ("Progress", "", (f"{len(lost)} matches" * (len(lost) > 1), ""))
        leave = scene.offer(actions.LEAVE, "Back", navigator.back)
        if not lost:
            scene.say(BODY, "Play a match or a challenge, and your progress will show here.")
            return scene
        latest = coach.points(lost[-1])
        scene.charts = [
            (f"Rating {self.context.figures.rating.points}", self._ratings),
            ((f"Points lost a hand: {latest}", f"Lost a hand: {latest}"), lost),
        ]
        if kind >= 0:
            _, name, chapter = course.MISTAKES[kind]
            scene.say(NEWS, "What costs you most:")
            scene.say(HINT, name)
            scene.offer(
                actions.ASIDE, "Chapter", lambda: navigator.open(Chapter(navigator, chapter))
            )
            if self._has_drills:
                scene.offer(actions.ONWARD, "Drill it", lambda: start_drills(navigator, kind))
                leave.rank = 0
        return scene
