"""Whether one match to 100 tells whom somebody played like."""

from collections.abc import Iterator
from functools import partial

from gincore import robots
from gincore.losses import Losses
from pocketgin import compiled, console
from pocketgin.analysis import grading
from workshop.bench.figures import LAZY, Figure, played

_BATCHES, _HANDS = 32, 150
_RUNGS = ("", *robots.LADDER)  # The lowest is below novice.
_LEAST_NEAR, _LEAST_BELOW = 90, 80


def matches(player: str, opponent: str, seed: int, hands: int = _HANDS) -> list[Losses]:
    """The player's losses in each whole match among so many hands."""
    found: list[Losses] = []
    for record in played(hands, opponent, seed, player):
        found += [Losses()] * (record.match.number == 1)
        found[-1].add(record, grading.costs(record))
    return found[:-1]


def is_placed_well(player: str, losses: Losses) -> bool:
    if player == LAZY:
        return not losses.like()
    return abs(_RUNGS.index(losses.like()) - _RUNGS.index(player)) <= 1


def measure() -> Iterator[Figure]:
    compiled.switch(True)  # Once, before the other processes need it.
    for player in (LAZY, *robots.LADDER):
        shares, lost, count = {}, [], 0
        for opponent in console.tracked(robots.LADDER, player):
            batches = compiled.mapped(partial(matches, player, opponent), range(_BATCHES), True, 1)
            every = [losses for batch in batches for losses in batch]
            shares[opponent] = 100 * sum(is_placed_well(player, one) for one in every) / len(every)
            hands = sum(one.hands for one in every)
            lost.append(sum(one.a_hand() * one.hands for one in every) / hands / 10)
            count += len(every)
        worst = min(shares, key=shares.__getitem__)
        what = f"{player}: placed " + ("below novice" if player == LAZY else "within a rung")
        method = (
            f"against {worst}, the worst of five opponents; {count:,} matches in all; "
            f"it loses {min(lost):.1f} to {max(lost):.1f} a hand"
        )
        least = _LEAST_BELOW if player == LAZY else _LEAST_NEAR
        yield Figure(what, shares[worst], "%", method, least, floor=True)
