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
    def __init__(self, game: Game, display: Display, buttons: Buttons, battery: Battery) -> None:
        self.game = game
        self.display = display
        self.board = board = display.board
        self.controls = SCHEMES[board["controls"]]
        self.buttons = buttons
        self.buzzer = Buzzer(board["buzzer"])
        self.battery = battery
        self.backlight = Backlight(display)
        self.shows_motion = True  # A terminal turns this off.
        self.apply_options()

    def apply_options(self) -> None:
        """Passes on the options that take effect at once."""
        options = self.game.options
        self.buzzer.muted = options.get("sound") == "off"
        self._set_brightness()
        self.beat_ms = options.beat_ms()
        self.is_large = options.get("print") == "large"
        colours.use_deck(options.get("deck") == "4")

    def gauge(self) -> None:
        """Measures the battery, and warns when it falls low."""
        before = self.battery.bars
        self.battery.measure()
        self._set_brightness()
        if before and not self.battery.bars:
            self.game.store.notices.add("Battery low: your match is saved")

    def _set_brightness(self) -> None:
        wanted = self.game.options.brightness(self.battery.in_use())
        self.backlight.set_brightness(min(wanted, self.battery.most_brightness()))
