"""One self-contained HTML page about the stored hands.

The overview is written here, as plain HTML. The scripts in page/ draw the charts, the matches and
the replays from data that is packed into the same file. They hold none of the rules of gin.
"""

import jinja2

from gincore.reasons.terms import TERMS
from pocketgin import console, notation
from pocketgin.analysis import ratings, stats
from pocketgin.analysis.gradebook import Gradebook
from pocketgin.analysis.selection import Selection, Stored
from pocketgin.report import answers, overview, packing


def build(chosen: Selection, book: Gradebook, recent: int | None) -> str:
    """With `recent`, only so many of the latest hands are newly graded, and can be replayed."""
    replayed = _latest(chosen.hands, recent) if recent else chosen.hands
    book.fill(replayed)
    grades = {hand.number: grade for hand in chosen.hands if (grade := book.find(hand))}
    numbers = {hand.number for hand in replayed}
    rating, changes = ratings.over(chosen.all_matches)  # It is the person's, whatever the filter.
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "counted": console.count,
        "meanings": notation.meanings,
        "signed": answers.signed,
    }
    return pages.get_template("report.html").render(
        chosen=chosen,
        replayed=len(numbers),
        terms=[meaning for _, meaning in TERMS],
        blocks=packing.blocks(chosen, grades, numbers, changes),
        **overview.facts(chosen, grades, numbers, rating),
    )


def _latest(hands: list[Stored], recent: int) -> list[Stored]:
    """Known deals get only the room that the person's own hands leave."""
    return sorted(hands, key=lambda hand: not stats.is_known(hand.record))[-recent:]
