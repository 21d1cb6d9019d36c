"""All that a screen may use."""

from handheld.game.play import Game
from handheld.hal.battery import Battery
from handheld.hal.buttons import Buttons
from handheld.hal.buzzer import Buzzer
from handheld.hal.display import Display
from handheld.hal.sleep import Backlight
from handheld.ui.controls import SCHEMES
from handheld.ui.draw import colours


class Context:
    def __init__(self, game: Game, display: Display, buttons: Buttons) -> None:
        self.game = game
        self.board = board = display.board
        self.controls = SCHEMES[board["controls"]]
        self.buttons = buttons
        self.buzzer = Buzzer(board["buzzer"])
        self.battery = Battery(board)
        self.backlight = Backlight(display)
        self.apply_options()

    def apply_options(self) -> None:
        """Passes on the options that take effect at once."""
        options = self.game.options
        self.buzzer.muted = options.get("sound") == "off"
        self.backlight.set_brightness(int(options.get("brightness")))
        colours.use_deck(options.get("deck") == "4")
