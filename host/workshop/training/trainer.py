"""Plays matches and learns from them, a round at a time."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from gincore.cards import DECK
from gincore.hand import NOBODY, Hand
from gincore.match import Match
from gincore.robots.master import v1
from gincore.rules import OPTIONS, Rules
from workshop.training import books, flat, lessons, packing, ramps, sparring, table
from workshop.training.network import Network
from workshop.training.stakes import RESULTS, Stakes

ROUND = 500  # Hands between two updates of the weights in play.
_ENDLESS = 0.08  # The share of matches played for points alone, as the coach counts them.
_UNTOLD = 0.08  # The share in which no showdown is remembered, as when it coaches.
_REMATCH = 0.25  # The share that go on against the last opponent, whose habits are then plain.
_ROWS, _BATCH, _RATE = 600_000, 512, 0.002
_EARLY = 200_000  # After this many hands the rate starts to fall.
_AVERAGED = 0.03  # The weights in play are a mean over about this share of the run so far.
_VALUE_USES, _BELIEF_USES = 3, 1
_PRESETS = {"standard": 62, "pocket": 25, "oklahoma": 10, "classic": 3}
_STAKES_EVERY = 100  # Rounds.
_BELIEF_UNITS, _VALUE_UNITS = (24,), (56, 32)

_rules = cache(Rules)


class Trainer:
    def __init__(self, seed: int, hands: int) -> None:
        self.seed, self.hands, self.played = seed, hands, 0
        rng = np.random.default_rng(seed)
        self.belief = Network((ramps.GUESS_INPUTS, *_BELIEF_UNITS, 8), rng)
        self.value = Network((len(ramps.JUDGE), *_VALUE_UNITS, 4), rng)
        self.books = books.empty(_ROWS)
        # Until there are results to count, any up to 60 points is as likely as another.
        self._counts = np.where(abs(RESULTS) <= 60, 20, 0.01).astype(np.float32)
        self._deal = table.empty()
        self._first_version = flat.empty_mind(v1.NETWORKS)
        self._trail = np.zeros((256, 5), np.float32)
        self._restake()

    def _restake(self) -> None:
        self._worth = cache(Stakes(self._counts).worth)

    def networks(self) -> bytes:
        rng = np.random.default_rng(0)
        seen = [
            book.sample(2000, rng)[0]
            if book.written[0]
            else np.zeros((1, book.inputs.shape[1]), np.float32)
            for book in (self.books.beliefs, self.books.values)
        ]
        return packing.pack(self.belief, self.value, (seen[0], seen[1]))

    def round(self) -> tuple[float, float, float]:
        """Returns the points a hand against the sparring partners, and each network's error."""
        rng = np.random.default_rng((self.seed, self.played))
        dice = random.Random(int(rng.integers(1 << 62)))
        lessons.seed(dice.getrandbits(32))
        mind = flat.empty_mind(self.networks())
        before = [book.written[0] for book in self.books]
        results: list[int] = []
        end = self.played + ROUND
        decks = map(bytes, rng.permuted(np.tile(np.frombuffer(DECK, np.uint8), (ROUND, 1)), axis=1))
        while self.played < end:
            results += self._meet(mind, dice, decks, end)
        np.add.at(self._counts, np.array(results, int) + lessons.MOST_POINTS, 1)
        if self.played % (ROUND * _STAKES_EVERY) == 0:
            self._restake()
            self._counts *= 0.8
        rate = _RATE * max(1 - self.played / self.hands, 0.01) / (1 + self.played / _EARLY) ** 0.5
        errors = []
        for network, book, old, uses in (
            (self.belief, self.books.beliefs, before[0], _BELIEF_USES),
            (self.value, self.books.values, before[1], _VALUE_USES),
        ):
            steps = 1 + (book.written[0] - old) * uses // _BATCH
            chances = network is self.belief
            losses = [network.learn(*book.sample(_BATCH, rng), rate, chances) for _ in range(steps)]
            network.settle(min(ROUND / (_AVERAGED * self.played), 1))
            errors.append(float(np.mean(losses)))
        return float(np.mean(results or [0])), errors[0], errors[1]

    def _meet(
        self, mind: flat.Mind, dice: random.Random, decks: Iterator[bytes], end: int
    ) -> list[int]:
        """Plays one opponent for a match or more. Returns the points of each hand."""
        opponent, rules = sparring.pick(dice), _some_rules(dice)
        other = mind if opponent.kind == sparring.ITSELF else self._first_version
        is_told, seen = dice.random() >= _UNTOLD, [b"", b""]
        results: list[int] = []
        while not results or (dice.random() < _REMATCH and self.played < end):
            match = Match(rules, 10_000 if dice.random() < _ENDLESS else 100, 0, dice.randrange(2))
            while max(match.scores) < 100 and self.played < end:
                hand = Hand(rules, match.dealer, next(decks))
                views = [hand.view(s, match.scores, match.target, seen[1 - s]) for s in (0, 1)]
                table.lay_out(self._deal, hand.deck, views)
                needs = [min(match.target - score, 100) for score in match.scores]
                times = rules.times(hand.history.upcard)
                worth = np.stack([self._worth(needs[s], needs[1 - s], times) for s in (0, 1)])
                seating = lessons.Seating(mind, opponent, other, worth)
                points = lessons.play_hand(self._deal, seating, self.books, self._trail)
                if is_told:
                    seen = table.habits_after(self._deal, hand.history, seen)
                match = match.after(int(points < 0) if points else NOBODY, abs(points) * times)
                results.append(points)
                self.played += 1
        return [] if opponent.kind == sparring.ITSELF else results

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
    """Mostly a preset; otherwise one with other options."""
    words = dice.choices(list(_PRESETS), list(_PRESETS.values()))
    if dice.random() < 0.12:
        words += [
            f"{name}={dice.choice(row.split())}" for name, row in OPTIONS[:4] if dice.random() < 0.5
        ]
    if dice.random() < 0.04:
        words.append(f"{dice.choice(('gin', 'undercut'))}={dice.choice((0, 10, 20, 30, 50, 100))}")
    if dice.random() < 0.08:
        words.append(f"biggin={dice.choice((31, 31, 50, 100))}")
    return _rules(" ".join(words))
