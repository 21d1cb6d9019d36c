"""What the graded hands say of the person's play: points lost, their trend, and their kinds."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from gincore import course
from gincore.losses import Losses
from gincore.record import FINISHED
from pocketgin.analysis import stats
from pocketgin.analysis.grading import Grade, Mistake
from pocketgin.analysis.selection import Stored

Graded = list[tuple[Stored, Grade]]
Costed = tuple[Stored, dict[int, int]]  # With what its mistakes cost, as `Grade.costs` gives it.

_TITLES = {kind: title for kind, title, _ in course.MISTAKES}
# By the kind of the coach's reason: what to try. These come first in the report, so they
# explain their own terms.
_ADVICE = {
    "meld": "Look for a drop that leaves fewer cards unmelded.",
    "outs": "Outs are the unseen cards that would make a meld: count them before you drop.",
    "taken": "Take the up card when it makes a meld. Otherwise, draw.",
    "left": "Check whether the up card makes a meld, or nearly makes one.",
    "deadwood": "Between cards of like promise, drop the higher.",
    "danger": "Count the ways in which they could meld a card, and note what they refused.",
    "takes": "Hold back the cards that fit what they took.",
    "knocked": "When a few unseen cards would give you gin, waiting usually pays.",
    "waited": "Knock early in a hand, or when gin is far off.",
    "undercut": "Late in a hand, knock only with very little deadwood.",
    "score": "When a few points win the match, knock for them.",
}


@dataclass(frozen=True)
class Weakness:
    """One kind of mistake. `worst` has the costliest one of each hand, with the costliest first."""

    title: str
    advice: str
    count: int
    points: float
    worst: list[tuple[Stored, Mistake]]


def weaknesses(graded: Graded) -> list[Weakness]:
    """The costliest first. As in points lost, a move that followed a hint is left out."""
    by_kind = defaultdict(list)
    for hand, grade in graded:
        for mistake in grade.mistakes:
            if mistake.kind in _TITLES and mistake.number not in hand.record.hints:
                by_kind[mistake.kind].append((hand, mistake))
    every = []
    for kind, made in by_kind.items():
        made.sort(key=lambda pair: pair[1].cost)
        of_each_hand = {hand.number: (hand, mistake) for hand, mistake in made}.values()
        worst = sorted(of_each_hand, key=lambda pair: -pair[1].cost)
        points = sum(mistake.cost for _, mistake in made) / 10
        every.append(Weakness(_TITLES[kind], _ADVICE[kind], len(made), points, worst))
    return sorted(every, key=lambda weakness: -weakness.points)


def judged(hands: list[Stored]) -> list[Stored]:
    """The finished hands that show how the person plays; or, with none, whatever there is."""
    ended = [hand for hand in hands if hand.record.state == FINISHED]
    return [hand for hand in ended if stats.is_own(hand.record)] or ended


def losses(costed: Iterable[Costed]) -> Losses:
    found = Losses()
    for hand, costs in costed:
        found.add(hand.record, costs)
    return found


def changes(costed: Iterable[Costed]) -> list[float]:
    """How many more points each later hand lost than an earlier one.

    Some robots and rules make every mistake dearer, so only like hands are compared. Among those,
    each hand of the earlier half is paired with one of the later half.
    """
    alike = defaultdict(list)
    for hand, costs in costed:
        record = hand.record
        if not record.hints:
            alike[record.robot, record.match.rules.code].append(
                losses([(hand, costs)]).a_hand() / 10
            )
    return [
        later - earlier
        for lost in alike.values()
        for earlier, later in zip(lost, lost[(len(lost) + 1) // 2 :], strict=False)
    ]
