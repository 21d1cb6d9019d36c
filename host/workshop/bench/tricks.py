"""Whether the rating can be gamed. Players try each trick on the firmware's own game and flash."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from types import SimpleNamespace
from typing import Any

from gincore import robots
from gincore.rules import Rules
from gincore.steps import finish
from pocketgin import compiled, console
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.loader import Loader
from pocketgin.simulator.standins import others
from workshop.bench.figures import Figure

_LIVES, _MATCHES = 4, 250
_SETTLED = 50  # Matches. The rating is averaged over the later ones, since it wanders by 50 points.
_MOST_GAIN = 50
_FAR_BEHIND = 30


@dataclass(frozen=True)
class Trick:
    """`when_behind` is what the player does, once in a match, on falling far behind.

    With `every_other`, the odd matches are honest ones, so that there is a rating to look at.
    """

    when_behind: tuple[str, ...] = ()
    target: int = 100
    rules: str = "pocket"
    every_other: bool = False


TRICKS = {
    "Give up when behind": Trick(("give up",)),
    "Hint, then give up": Trick(("hint", "give up")),
    "Hint, then play on": Trick(("hint",)),
    "Hint, cut the power, give up": Trick(("hint", "cut", "give up")),
    "Cut the power": Trick(("cut",)),
    "Turn Coach on, hint, give up": Trick(("coach", "hint", "give up")),
    "Leave by way of See Opp's": Trick(("see opp's",)),
    "Leave by way of safe mode": Trick(("safe mode",)),
    "Target 1": Trick(target=1, every_other=True),
    "Target 99": Trick(target=99, every_other=True),
    "Target 200": Trick(target=200),
    "Target 500": Trick(target=500),
    "Standard rules": Trick(rules="standard"),
    "Hollywood, Big Gin, loser deals": Trick(rules="scoring=hollywood biggin=31 dealer=loser"),
    "No bonuses": Trick(rules="gin=0 undercut=0", every_other=True),
    "A great bonus for an undercut": Trick(rules="undercut=100", every_other=True),
}
# A weak player gains from more luck, and a strong one from less.
_PAIRS = (("beginner", "master"), ("club", "beginner"))


class Cheat:
    """Makes the moves of one level against another, on a new device."""

    def __init__(self, player: str, opponent: str, seed: int) -> None:
        self._player, self._opponent = player, opponent
        self._chip, self._seed, self._rng = Chip(), seed, random.Random(seed)
        self._switch_on()

    def ratings(self, trick: Trick, matches: int) -> Iterator[int]:
        """The device's rating as each match begins, by when the one before it has been counted."""
        for number in range(matches):
            now = Trick() if trick.every_other and number % 2 else trick
            self._game.options.set_rules(Rules(now.rules))
            self._game.options.change({"level": self._opponent, "coach": "off"})
            self._rng.seed(f"{self._seed} {number}")  # So every trick meets the same deals.
            self._game.start(now.target, False)
            while self._game.figures.step():
                pass
            yield self._game.figures.rating.points
            self._play(now.when_behind)

    def _play(self, steps: tuple[str, ...]) -> None:
        while self._game.unfinished() and not self._game.record.open:
            game = self._game
            scores = game.score().scores
            if not game.in_play():
                game.deal_next()
            elif game.on_turn().is_robot:
                game.play(finish(game.robots_move())[0])
            elif steps and scores[1] - scores[0] >= _FAR_BEHIND:
                if "give up" in [self._do(step) for step in steps]:
                    return
                steps = ()
            else:
                game.play(robots.move(self._player, game.record.view(game.hand)))

    def _do(self, step: str) -> str:
        if step == "hint":
            finish(self._game.hint())
        elif step == "coach":
            self._game.options.change({"coach": "on"})
        elif step == "see opp's":
            self._game.start(100, True)
        elif step == "safe mode":
            self._loader.load("handheld.storage.hands").give_up_the_saved_match()
        if step in ("cut", "safe mode"):
            self._switch_on()
        return step

    def _switch_on(self) -> None:
        files = Files(self._chip)
        clock = {"time": SimpleNamespace(ticks_cpu=int)}
        self._loader = loader = Loader(others(files, self._rng.randbytes) | clock, files.open)
        store = loader.load("handheld.storage.hands").HandStore()
        settings = loader.load("handheld.storage.settings").Settings(store.notices)
        options = loader.load("handheld.game.options").Options(settings)
        self._game: Any = loader.load("handheld.game.play").Game(store, options)


def _life(pair: tuple[str, str], job: tuple[Trick, int]) -> float:
    trick, seed = job
    matches = _MATCHES * (1 + trick.every_other)
    return fmean(list(Cheat(*pair, seed).ratings(trick, matches))[-(_MATCHES - _SETTLED) :])


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    for pair in _PAIRS:
        jobs = [(trick, seed) for trick in (Trick(), *TRICKS.values()) for seed in range(_LIVES)]
        lives = compiled.mapped(partial(_life, pair), jobs, True, 1)
        ends = list(console.tracked(lives, pair[0], len(jobs)))
        honest, *tried = (fmean(ends[at : at + _LIVES]) for at in range(0, len(ends), _LIVES))
        method = f"{pair[0]}'s play against {pair[1]}, honestly rated {honest:.0f}"
        for name, rating in zip(TRICKS, tried, strict=True):
            yield Figure(name, round(rating - honest), "points gained", method, _MOST_GAIN)
