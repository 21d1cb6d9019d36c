"""What page/overview.html says: the four answers, and the evidence for each."""

from itertools import islice
from statistics import fmean
from typing import Any

from gincore import challenge, coach, rating
from gincore.hand import Hand
from gincore.losses import Losses
from gincore.record import FINISHED
from pocketgin import intervals
from pocketgin.analysis import coaching, ratings, stats
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Selection
from pocketgin.analysis.shares import Shares
from pocketgin.history.fairness import Deals
from pocketgin.report import answers

_WEAKNESSES = 3
_EXAMPLES = 3


def facts(
    chosen: Selection, grades: dict[int, Grade], replayed: set[int], now: rating.Rating
) -> dict[str, Any]:
    """`grades` and `replayed` go by the hands' numbers."""
    judged = coaching.judged(chosen.hands)
    graded = [(hand, grades[hand.number]) for hand in judged if hand.number in grades]
    costed = [(hand, grade.costs()) for hand, grade in graded]
    losses, changes = coaching.losses(costed), coaching.changes(costed)
    weaknesses = coaching.weaknesses(graded)[:_WEAKNESSES]
    shares = Shares([grade.split for hand, grade in graded if hand.record.has_robot()])
    figures, deals = stats.Figures(), Deals()
    for hand in chosen.hands:
        figures.add(hand.record, hand.end)
        deals.add(Hand(hand.record.match.rules, hand.record.match.dealer, hand.deck))
    return {
        "answers": {
            "progress": answers.improving(changes, losses, now.points if now.matches else None),
            "mistakes": answers.costliest(weaknesses, losses),
            "luck": answers.luck(shares),
            "fairness": answers.fairness(deals, chosen.broken, chosen.origins.imported),
        },
        "ungraded": sum(
            hand.number not in grades for hand in chosen.hands if hand.record.state == FINISHED
        ),
        "is_own": not graded or stats.is_own(graded[0][0].record),
        "rating": now,
        "gained": now.points - rating.FIRST,
        "rated": ratings.matches_words(now),
        "nearest": _nearest_robot(now.points),
        "losses": losses,
        "change": _change_words(changes),
        "weaknesses": [(each, _examples(each, replayed)) for each in weaknesses],
        "other_mistakes": _other_mistakes(losses, weaknesses),
        "parts": shares.parts(),
        "of_the_cards": answers.of_the_cards(shares),
        "was_aided": any(
            hand.record.hints or mistake.chosen != hand.record.moves[mistake.number]
            for hand, grade in graded
            for mistake in grade.mistakes
        ),
        "deals": deals.evidence(),
        # A challenge's deals are the same for everyone, so there is nothing to witness.
        "unwitnessed": sum(not challenge.number_of(hand.record) for hand in chosen.hands)
        - chosen.origins.witnessed,
        "heads": stats.BRIEF_HEADS,
        "groups": sorted(figures.groups.items(), key=lambda pair: stats.rung(pair[0])),
    }


def _change_words(changes: list[float]) -> str:
    if len(changes) < 2:
        return ""
    size = f"{abs(fmean(changes)):.1f} ± {intervals.margin(changes):.1f}"
    said = f"{size} points a hand {'less' if fmean(changes) < 0 else 'more'} than your earlier ones"
    return said if intervals.differs_from_zero(changes) else f"{said}, which could be chance"


def _other_mistakes(losses: Losses, weaknesses: list[coaching.Weakness]) -> float:
    """What the kinds that are shown leave of the points lost a hand, after rounding."""
    shown = sum(round(each.points / losses.hands, 1) for each in weaknesses)
    return round(losses.a_hand() / 10 - shown, 1) if weaknesses else 0


def _nearest_robot(points: int) -> tuple[str, int]:
    levels = {name.partition("@")[0]: theirs for name, theirs in rating.ROBOTS.items()}
    return min(levels.items(), key=lambda pair: abs(pair[1] - points))


def _examples(weakness: coaching.Weakness, replayed: set[int]) -> list[dict[str, str]]:
    worst = (pair for pair in weakness.worst if pair[0].number in replayed)
    return [
        {
            "address": f"#hand/{hand.number}/{mistake.number}",
            "cost": f"{coach.words(mistake.chosen)} costs {coach.points(mistake.cost)} points",
            "why": mistake.why,
            "aside": ", in a doubled hand" * hand.is_doubled,
        }
        for hand, mistake in islice(worst, _EXAMPLES)
    ]
