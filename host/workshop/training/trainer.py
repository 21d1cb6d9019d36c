"""Plays matches and learns from them, a round at a time."""

import random
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from gincore.cards import DECK
from gincore.hand import NOBODY
from gincore.match import Match
from gincore.rules import OPTIONS, Rules
from workshop.training import lessons, packing, player, ramps, table
from workshop.training.network import Network
from workshop.training.sparring import BEGINNER, CLUB, MASTER, SEEKER
from workshop.training.stakes import RESULTS, Stakes

ROUND = 500  # Hands between two updates of the weights in play.
_OPPONENTS = {BEGINNER: 0.42, SEEKER: 0.15, CLUB: 0.25, MASTER: 0.18}
_ENDLESS = 0.08  # The share of matches played for points alone, as the coach counts them.
_ROWS, _BATCH, _RATE = 600_000, 512, 0.002
_VALUE_USES, _BELIEF_USES = 3, 1
_STAKES_EVERY = 50  # Rounds.

_rules = cache(Rules)


class Trainer:
    def __init__(self, seed: int, hands: int) -> None:
        self.seed, self.hands, self.played = seed, hands, 0
        rng = np.random.default_rng(seed)
        self.belief = Network((ramps.GUESS_INPUTS, 24, 8), rng)
        self.value = Network((len(ramps.JUDGE), 56, 32, 4), rng)
        self.beliefs, self.values = lessons.books(_ROWS)
        # Until there are results to count, any up to 60 points is as likely as another.
        self._counts = np.where(abs(RESULTS) <= 60, 20, 0.01).astype(np.float32)
        self._table = table.empty()
        self._trail = np.zeros((256, 5), np.float32)
        self._restake()

    def _restake(self) -> None:
        self._worth = lru_cache(None)(Stakes(self._counts).worth)

    def networks(self) -> bytes:
        rng = np.random.default_rng(0)
        seen = [
            book.sample(2000, rng)[0]
            if book.written[0]
            else np.zeros((1, book.inputs.shape[1]), np.float32)
            for book in (self.beliefs, self.values)
        ]
        return packing.pack(self.belief, self.value, (seen[0], seen[1]))

    def round(self) -> tuple[float, float, float]:
        """Returns the points a hand against the sparring partners, and each network's error."""
        rng = np.random.default_rng((self.seed, self.played))
        dice = random.Random(int(rng.integers(1 << 62)))
        lessons.seed(dice.getrandbits(32))
        mind = player.mind(self.networks())
        before = self.beliefs.written[0], self.values.written[0]
        results: list[int] = []
        end = self.played + ROUND
        while self.played < end:
            results += self._match(mind, dice, end)
        np.add.at(self._counts, np.array(results, int) + lessons.MOST_POINTS, 1)
        if self.played % (ROUND * _STAKES_EVERY) == 0:
            self._restake()
            self._counts *= 0.5
        rate = _RATE * max(1 - self.played / self.hands, 0.01)
        errors = []
        for network, book, old, uses in (
            (self.belief, self.beliefs, before[0], _BELIEF_USES),
            (self.value, self.values, before[1], _VALUE_USES),
        ):
            steps = 1 + (book.written[0] - old) * uses // _BATCH
            chances = network is self.belief
            losses = [network.learn(*book.sample(_BATCH, rng), rate, chances) for _ in range(steps)]
            errors.append(float(np.mean(losses)))
        return float(np.mean(results or [0])), errors[0], errors[1]

    def _match(self, mind: player.Mind, dice: random.Random, end: int) -> list[int]:
        opponent = dice.choices(list(_OPPONENTS), list(_OPPONENTS.values()))[0]
        target = 10_000 if dice.random() < _ENDLESS else 100
        match = Match(_some_rules(dice), target, dealer=dice.randrange(2))
        deck, results = bytearray(DECK), []
        while match.winner == NOBODY and max(match.scores) < 100 and self.played < end:
            dice.shuffle(deck)
            ours, theirs = (min(target - score, 100) for score in match.scores)
            table.deal(self._table, match.rules, match.dealer, bytes(deck), (ours, theirs))
            worth = np.stack([self._worth(ours, theirs), self._worth(theirs, ours)])
            books = (self.beliefs, self.values, self._trail)
            points = lessons.play_hand(self._table, mind, (MASTER, opponent), worth, *books)
            match = match.after(int(points < 0) if points else NOBODY, abs(points))
            results.append(points)
            self.played += 1
        return [] if opponent == MASTER else results

    def save(self, path: Path) -> None:
        """The examples are left out: the next rounds make more."""
        spare = path.with_suffix(".part")
        with spare.open("wb") as file:
            run = (self.seed, self.hands, self.played)
            np.savez(
                file, run=run, belief=self.belief.state, value=self.value.state, counts=self._counts
            )
        spare.replace(path)

    def resume(self, path: Path) -> None:
        """Raises ValueError if the checkpoint is of another run."""
        with np.load(path) as saved:
            seed, hands, self.played = map(int, saved["run"])
            if (seed, hands) != (self.seed, self.hands):
                raise ValueError(f"it is of --seed {seed} --hands {hands}")
            self.belief.state[:], self.value.state[:] = saved["belief"], saved["value"]
            self._counts = saved["counts"]
        self._restake()


def _some_rules(dice: random.Random) -> Rules:
    """Mostly the two presets; otherwise one of them with other options."""
    words = [dice.choice(("standard", "standard", "pocket"))]
    if dice.random() < 0.2:
        words += [
            f"{name}={dice.choice(row.split())}" for name, row in OPTIONS[:4] if dice.random() < 0.5
        ]
    return _rules(" ".join(words))
