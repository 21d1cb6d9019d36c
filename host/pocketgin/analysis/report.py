"""One self-contained HTML page about the stored hands."""

from collections import Counter
from datetime import date
from operator import add
from typing import TYPE_CHECKING, Any

import jinja2

from gincore import rating
from gincore.cards import NO_CARD, name
from gincore.hand import Hand
from gincore.record import FINISHED
from pocketgin import console, intervals, notation
from pocketgin.analysis import charts, coaching, ratings, stats, steps
from pocketgin.analysis.gradebook import Gradebook
from pocketgin.analysis.grading import Grade
from pocketgin.analysis.selection import Selection, Stored
from pocketgin.history.fairness import Deals

if TYPE_CHECKING:
    from gincore.spread import Groups

_WEAKNESSES = 3
_PERIODS = 12


def build(chosen: Selection, book: Gradebook, recent: int, grades_all: bool) -> str:
    """The `recent` hands can be replayed. Without `grades_all`, only they are newly graded."""
    hands, figures, deals = chosen.hands, stats.Figures(), Deals()
    days: Counter[tuple[date, int]] = Counter()
    for hand in console.tracked(hands, "Counting"):
        record = hand.record
        figures.add(record, hand.end)
        deals.add(Hand(record.match.rules, record.match.dealer, hand.deck))
        if record.state == FINISHED:
            days[hand.day, record.winner] += stats.is_own(record)
    ended = [hand for hand in hands if hand.record.state == FINISHED]
    shown = _latest(ended, recent)
    book.fill(ended if grades_all else [], shown)
    play = _play(chosen, book)
    examples = [hand for weakness in play["weaknesses"] for hand, _ in weakness.examples]
    numbers = {hand.number for hand in shown + examples}
    shown = [hand for hand in ended if hand.number in numbers]
    book.fill([], shown)
    viewer = [_viewable(hand, grade) for hand in shown if (grade := book.find(hand))]
    loader = jinja2.PackageLoader("pocketgin.analysis", "page")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    gains = {title: group.gains for title, group in figures.groups.items() if group.gains}
    return pages.get_template("report.html").render(
        total=len(hands),
        groups=figures.groups,
        results=gains and charts.running_totals(dict(gains), "Hands played", "Net points"),
        calendar=_calendar(+days),
        places={hand.number: place for place, hand in enumerate(shown)},
        viewer=viewer,
        recent=min(recent, len(ended)),
        ungraded=sum(not book.find(hand) for hand in ended),
        chosen=chosen,
        fairness=deals.lines(),
        dealt=_dealt(deals),
        **_rating(chosen),
        **play,
    )


def _latest(ended: list[Stored], recent: int) -> list[Stored]:
    """Known deals get only the room that the person's own hands leave."""
    return sorted(ended, key=lambda hand: not stats.is_known(hand.record))[-recent:]


def _rating(chosen: Selection) -> dict[str, Any]:
    """The rating is the person's own, whatever the filter."""
    now, points = ratings.over(chosen.all_matches)
    chart = points and charts.over_time([rating.FIRST, *points], 0, "Rated matches", "Rating")
    levels = {name.partition("@")[0]: theirs for name, theirs in rating.ROBOTS.items()}
    nearest = min(levels, key=lambda level: abs(levels[level] - now.points))
    return {
        "rating": now,
        "rated": ratings.matches_words(now),
        "rating_chart": chart,
        "nearest": (nearest, levels[nearest]),
    }


def _play(chosen: Selection, book: Gradebook) -> dict[str, Any]:
    judged = [(hand, grade) for hand in coaching.judged(chosen.hands) if (grade := book.find(hand))]
    costed = {hand.number: (hand, grade.costs()) for hand, grade in judged}
    by_match = (
        coaching.losses(costed[hand.number] for hand in match if hand.number in costed)
        for match in chosen.matches
    )
    lost = [losses.a_hand() / 10 for losses in by_match if losses.decisions]
    parts = coaching.luck_parts(judged)
    play = {
        "judged": len(judged),
        "is_own": any(stats.is_own(hand.record) for hand, _ in judged),
        "losses": coaching.losses(costed.values()),
        "trend": coaching.trend_verdict(costed.values()),
        "losses_chart": len(lost) > 1 and charts.over_time(lost, 1, "Matches", "Lost a hand"),
        "weaknesses": coaching.weaknesses(judged)[:_WEAKNESSES],
        "luck_verdict": parts and coaching.luck_verdict(parts),
        "luck_rows": [(title, intervals.mean(values)) for title, values in parts.items()],
    }
    if parts:
        deal, draws, mine, robot, _, real = parts.values()
        series = {
            "Luck: deals and draws": list(map(add, deal, draws)),
            "Skill: both sides' decisions": list(map(add, mine, robot)),
            "The real result": real,
        }
        play["luck_chart"] = charts.running_totals(dict(series), "Hands", "Points")
    return play


def _calendar(days: Counter[tuple[date, int]]) -> str:
    """Hands won and lost by day, month or year: the finest that fits."""
    for length in (10, 7, 4):
        periods = sorted({day.isoformat()[:length] for day, _ in days})
        if len(periods) <= _PERIODS:
            break
    if len(periods) < 2:
        return ""
    counts: Counter[tuple[str, int]] = Counter()
    for (day, winner), count in days.items():
        counts[day.isoformat()[:length], winner] += count
    series = {
        title: [counts[period, seat] for period in periods]
        for seat, title in enumerate(("You won", "The robot won"))
    }
    return charts.bars(periods, dict(series), "When logged", "Hands")


def _dealt(deals: Deals) -> str:
    if not deals.deadwood[0]:
        return ""
    bins = [Counter(min(value // 10, 9) for value in seat) for seat in deals.deadwood]
    series = {who: [bins[seat][i] for i in range(10)] for seat, who in enumerate(("You", "Robot"))}
    return charts.bars(
        [f"{10 * i}+" for i in range(10)], dict(series), "Deadwood as dealt", "Deals"
    )


def _viewable(hand: Stored, grade: Grade) -> dict[str, Any]:
    """For viewer.js. A hand is groups of two-letter cards, with * before a meld."""
    record = hand.record
    moves, result = steps.replay(record, grade)

    def card(number: int) -> str:
        return "" if number == NO_CARD else name(number)

    def spread(groups: "Groups") -> str:
        return " ".join("*" * melded + "".join(map(name, cards)) for cards, melded in groups)

    return {
        "title": f"{hand.number}: {hand.when}, {notation.outcome(record, hand.end)}",
        "who": notation.players(record),
        "result": result,
        "steps": [
            (
                s.text,
                s.comment,
                *map(spread, s.hands),
                "".join(map(name, s.pile)),
                s.stock,
                card(s.card),
            )
            for s in moves
        ],
    }
