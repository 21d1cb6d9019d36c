"""Estimates with 95% intervals."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from statistics import fmean, stdev

_Z = 1.96
# A hand's points are so lopsided that an interval from fewer would be wrong too often.
_ENOUGH = 30
_AS_GOOD_AS_ENDLESS = 2000  # Degrees of freedom.


def wilson(hits: float, tries: float) -> tuple[float, float]:
    """Where a share lies. Unlike the usual formula, it also holds when there are few tries."""
    share, weight = hits / tries, _Z * _Z / tries
    margin = _Z * (share * (1 - share) / tries + weight / (4 * tries)) ** 0.5
    low, high = ((share + weight / 2 + side * margin) / (1 + weight) for side in (-1, 1))
    return max(low, 0), min(high, 1)


def share(hits: int, tries: int) -> str:
    if not tries:
        return "none"
    low, high = wilson(hits, tries)
    said = f"{hits:,} of {tries:,}"
    return f"{said}: {hits / tries:.0%} ({low:.0%} to {high:.0%})" if tries >= _ENOUGH else said


def margin(values: Sequence[float]) -> float:
    """Of the mean of two or more. It is Student's, so it also holds when they are few."""
    return float(_critical(len(values) - 1) * stdev(values) / len(values) ** 0.5)


def differs_from_zero(values: Sequence[float]) -> bool:
    """Whether their mean does. Values that are all alike give no measure of chance, so never."""
    return len(values) > 1 and 0 < margin(values) < abs(fmean(values))


def chance_beyond(t: float, freedom: int) -> float:
    """That Student's t is this far from zero, either way (Abramowitz and Stegun, 26.7.3 and 4)."""
    freedom = min(freedom, _AS_GOOD_AS_ENDLESS)
    angle, is_odd = math.atan(abs(t) / freedom**0.5), freedom % 2
    total, term = 0.0, math.cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    within = math.sin(angle) * total
    return max(1 - ((within + angle) * 2 / math.pi if is_odd else within), 0)


@cache
def _critical(freedom: int) -> float:
    thousandths = range(13_000)
    return bisect(thousandths, False, key=lambda t: chance_beyond(t / 1000, freedom) < 0.05) / 1000


def mean(values: Sequence[float]) -> str:
    if not values:
        return "none"
    # Adding 0 turns -0.0 into 0.0.
    return f"{round(fmean(values), 1) + 0:+.1f} {margin_words(values)}".strip()


def margin_words(values: Sequence[float]) -> str:
    """Such as `± 1.4`; or nothing, if the values are too few."""
    return f"± {margin(values):.1f}" if len(values) >= _ENOUGH else ""
