"""What the graded hands say of the person's play: points lost, kinds of mistake, and luck."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from gincore import course
from gincore.losses import Losses
from gincore.record import FINISHED
from pocketgin import intervals
from pocketgin.analysis import stats
from pocketgin.analysis.grading import Grade, Mistake
from pocketgin.analysis.selection import Stored

Graded = list[tuple[Stored, Grade]]
Costed = tuple[Stored, dict[int, int]]  # With what its mistakes cost, as `Grade.costs` gives it.

_TITLES = {kind: title for kind, title, _ in course.MISTAKES}
# By the kind of the coach's reason: what to try.
_ADVICE = {
    "meld": "Look for a drop that leaves fewer cards unmelded.",
    "outs": "Count the unseen cards that would meld each one.",
    "taken": "Take the up card to meld. Otherwise a draw has more outs.",
    "left": "Count what it melds, and the outs that it adds.",
    "deadwood": "Between cards of like promise, drop the higher.",
    "danger": "Count the ways in which they could meld a card, and note what they refused.",
    "takes": "Hold back the cards that fit what they took.",
    "knocked": "With a few gin outs, waiting usually pays.",
    "waited": "Knock early in a hand, or when gin is far off.",
    "undercut": "Late in a hand, knock only with very little deadwood.",
    "score": "When a few points win the match, knock for them.",
}
_EXAMPLES = 3
_FEWEST = 5
_LUCK_PARTS = (
    "Luck of the deal",
    "Luck of the draws",
    "Your mistakes",
    "The robot's decisions",
    "Not explained: hidden cards",
    "The real result",
)


@dataclass(frozen=True)
class Weakness:
    """One kind of mistake. `examples` are the costliest, each from another hand."""

    title: str
    advice: str
    count: int
    points: float
    examples: list[tuple[Stored, Mistake]]


def weaknesses(graded: Graded) -> list[Weakness]:
    """The costliest first."""
    by_kind = defaultdict(list)
    for hand, grade in graded:
        for mistake in _unaided(hand, grade):
            if mistake.kind in _TITLES:
                by_kind[mistake.kind].append((hand, mistake))
    every = []
    for kind, made in by_kind.items():
        made.sort(key=lambda pair: pair[1].cost)
        worst = {hand.number: (hand, mistake) for hand, mistake in made}.values()
        examples = sorted(worst, key=lambda pair: -pair[1].cost)[:_EXAMPLES]
        points = sum(mistake.cost for _, mistake in made)
        every.append(Weakness(_TITLES[kind], _ADVICE[kind], len(made), points, examples))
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


def trend_verdict(costed: Iterable[Costed]) -> str:
    """Some robots and rules make every mistake dearer, so only like hands are compared.

    Among those, each hand of the earlier half is paired with one of the later half.
    """
    alike = defaultdict(list)
    for hand, costs in costed:
        record = hand.record
        if not record.hints:
            alike[record.robot, record.match.rules.code].append(
                losses([(hand, costs)]).a_hand() / 10
            )
    changes = [
        later - earlier
        for lost in alike.values()
        for earlier, later in zip(lost, lost[(len(lost) + 1) // 2 :], strict=False)
    ]
    if len(changes) < 2:
        return "There are too few hands to tell whether your play is changing."
    if not intervals.differs_from_zero(changes):
        return "There is no clear change between your earlier hands and your later ones."
    way, less = ("better", "less") if fmean(changes) < 0 else ("worse", "more")
    return (
        f"You are getting {way}: against the same robots, your later hands cost "
        f"{abs(fmean(changes)):.1f} ± {intervals.margin(changes):.1f} points {less}."
    )


def luck_parts(graded: Graded) -> dict[str, list[float]]:
    """Each part of the results against the robot, hand by hand."""
    rows = [_parts(hand, grade) for hand, grade in graded if hand.record.has_robot()]
    return {title: [row[i] for row in rows] for i, title in enumerate(_LUCK_PARTS) if rows}


def _parts(hand: Stored, grade: Grade) -> tuple[float, ...]:
    """The person's part is their mistakes, as in points lost. Smaller costs go unexplained."""
    deal, draws, own, robot, rest = grade.split
    mistakes = -sum(mistake.cost for mistake in _unaided(hand, grade))
    return deal, draws, mistakes, robot, rest + own - mistakes, sum(grade.split)


def luck_verdict(parts: dict[str, list[float]]) -> str:
    deal, draws, own, robot, rest, real = parts.values()
    cards = [one + other for one, other in zip(deal, draws, strict=True)]
    if len(cards) < _FEWEST:
        verdict = f"It takes {_FEWEST} hands to tell."
    elif not intervals.differs_from_zero(cards):
        verdict = "Not clearly: your cards were within the usual ups and downs."
    else:
        verdict = f"Partly: your cards were {'better' if fmean(cards) > 0 else 'worse'} than usual."
    return (
        f"{verdict} On the score sheet, you {'won' if fmean(real) >= 0 else 'lost'} "
        f"{abs(fmean(real)):.1f} points a hand. The cards were worth {_signed(cards)}, your "
        f"mistakes cost {abs(fmean(own)):.1f}, the robot's gave you {fmean(robot):.1f}, "
        f"and the other {_signed(rest)} came mostly from cards that neither could see."
    )


def _unaided(hand: Stored, grade: Grade) -> list[Mistake]:
    return [mistake for mistake in grade.mistakes if mistake.at - 1 not in hand.record.hints]


def _signed(values: list[float]) -> str:
    return f"{round(fmean(values), 1) + 0:+.1f}"  # Adding 0 turns -0.0 into 0.0.
