"""Splits a hand's result into luck and skill, by the robot's estimates. See docs/coach.md."""

from dataclasses import dataclass

from gincore.match import PERSON, ROBOT
from pocketgin.analysis.steps import Step


@dataclass(frozen=True)
class Split:
    """In points for the person. With `rest`, the first four add up to the result."""

    deal: float
    draws: float
    own_decisions: float
    robot_decisions: float
    rest: float


def split(found: list[Step], gain: int) -> Split:
    mine, theirs = ([step for step in found if step.seat == seat] for seat in (PERSON, ROBOT))
    # A seat's first outlook rates its deal against an average one, so their difference is luck.
    deal = sum(step.outlook for step in mine[:1]) - sum(step.outlook for step in theirs[:1])
    draws = sum(step.luck for step in mine) - sum(step.luck for step in theirs)
    own, robot = -sum(step.cost for step in mine), sum(step.cost for step in theirs)
    return Split(deal, draws, own, robot, gain - deal - draws - own - robot)
