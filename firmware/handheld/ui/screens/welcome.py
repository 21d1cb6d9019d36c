"""The Welcome page."""

from gincore import robots
from gincore.hand import NOBODY
from gincore.match import ROBOT
from gincore.native import const
from handheld.game.lesson import Lesson
from handheld.hal.buttons import LEFT, MENU, RIGHT
from handheld.storage.figures import Figures
from handheld.ui.draw.welcome import lay_out
from handheld.ui.navigator import Navigator, Screen
from handheld.ui.scene import HINT, NEWS, Scene
from handheld.ui.screens.abandon import Abandon
from handheld.ui.screens.headers import scores, title
from handheld.ui.screens.standing import count_a_few, rating_words, record_words, suggestion

_SEVENS = [0x06, 0x16, 0x26]
_MANNERS = {
    "novice": "Hopeful. Clings to high pairs.",
    "beginner": "Hasty. Knocks as soon as it can.",
    "regular": "Steady. Counts its outs.",
    "club": "Patient. Waits to undercut you.",
    "master": "Sharp. Reads your discards.",
}
_SOON_MS = const(20)
_LATER_MS = const(2000)


class Welcome(Screen):
    """The figures are read only once the page is up, so that it does not wait for them."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._buttons = self.context.controls.actions  # The four starts, then Resume.
        self._rating = ""
        self._records: dict[str, tuple[str, str]] = {}  # By level, with any suggestion.
        self._before: dict[str, str] = {}
        self.returned()

    def scene(self) -> Scene:
        game, options, is_large = self.game, self.game.options, self.context.is_large
        scene = Scene("welcome", "welcome", ("", self._rating + self.context.controls.menu_tip, ""))
        if not self._rating:
            scene.header = ("", scene.header[1].lstrip(" ·"), "")
        scene.layout = lay_out
        scene.hand = [(_SEVENS, True)]
        scene.ladder = robots.LADDER
        suggestion = ""
        if options.seats()[ROBOT].is_robot:
            level = options.get("level")
            record, suggestion = self._records.get(level, ("", ""))
            scene.robot = robots.identity(level)[0]
            scene.captions = (title(level), record, _MANNERS.get(level, ""))
        else:
            scene.captions = ("2 players", "", "Pass the device between turns.")
        for i, target in enumerate(self._targets()):
            scene.offer(self._buttons[i], f"Start {target}" if i < 3 else "See Opp's")
        match = game.score()
        if match is None:
            scene.offer(self._buttons[4], "Learn")
            news = "New to gin? Try " + "More, " * self.context.controls.has_corners + "Learn"
        else:
            score = ", ".join(scores(game, match.scores))
            is_over = match.winner != NOBODY
            scene.offer(self._buttons[4], "Result" if is_over else "Resume")
            news = ("Last match: " if is_over else f"Playing to {match.target}: ") * (
                not is_large
            ) + score
        scene.say(NEWS, news)
        scene.say(HINT, suggestion)
        return scene

    def press(self, button: int) -> None:
        navigator, options = self.navigator, self.game.options
        if button == MENU:
            navigator.open_menu()
        elif button == LEFT or button == RIGHT:
            self._before = {name: options.get(name) for name in ("players", "level")}
            rung = robots.LADDER.index(options.get("level"))
            if options.seats()[ROBOT].is_robot:
                rung += 1 if button == RIGHT else -1
            if 0 <= rung < len(robots.LADDER):
                options.set_opponent(robots.LADDER[rung])
        elif button in self._buttons[:4]:
            place = self._buttons.index(button)
            target, is_open = self._targets()[place], place == 3
            if self.game.unfinished():
                navigator.open(Abandon(navigator, target, is_open))
            else:
                self.game.start(target, is_open)
                navigator.resume()
        elif self.game.score():
            navigator.resume()
        else:
            navigator.practise(Lesson(self.game))

    def take_back(self, button: int) -> None:
        self.game.options.change(self._before)

    def moves_cursor(self, button: int) -> bool:
        return button == LEFT or button == RIGHT

    def returned(self) -> None:
        self.wake_in(1)

    def wake(self) -> None:
        figures = Figures(self.game.store)
        is_catching_up = count_a_few(self.game, figures)
        rating = figures.rating
        if figures.behind() > 0:
            self.wake_in(_SOON_MS if is_catching_up else _LATER_MS)
            self._rating = "Counting hands"
        else:
            self._rating = "Rating " + rating_words(rating)
        self._records = {
            level: (record_words(figures.of(level)), suggestion(rating, level))
            for level in robots.LADDER
        }

    def _targets(self) -> tuple[int, ...]:
        return 100, 200, int(self.game.options.get("target")), 100
