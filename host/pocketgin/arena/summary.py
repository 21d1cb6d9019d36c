"""The figures of a contest."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Any

from gincore.hand import NOBODY
from pocketgin import intervals
from pocketgin.arena.referee import Result

_FEWEST_PAIRS = 30  # With fewer, their own variance cannot be trusted.


def summarise(names: Sequence[str], pairs: Sequence[Sequence[Result]]) -> dict[str, Any]:
    """The win rate and points a hand are the first player's. An unfinished match is half won."""
    results = [result for pair in pairs for result in pair]
    shares = [fmean(0.5 if r.winner == NOBODY else 1 - r.winner for r in pair) for pair in pairs]
    hands = sum(result.hands for result in results)
    players: list[dict[str, Any]] = [
        {
            "name": names[side],
            "wins": sum(r.winner == side for r in results),
            "points": sum(r.points[side] for r in results),
            "gins": sum(r.gins[side] for r in results),
            "undercuts": sum(r.undercuts[side] for r in results),
            "forfeits": dict(Counter(r.forfeit for r in results if r.forfeit and r.winner != side)),
        }
        for side in (0, 1)
    ]
    return {
        "matches": len(results),
        "unfinished": sum(result.winner == NOBODY for result in results),
        "hands": hands,
        "drawn_hands": sum(result.drawn for result in results),
        "win_rate": fmean(shares),
        "interval": interval(shares),
        "points_a_hand": (players[0]["points"] - players[1]["points"]) / max(hands, 1),
        "players": players,
    }


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval, from the share won of each mirrored pair.

    A pair's matches are not independent, so they count as the number of independent matches that
    would vary as much.
    """
    rate, size = fmean(shares), 2.0 * len(shares)
    if len(shares) >= _FEWEST_PAIRS and (spread := variance(shares)):
        size = len(shares) * rate * (1 - rate) / spread
    return intervals.wilson(rate * size, size)
