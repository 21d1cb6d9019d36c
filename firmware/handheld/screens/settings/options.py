"""The Options screen, and its groups of further options."""

from gincore.native import const
from gincore.rating import has_rated_rules
from gincore.rules import PRESETS, Rules
from handheld.game.options import CHOICES, MOST_HUNDREDTHS, money
from handheld.scenes import actions
from handheld.scenes.scene import NEWS, Scene
from handheld.screens.lists import ListScreen
from handheld.screens.navigator import Navigator
from handheld.screens.settings.number import Number
from handheld.screens.settings.option_rows import GROUPS, TOP, rows_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.screens.lists import Row

_CUSTOM = "custom"
_OF_A_MATCH = ("players", "level", "coach")
_USUAL_BIG_GIN = 31
_NEEDS = {"sound": "buzzer", "brightness": "backlight"}  # A board may lack these parts.


class OptionsScreen(ListScreen):
    def __init__(self, navigator: Navigator, group: str = TOP) -> None:
        super().__init__(navigator)
        self._group = group
        self._custom = ""  # Rules that a preset has replaced, which can still be had back.
        board = self.context.board
        self._rows = [
            row for row in rows_of(group) if board.get(_NEEDS.get(row[0], ""), 0) is not None
        ]
        self.returned()

    def returned(self) -> None:
        """Reads the options again, which is too slow to do at each press."""
        self._has_rated_rules = has_rated_rules(self.game.options.rules())
        self._shown: list[Row] = [
            (f"{title}\t{self._value(name)}", self._select) for name, title, _ in self._rows
        ]

    def scene(self) -> Scene:
        name, _, meaning = self._rows[self.cursor]
        scene = self.listing("options", self._shown, "Open" if name in GROUPS else "Change")
        is_for_later = self._group in ("Rules", "Scoring") or name in _OF_A_MATCH
        scene.header = (self._group, "next match" * (is_for_later and self.game.unfinished()), "")
        if self._group in ("Rules", "Scoring") and not self._has_rated_rules:
            scene.header = (self._group, "", "not rated")
        scene.say(NEWS, meaning)
        scene.offer(actions.LEFT, "", lambda: self._change(-1))
        scene.offer(actions.RIGHT, "", lambda: self._change(1))
        return scene

    def _select(self) -> None:
        name, title, _ = self._rows[self.cursor]
        if name in GROUPS:
            self.navigator.open(OptionsScreen(self.navigator, name))
        elif self._bounds(name):
            number = self._number(name) or _USUAL_BIG_GIN * (name == "biggin")
            done = lambda number: self._set_number(name, number)  # noqa: E731
            self.navigator.open(Number(self.navigator, title, number, self._bounds(name), done))
        else:
            self._change(1)

    def _change(self, step: int) -> None:
        name = self._rows[self.cursor][0]
        options, bounds = self.game.options, self._bounds(name)
        if name == "preset":
            value = self._preset()
            if value == _CUSTOM:
                self._custom = str(options.rules())
            value = _beside(sorted(PRESETS) + [_CUSTOM] * bool(self._custom), value, step)
            options.set_rules(Rules(self._custom if value == _CUSTOM else value))
        elif bounds:
            number = self._number(name) + step * (25 if name == "stake" else 1)
            if name == "biggin" and number == step == 1:
                number = _USUAL_BIG_GIN
            self._set_number(name, max(bounds[0], min(number, bounds[1])))
        elif name not in GROUPS:
            choices = CHOICES[name].split()
            if choices[0].isdigit():
                choices.sort(key=lambda choice: int(choice) if choice.isdigit() else 999)
            options.change({name: _beside(choices, options.get(name), step)})
        self.returned()

    def _value(self, name: str) -> str:
        if name in GROUPS:
            return self._preset() + " ▶" if name == "Rules" else "▶"
        if name == "stake":
            return money(self.game.options.stake())
        return self._preset() if name == "preset" else self.game.options.get(name)

    def _bounds(self, name: str) -> tuple[int, ...]:
        """The least and the most, for an option that is a number. There 0 stands for `off`."""
        if name == "stake":
            return 0, MOST_HUNDREDTHS
        first, _, last = CHOICES.get(name, "").rpartition(" ")
        least, _, most = last.partition("-")
        return (int(least) * (first != "off"), int(most)) if most else ()

    def _number(self, name: str) -> int:
        options = self.game.options
        return options.stake() if name == "stake" else int(options.get(name).replace("off", "0"))

    def _set_number(self, name: str, number: int) -> None:
        said = money(number) if name == "stake" else str(number)
        self.game.options.change({name: "off" if name == "biggin" and not number else said})

    def _preset(self) -> str:
        code = self.game.options.rules().code
        for preset in PRESETS:
            if Rules(preset).code == code:
                return preset
        return _CUSTOM


def _beside(choices: list[str], value: str, step: int) -> str:
    return choices[(choices.index(value) + step) % len(choices)]
