"""The Welcome page."""

from gincore import robots
from gincore.match import ROBOT
from gincore.native import const
from gincore.rating import LEAST_TARGET
from handheld.game.student import LESSON
from handheld.scenes import actions
from handheld.scenes.pages import Home
from handheld.scenes.scene import HINT, NEWS, Scene
from handheld.screens.headers import scores, title
from handheld.screens.learn.learn import Learn, step_words
from handheld.screens.menu import open_menu, usual_rows
from handheld.screens.navigator import Navigator, Screen
from handheld.screens.play.abandon import start_match
from handheld.screens.review.figures import Lifetime
from handheld.screens.settings.selftest import SelfTest
from handheld.screens.standing import rating_words, record_words, suggestion

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.scenes.actions import Text
    from handheld.screens.lists import Row

_MANNERS = {
    "novice": "Hopeful. Clings to high pairs.",
    "beginner": "Hasty. Knocks as soon as it can.",
    "regular": "Steady. Counts its outs.",
    "club": "Patient. Waits to undercut you.",
    "master": "Sharp. Reads your discards.",
}


class Welcome(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.returned()

    def returned(self) -> None:
        """Reads the rules and the next step again, which is too slow to do at each press."""
        student = self.context.student
        self._was_behind, self._step = student.is_behind(), student.next_step()
        why, target = self.game.why_next_unrated(LEAST_TARGET), int(self.game.options.get("target"))
        self._unrated: Text = "Not rated: " + why if why else ""
        if why and self.game.unfinished():
            self._unrated = ("Next match not rated: " + why, "Next match not rated")
        if target < LEAST_TARGET and not why:
            self._unrated = f"Start {target} is not rated"

    def scene(self) -> Scene:
        if self._was_behind and not self.context.student.is_behind():
            self.returned()
        scene, figures = Home("welcome"), self.context.figures
        scene.is_busy = figures.behind() > 0 or self._was_behind
        rating = (
            "Counting hands" if figures.behind() > 0 else "Rating " + rating_words(figures.rating)
        )
        scene.header = ("", rating, "")
        self._offer_starts(scene)
        self._offer_to_resume_or_learn(scene)
        self._offer_opponents(scene)
        scene.offer(actions.MENU, "", self._open_menu)
        return scene

    def _offer_starts(self, scene: Home) -> None:
        for place, target in enumerate((100, 200, int(self.game.options.get("target")), 100)):
            is_open = place == 3
            label = "See Opp's" if is_open else f"Start {target}"
            action = scene.offer(actions.CHOICES[place], label, self._starter(target, is_open))
            action.rank = 4 - place if place else 5

    def _offer_to_resume_or_learn(self, scene: Home) -> None:
        """There are five buttons, so while a match waits, Learn is at the top of the menu."""
        navigator, game, match = self.navigator, self.game, self.game.score()
        kind, number = self._step
        scene.next_step = step_words(kind, number) if kind != LESSON else ""
        if match and game.unfinished():
            scene.offer(actions.CHOICES[4], "Resume", navigator.resume).rank = 6
            score = ", ".join(scores(game, match.scores))
            scene.say(NEWS, (f"Playing to {match.target}: {score}", score))
            scene.has_learn_in_menu = True
        else:
            scene.offer(actions.CHOICES[4], "Learn", navigator.opener(Learn)).rank = 4

    def _open_menu(self) -> None:
        navigator, game = self.navigator, self.game
        rows: list[Row] = [("Learn", lambda: navigator.replace(Learn(navigator)))]
        if game.score() and not game.unfinished():
            rows.append(("Result", navigator.resume))
        rows += usual_rows(navigator)
        rows += [("Figures", navigator.opener(Lifetime)), ("Self-test", navigator.opener(SelfTest))]
        open_menu(navigator, rows)

    def _offer_opponents(self, scene: Home) -> None:
        options, figures = self.game.options, self.context.figures
        scene.ladder, level = robots.LADDER, options.get("level")
        if options.seats()[ROBOT].is_robot:
            scene.robot = robots.identity(level)[0]
            scene.opponent, scene.manner = title(level), _MANNERS.get(level, "")
            scene.record = record_words(figures.of(level))
            scene.say(HINT, self._unrated or suggestion(figures.rating, level))
        else:
            scene.opponent, scene.manner = "2 players", "Pass the device between turns."
            scene.say(HINT, "Not rated: two players")
        before = {"players": options.get("players"), "level": level}
        for action in (
            scene.offer(actions.LEFT, "", lambda: self._climb(-1)),
            scene.offer(actions.RIGHT, "", lambda: self._climb(1)),
        ):
            action.is_harmless, action.undo = True, lambda: options.change(before)

    def _climb(self, rungs: int) -> None:
        """With two players, either way brings the robot back."""
        options = self.game.options
        rung = robots.LADDER.index(options.get("level")) + rungs * options.seats()[ROBOT].is_robot
        if 0 <= rung < len(robots.LADDER):
            options.set_opponent(robots.LADDER[rung])

    def _starter(self, target: int, is_open: bool) -> "Callable[[], None]":
        return lambda: start_match(self.navigator, target, is_open)
