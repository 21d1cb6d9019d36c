"""What master would gain by following play-outs, and whether their hidden cards are lifelike."""

import random
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gincore import robots
from gincore.cards import gather
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import MUST_DRAW
from gincore.melds import deadwood
from gincore.rules import Rules
from gincore.view import View
from pocketgin import compiled, console, cores, intervals
from workshop import playouts
from workshop.bench.figures import Figure
from workshop.playouts import hidden

HANDS = 700
_RIVALS, _NEAR = 3, 40  # The other moves that are played out, if within so many tenths of its own.
_TO_CHOOSE, _TO_MEASURE = 48, 64  # Batches.


class _Sample(NamedTuple):
    """One decision of one hand. A gain is that of a whole hand: its own, times the decisions."""

    gain: float
    sure_gain: float
    differs: bool
    drawn_deadwood: float
    real_deadwood: int


def _sample(number: int) -> _Sample:
    compiled.switch(True)
    rng = random.Random(f"following {number}")
    deck = shuffle(rng.randbytes(32))
    hand, choices = Hand(Rules(), number & 1, deck), []
    while not hand.end:
        history = hand.history
        if history.turn == 0 and history.phase != MUST_DRAW:
            choices.append(len(history.moves))
        level = "club" if history.turn and number & 2 else "master"
        hand.play(robots.move(level, hand.view(history.turn, (0, 0), 100)))
    moves, hand = hand.history.moves, Hand(Rules(), number & 1, deck)
    for move in moves[: rng.choice(choices) if choices else 0]:
        hand.play(move)
    view = hand.view(0, (0, 0), 100)
    gain, is_sure = _gain(view, f"following {number}") if choices else (None, False)
    table = view.rules.table
    drawn = [deadwood(table, gather(row[:10].tolist())) for row in hidden.draws(view, 16, number)]
    whole = (gain or 0) * len(choices)
    real = deadwood(table, hand.cards[1])
    return _Sample(whole, whole * is_sure, gain is not None, fmean(drawn), real)


def _gain(view: View, name: str) -> tuple[float | None, bool]:
    """Of the move that play-outs prefer, if it is not master's; and whether they do so at 95%.

    It is measured on other draws than those that chose it, or luck would count as a gain.
    """
    own, values = robots.move("master", view), robots.values(view)
    near = [move for move, value in values if move != own and value >= values[0][1] - _NEAR]
    moves = [own, *near[:_RIVALS]]
    if not near:
        return None, False
    means = np.array([playouts.batch(view, moves, name, n).mean(0) for n in range(_TO_CHOOSE)])
    best = int(means.mean(0).argmax())
    if not best:
        return None, False
    is_sure = intervals.differs_from_zero((means[:, best] - means[:, 0]).tolist())
    pair, fresh = [own, moves[best]], range(_TO_CHOOSE, _TO_CHOOSE + _TO_MEASURE)
    before, after = np.concatenate([playouts.batch(view, pair, name, n) for n in fresh]).mean(0)
    return float(after - before), is_sure


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    samples = list(console.tracked(cores.mapped(_sample, range(HANDS), 1, 4), "Playing out", HANDS))
    gains, sure_gains, differs, drawn, real = zip(*samples, strict=True)
    method = f"± {intervals.margin(gains):.1f}; they differ at {sum(differs)} of {HANDS} decisions"
    yield Figure("Master's gain a hand from following play-outs", fmean(gains), "points", method)
    method = f"± {intervals.margin(sure_gains):.1f}"
    yield Figure("The same, only where they are sure at 95%", fmean(sure_gains), "points", method)
    method = (
        f"± {intervals.margin(np.subtract(drawn, real).tolist()):.1f}; really {fmean(real):.1f}"
    )
    yield Figure("The opponent's deadwood, as it is drawn", fmean(drawn), "points", method)
