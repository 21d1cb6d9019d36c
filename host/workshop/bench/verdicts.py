"""How often each sentence about luck, a trend or bias is wrong, on fair deals and steady play."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import TypeVar

from gincore.deal import commitment
from gincore.hand import Hand
from gincore.losses import Losses
from gincore.record import Record
from pocketgin import compiled, console, intervals
from pocketgin.analysis import coaching, grading, stats
from pocketgin.analysis.selection import Stored
from pocketgin.analysis.shares import Shares
from pocketgin.history.entry import Entry
from pocketgin.history.fairness import Deals
from pocketgin.report import answers
from workshop.bench.figures import LAZY, Figure, played

_T = TypeVar("_T")

SIZES = (2, 5, 30, 300)
_PAIRS = ((LAZY, "club"), ("novice", "master"), ("beginner", "beginner"), ("club", "novice"))
_BATCHES, _HANDS = 64, 300
_SAMPLES, _SAMPLES_OF_DEALS = 2000, 5000


def stored(record: Record) -> Stored:
    hand = record.replay()
    entry = Entry("0a", record.pack(), commitment(record.seed), False, "2026-01-01T00:00:00Z")
    return Stored(record.serial, entry, record, hand.end, hand.deck)


def blames_luck(graded: coaching.Graded) -> bool:
    return "than usual" in answers.of_the_cards(Shares([grade.split for _, grade in graded]))


def sees_a_trend(costed: list[coaching.Costed]) -> bool:
    return bool(answers.improving(coaching.changes(costed), Losses(), None).mood)


def sees_bias(hands: list[Hand]) -> bool:
    deals = Deals()
    for hand in hands:
        deals.add(hand)
    return deals.look_biased()


def misses(truth: float, values: list[float]) -> bool:
    """Whether it gives an interval, and the true mean is outside that."""
    return "±" in intervals.mean(values) and abs(fmean(values) - truth) > intervals.margin(values)


def share_wrong(
    is_wrong: Callable[[list[_T]], bool], pool: Sequence[_T], size: int, samples: int
) -> float:
    rng = random.Random(size)
    return fmean(is_wrong(rng.sample(pool, size)) for _ in range(samples))


def allowed(claim: float, samples: int) -> float:
    """The claim, and three standard errors of a share that is measured on so many samples."""
    return float(claim + 3 * (claim * (1 - claim) / samples) ** 0.5)


def _graded(player: str, opponent: str, seed: int) -> list[tuple[Record, grading.Grade]]:
    return [(record, grading.grade(record)) for record in played(_HANDS, opponent, seed, player)]


def _wrong(pair: tuple[str, str]) -> dict[str, list[float]]:
    batches = compiled.mapped(partial(_graded, *pair), range(_BATCHES), True, 1)
    graded = [(stored(record), grade) for batch in batches for record, grade in batch]
    costed = [(hand, grade.costs()) for hand, grade in graded]
    gains = [float(stats.gain(hand.record)) for hand, _ in graded]
    return {
        "Luck": [share_wrong(blames_luck, graded, size, _SAMPLES) for size in SIZES],
        "A trend": [share_wrong(sees_a_trend, costed, size, _SAMPLES) for size in SIZES],
        "The interval of net points": [
            share_wrong(partial(misses, fmean(gains)), gains, size, _SAMPLES) for size in SIZES
        ],
    }


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    found = [_wrong(pair) for pair in console.tracked(_PAIRS, "Pairs")]
    budget = round(100 * allowed(0.05, _SAMPLES), 1)
    for what in found[0]:
        for place, size in enumerate(SIZES):
            shares = [100 * each[what][place] for each in found]
            method = f"the worst of {len(_PAIRS)} pairs of players; the best is {min(shares):.1f}"
            yield Figure(f"{what}: wrong at {size} hands", max(shares), "%", method, budget)
    deals = [record.replay(0) for record in played(_BATCHES * _HANDS, "beginner")]
    budget = round(100 * allowed(1 / 500, _SAMPLES_OF_DEALS), 2)
    for size in SIZES:
        share = 100 * share_wrong(sees_bias, deals, size, _SAMPLES_OF_DEALS)
        yield Figure(
            f"Bias: wrong at {size} hands", share, "%", f"{_SAMPLES_OF_DEALS:,} samples", budget
        )
