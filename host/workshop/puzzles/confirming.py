"""Whether play-outs bear a puzzle out."""

from collections.abc import Callable
from functools import cache
from math import sqrt
from statistics import fmean

import numpy as np

from gincore import course, robots
from gincore.course import Puzzle
from gincore.history import Move
from gincore.view import View
from pocketgin import intervals
from workshop import playouts
from workshop.training.lessons import MOST_POINTS
from workshop.training.network import Floats
from workshop.training.packing import POINTS
from workshop.training.stakes import RESULTS, Stakes

# The batches after which it looks. Each look is another chance to be fooled, so the margin is half
# as wide again as that of 95%, and a move must lose by half a point beyond it.
_LOOKS = (8, 16, 32, 64, 128, 192)
_WIDER, _BY = 1.5, 0.5
_AS_GOOD, _LEAST_FOR_AS_GOOD = 1.0, 128  # Points, and batches.
_BY_TABLE, _CLOSEST = 32, 3
_SAMPLE = 400


def is_confirmed(puzzle: Puzzle, name: str) -> bool:
    """Whether the first answer beats every wrong move, and the other answers are as good.

    It must also be ahead of the closest wrong moves when the hidden cards are drawn another way.
    """
    view, (best, *equals) = puzzle.view, puzzle.answers
    gaps: dict[Move, list[float]] = {move: [] for move in view.legal_moves() if move != best}
    wrong = [move for move in gaps if move not in equals]
    open_moves, done = wrong, 0
    for look in _LOOKS:
        _add_gaps(gaps, view, [best, *equals, *open_moves], name, range(done, look), False)
        done = look
        open_moves = [move for move in open_moves if _lowest(gaps[move]) < _BY]
        if any(_is_hopeless(gaps[move]) for move in open_moves):
            return False
        if not open_moves and (not equals or look >= _LEAST_FOR_AS_GOOD):
            break
    if open_moves or not all(_is_as_good(gaps[move]) for move in equals):
        return False
    closest = sorted(wrong, key=lambda move: fmean(gaps[move]))[:_CLOSEST]
    by_table: dict[Move, list[float]] = {move: [] for move in closest}
    _add_gaps(by_table, view, [best, *closest], name + " by table", range(_BY_TABLE), True)
    return all(fmean(each) > _BY for each in by_table.values())


def wrong_moves_unbeaten(puzzle: Puzzle, name: str) -> dict[Move, float]:
    """On other draws: those that the answer fails to beat at 95%, and its lead over each."""
    gaps: dict[Move, list[float]] = {move: [] for move in puzzle.view.legal_moves()}
    open_moves, done = [move for move in gaps if move not in puzzle.answers], 0
    for look in _LOOKS:
        moves = [puzzle.answers[0], *open_moves]
        _add_gaps(gaps, puzzle.view, moves, name, range(done, look) if open_moves else (), False)
        open_moves, done = [move for move in open_moves if _lowest(gaps[move]) < 0], look
    leads = {move: fmean(gaps[move]) for move in open_moves}
    return {move: lead for move, lead in leads.items() if lead < intervals.margin(gaps[move])}


def _add_gaps(
    gaps: dict[Move, list[float]],
    view: View,
    moves: list[Move],
    name: str,
    batches: range | tuple[()],
    by_table: bool,
) -> None:
    """For each batch, how far the first of the moves came out ahead of each other."""
    worth = _worth(view.target - view.scores[view.seat], view.target - view.scores[1 - view.seat])
    for number in batches:
        means = worth(playouts.batch(view, moves, name, number, by_table)).mean(0)
        for move, mean in zip(moves[1:], means[1:], strict=True):
            gaps[move].append(float(means[0] - mean))


def _lowest(gaps: list[float]) -> float:
    return fmean(gaps) - _WIDER * intervals.margin(gaps)


def _is_hopeless(gaps: list[float]) -> bool:
    """It gives up early on a gap that the last look would hardly prove."""
    margin = intervals.margin(gaps)
    return fmean(gaps) + margin / 2 < _BY + _WIDER * margin * sqrt(len(gaps) / _LOOKS[-1])


def _is_as_good(gaps: list[float]) -> bool:
    return abs(fmean(gaps)) < _AS_GOOD and not intervals.differs_from_zero(gaps)


@cache
def _worth(ours: int, theirs: int) -> Callable[[Floats], Floats]:
    """Near the target, points count by what they do to the chance of winning the match."""
    table = _stakes().worth(ours, theirs, 1) * POINTS
    return lambda points: table[points.astype(int) + MOST_POINTS]


@cache
def _stakes() -> Stakes:
    counts = np.zeros(len(RESULTS), np.float32)
    for number in range(_SAMPLE):
        hand = course.dealt(number, (0, 0)).replay()
        while not hand.end:
            hand.play(robots.move("master", hand.view(hand.history.turn, (0, 0), 100)))
        counts[[MOST_POINTS - hand.points, MOST_POINTS + hand.points]] += 1
    return Stakes(counts)
