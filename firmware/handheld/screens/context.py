"""All that a screen may use."""

from handheld.game.challenge import Challenge
from handheld.game.grades import Grades
from handheld.game.play import Game
from handheld.game.student import Student
from handheld.hal.battery import Battery
from handheld.hal.buttons import Buttons
from handheld.hal.buzzer import Buzzer
from handheld.hal.display import Display


class Context:
    """`game` is the one that the screens show, which may be practice or the `challenge`.

    The display, the buttons with their names, and the battery are here for the self-test.
    """

    def __init__(
        self,
        game: Game,
        display: Display,
        buttons: Buttons,
        battery: Battery,
        button_names: tuple[tuple[int, str], ...],
    ) -> None:
        self.game = self.match = game
        self.figures = game.figures
        self._match_grades = Grades(game)
        self.challenge = Challenge(game)
        self.student = Student(game, self._match_grades, self.challenge)
        self.display = display
        self.board = board = display.board
        self.is_square = board["width"] <= board["height"]
        self.buttons = buttons
        self.button_names = button_names
        self.battery = battery
        self.buzzer = Buzzer(board["buzzer"])
        self.shows_motion = True  # A terminal turns this off.
        game.options.watch(self._follow_options)

    @property
    def grades(self) -> Grades:
        """Of the match or the challenge that is shown."""
        return self.challenge.grades if self.game.is_challenge else self._match_grades

    def is_not_saving(self) -> bool:
        return self.match.store.failing or self.challenge.store.failing

    def _follow_options(self) -> None:
        self.buzzer.muted = self.game.options.get("sound") == "off"
        self.beat_ms = self.game.options.beat_ms()
