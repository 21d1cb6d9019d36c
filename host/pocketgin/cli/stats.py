"""`pocketgin stats`."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import Any

from rich.table import Table

from gincore.coach import points
from gincore.losses import Losses
from pocketgin import console
from pocketgin.analysis import coaching, ratings, stats
from pocketgin.analysis.gradebook import Gradebook
from pocketgin.analysis.selection import Selection, Stored
from pocketgin.cli import options
from pocketgin.console import count

SUMMARY = "show how well you play, your rating and your results"
# This many take a few seconds. `log` and `report` grade every hand, and keep the grades.
_MOST_TO_GRADE = 100
_OF_POINTS_LOST = (
    "Lost a hand is what your mistakes cost in points. "
    "Whom you play like goes by the cost of one decision, which is {}."
)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    options.add_filters(parser)
    parser.add_argument(
        "--json", action="store_true", help="write every figure, as one JSON object"
    )


def run(args: Namespace) -> None:
    chosen, figures = options.selected(args), stats.Figures()
    for hand in chosen.hands:
        figures.add(hand.record, hand.end)
    judged = coaching.judged(chosen.hands)
    book = Gradebook(options.database_path(args), may_write=False)
    costed = book.costs(judged, _MOST_TO_GRADE)
    losses = coaching.losses(costed)
    if args.json:
        print(json.dumps(_for_programs(chosen, figures, losses)))
    elif not chosen.hands:
        console.plain().print(chosen.why_empty())
    else:
        _print(chosen, figures, losses, _of_the_play(losses, judged, len(judged) - len(costed)))


def _for_programs(chosen: Selection, figures: stats.Figures, losses: Losses) -> dict[str, Any]:
    rating, changes = ratings.over(chosen.matches)
    return {
        "hands": len(chosen.hands),
        "filter": chosen.filter or None,
        "points_lost_a_hand": losses.a_hand() / 10 if losses.decisions else None,
        "played": losses.likeness() if losses.decisions else None,
        "graded_hands": losses.hands,
        "rating": rating.points,
        "unfiltered_rating": ratings.over(chosen.all_matches)[0].points,
        "rated_matches": rating.matches,
        **asdict(chosen.origins),
        "unjudged": chosen.unjudged,
        "missing": chosen.missing,
        "duplicates": chosen.duplicates,
        "broken": chosen.broken,
        "damaged": len(chosen.sieve.damaged),
        "rating_history": [change.after for change in changes.values()],
        "groups": [
            {"title": name} | group.for_programs() for name, group in figures.groups.items()
        ],
    }


def _of_the_play(losses: Losses, judged: list[Stored], ungraded: int) -> str:
    if not losses.decisions:
        return ""
    over = f"over {'the latest ' * bool(ungraded)}{count(losses.hands, 'hand')}"
    if not stats.is_own(judged[0].record):
        over += " of known deals, See Opp's or two players"
    rest = f". 'pocketgin report' grades the other {ungraded:,}" * bool(ungraded)
    return f"{losses.words()}, {over}{rest}"


def _print(chosen: Selection, figures: stats.Figures, losses: Losses, play: str) -> None:
    out, (rating, _) = console.plain(), ratings.over(chosen.all_matches)
    said = f"Rating {rating.points}, from {ratings.matches_words(rating)}"
    if chosen.filter:
        out.print(f"Only the hands {chosen.filter}.")
        alone, _ = ratings.over(chosen.matches)
        said += " in all" + f". These hands alone would give {alone.points}" * bool(alone.matches)
    for line in filter(None, (play, said)):
        out.print(line, style="bold")
    if play:
        out.print(_OF_POINTS_LOST.format(points(losses.a_decision())), style="dim")
    table = Table("", *stats.BRIEF_HEADS, box=None, pad_edge=False)
    for name in sorted(figures.groups, key=stats.rung):
        table.add_row(name, *figures.groups[name].brief())
    out.print()
    out.print(table, soft_wrap=False)
    out.print(
        "± is a 95% interval, given from 30 hands on. The report and --json have more figures.\n",
        style="dim",
    )
    for line in chosen.origins.lines() + chosen.cautions():
        out.print(line)
