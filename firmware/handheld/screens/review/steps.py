"""Each move of an ended hand, with both hands open."""

from gincore import coach, robots
from gincore.native import const
from handheld.game.grades import HandGrades
from handheld.scenes import actions
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.navigator import Navigator
from handheld.screens.pages import Pages
from handheld.screens.play.position import Position
from handheld.screens.review.mistake import Mistake

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.scenes.actions import Text
    from handheld.screens.navigator import Flow


class Steps(Pages):
    """Each move is a page."""

    def __init__(self, navigator: Navigator, grades: HandGrades) -> None:
        super().__init__(navigator, len(grades.record.moves))
        self._grades, self._record = grades, grades.record
        self._hand = grades.record.replay(0)
        self.turned()

    def scene(self) -> Scene:
        scene, page = self._position.scene("review-step"), self.page
        where = "hinted" if page in self._record.hints else f"of {self.count}"
        scene.header = (f"Move {page + 1}", "", where)
        scene.say(NEWS, self._position.news)
        if self._is_own_choice:
            scene.is_busy = self._grades.graded <= page
            if not scene.is_busy:
                self._grade(scene)
        else:
            scene.lit = self._lit
            scene.say(HINT, self._reason)
        self.offer_pages(scene)
        return scene

    def turned(self) -> None:
        record, page = self._record, self.page
        if len(self._hand.history.moves) != page:
            self._hand = record.replay(page)
        hand = self._hand
        is_robots = record.seats[hand.history.turn].is_robot
        self._is_own_choice = coach.is_own_choice(record, hand) and robots.ready(coach.LEVEL)
        hand.play(record.moves[page])
        self._position = Position(self.game, record, hand, 0, True, {})
        self._reason: Text = ""
        self._lit: tuple[int, ...] = ()
        self.flow = None
        if is_robots and robots.known(record.robot):
            self.run(self._explain())

    def _explain(self) -> "Flow":
        """The move shows first, since its reason takes a moment to work out."""
        record = self._record
        yield None
        view = record.view(record.replay(self.page))
        yield None
        level = robots.name(record.robot)
        why = yield from robots.explaining(level, view, record.moves[self.page])
        if why.has_lesson:
            self._reason = (coach.to_opponent(why.text), coach.to_opponent(why.for_advised))
            self._lit = why.cards

    def _grade(self, scene: Scene) -> None:
        """It leaves the better move for the player to find."""
        navigator, page = self.navigator, self.page
        cost, _, kind = self._grades.costs.get(page, (0, 0, -1))
        if kind >= 0:
            whose = "This" if self._record.stopped(page) is None else "Your first choice"
            scene.say(HINT, f"{whose} cost about {coach.points(cost)}")
            solve = lambda: navigator.open(Mistake(navigator, self._grades, [page], 0))  # noqa: E731
            scene.offer(actions.ASIDE, "Solve", solve)
        elif cost >= coach.WORTH_TELLING:
            scene.say(HINT, "Not the coach's choice")
        else:
            scene.say(HINT, "About as good as the best" if cost else "The coach agrees")
