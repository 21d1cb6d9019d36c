"""What the player's settings mean."""

from gincore import robots
from gincore.match import Match
from gincore.native import const
from gincore.rules import HOUSE_RULES, Rules, allows
from gincore.seats import SEATINGS, Seat
from handheld.storage.settings import Settings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# The values of each setting, with the default first.
CHOICES = dict(
    HOUSE_RULES
    + (
        ("players", "1 2"),
        ("level", " ".join(robots.LADDER)),
        ("coach", "off on"),
        ("target", "300 1-9999"),
        ("sort", "rank suit"),
        ("deck", "4 2"),
        ("aids", "on off"),
        ("print", "normal large"),
        ("brightness", "auto 30 50 75 100"),
        ("sound", "on off"),
        ("pace", "normal quick instant slow"),
    )
)
MOST_HUNDREDTHS = 999_999  # Of the stake.
_BEATS_MS = {"normal": 260, "quick": 170, "instant": 0, "slow": 480}


class Options:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._watchers: list[Callable[[], object]] = []
        self.usual_level = robots.FIRST_OPPONENT  # Until one is chosen.

    def watch(self, follow: "Callable[[], object]") -> None:
        """Calls it now, and after every change."""
        self._watchers.append(follow)
        follow()

    def change(self, changes: dict[str, str]) -> None:
        self._settings.change(changes)
        for follow in self._watchers:
            follow()

    def get(self, name: str) -> str:
        value = self._settings.values.get(name, "")
        if value and allows(CHOICES[name], value):
            return value
        return self.usual_level if name == "level" else CHOICES[name].partition(" ")[0]

    def is_large(self) -> bool:
        return self.get("print") == "large"

    def is_set(self, name: str) -> bool:
        return name in self._settings.values

    def stake(self) -> int:
        """In hundredths."""
        whole, _, part = self._settings.values.get("stake", "").partition(".")
        digits = whole + (part + "00")[:2]
        return int(digits) if digits.isdigit() and int(digits) <= MOST_HUNDREDTHS else 0

    def rules(self) -> Rules:
        return Rules(" ".join(f"{row[0]}={self.get(row[0])}" for row in HOUSE_RULES))

    def set_rules(self, rules: Rules) -> None:
        self.change({row[0]: rules.option(row[0]) for row in HOUSE_RULES})

    def set_opponent(self, level: str) -> None:
        self.change({"players": "1", "level": level})

    def seats(self) -> tuple[Seat, Seat]:
        return SEATINGS[int(self.get("players"))]

    def match(self, target: int) -> Match:
        stake = self.stake()
        return Match(self.rules(), target, stake / 100 if stake % 100 else stake // 100)

    def brightness(self, on_batteries: bool) -> int:
        chosen = self.get("brightness")
        return int(chosen) if chosen != "auto" else 45 if on_batteries else 100

    def beat_ms(self) -> int:
        """How long a card takes to slide. Every other motion and pause is a number of these."""
        return _BEATS_MS[self.get("pace")]


def money(hundredths: int) -> str:
    whole, part = divmod(hundredths, 100)
    return f"{whole}.{part:02}" if part else str(whole)
