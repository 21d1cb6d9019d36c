"""One self-contained HTML page about the stored hands."""

from collections import Counter, deque
from dataclasses import astuple
from datetime import date
from typing import TYPE_CHECKING, Any

import jinja2

from gincore import coach
from gincore.cards import NO_CARD, name
from gincore.deal import commitment
from gincore.record import FINISHED
from pocketgin import console, intervals, notation
from pocketgin.analysis import charts, luck, stats, steps
from pocketgin.analysis.selection import Stored
from pocketgin.history.fairness import Deals

if TYPE_CHECKING:
    from gincore.spread import Groups

_MISTAKES = 10
_PERIODS = 12
_PARTS = (
    "Luck of the deal",
    "Luck of the draws",
    "Your decisions",
    "The robot's decisions",
    "Not explained: hidden cards",
)


def build(hands: list[Stored], recent: int) -> str:
    """Every hand counts in the results. Grading is slow, so only the `recent` are replayed."""
    figures, deals = stats.Figures(), Deals()
    latest: deque[Stored] = deque(maxlen=recent)
    days: Counter[tuple[date, int]] = Counter()
    kept: Counter[str] = Counter()
    for hand in console.tracked(hands, "Counting"):
        record = hand.record
        table = record.replay()
        figures.add(record, table)
        deals.add(table)
        honest = commitment(record.seed) == hand.entry.commitment
        kept["broken" if not honest else "witnessed" if hand.entry.witnessed else "consistent"] += 1
        if record.state == FINISHED:
            latest.append(hand)
            days[hand.day, record.winner] += record.has_robot() and not record.open
    graded = [(hand, steps.steps(hand.record)) for hand in console.tracked(latest, "Grading")]
    loader = jinja2.PackageLoader("pocketgin.analysis", "page")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    gains = {title: group.gains for title, group in figures.groups.items() if group.gains}
    return pages.get_template("report.html").render(
        total=kept.total(),
        no_hands=stats.NO_HANDS,
        groups=figures.groups,
        results=gains and charts.running_totals(dict(gains), "Hands played", "Net points"),
        calendar=_calendar(+days),
        mistakes=_mistakes(graded),
        viewer=[_viewable(hand, found) for hand, found in graded],
        kept=kept,
        fairness=deals.lines(),
        dealt=_dealt(deals),
        **_luck(graded),
    )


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


def _mistakes(graded: list[tuple[Stored, list[steps.Step]]]) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = [
        {"hand": place, "number": hand.number, "at": at, "step": step}
        for place, (hand, moves) in enumerate(graded)
        for at, step in enumerate(moves)
        if not hand.record.seats[step.seat].is_robot and step.cost * 10 >= coach.WORTH_TELLING
    ]
    return sorted(found, key=lambda item: -item["step"].cost)[:_MISTAKES]


def _luck(graded: list[tuple[Stored, list[steps.Step]]]) -> dict[str, Any]:
    solo = [(hand.record, found) for hand, found in graded if hand.record.has_robot()]
    splits = [astuple(luck.split(found, stats.gain(record))) for record, found in solo]
    if not splits:
        return {"luck_hands": 0}
    series = {
        "Luck: deals and draws": [parts[0] + parts[1] for parts in splits],
        "Skill: both sides' decisions": [parts[2] + parts[3] for parts in splits],
        "The real result": [sum(parts) for parts in splits],
    }
    columns = zip(
        (*_PARTS, "The real result"),
        (*zip(*splits, strict=True), series["The real result"]),
        strict=True,
    )
    return {
        "luck_hands": len(splits),
        "luck_rows": [(title, intervals.mean(values)) for title, values in columns],
        "luck_chart": charts.running_totals(dict(series), "Recent hands", "Points"),
    }


def _viewable(hand: Stored, found: list[steps.Step]) -> dict[str, Any]:
    """For viewer.js. A hand is groups of two-letter cards, with * before a meld."""
    record = hand.record

    def card(number: int) -> str:
        return "" if number == NO_CARD else name(number)

    def spread(groups: "Groups") -> str:
        return " ".join("*" * melded + "".join(map(name, cards)) for cards, melded in groups)

    return {
        "title": f"{hand.number}: {hand.day}, {notation.outcome(record, record.replay().end)}",
        "who": notation.players(record),
        "result": steps.result(record, record.replay()),
        "steps": [
            (s.text, s.comment, *map(spread, s.hands), card(s.pile), s.stock, card(s.card))
            for s in found
        ],
    }
