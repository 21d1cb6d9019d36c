"""The person's rating over the stored hands, as a device would count it."""

from collections.abc import Iterable

from gincore.rating import Rating
from pocketgin.analysis.selection import Stored


def over(matches: Iterable[list[Stored]]) -> tuple[Rating, list[int]]:
    """The rating now, and its points after each rated match. Several devices share one."""
    rating = Rating()
    points = []
    seen = set()
    for match in matches:
        rating.awaited = 0
        for hand in match:
            # The same deal may be here again, under another device's name.
            deal = (hand.record.serial, hand.record.seed)
            if deal not in seen and rating.add(hand.record):
                points.append(rating.points)
            seen.add(deal)
    return rating, points


def matches_words(rating: Rating) -> str:
    return "1 rated match" if rating.matches == 1 else f"{rating.matches:,} rated matches"
