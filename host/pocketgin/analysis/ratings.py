"""The person's rating over the stored hands, as a device would count it."""

from collections.abc import Iterable
from typing import NamedTuple

from gincore.rating import Rating
from gincore.record import Record
from pocketgin.analysis.selection import Stored

Deal = tuple[int, bytes]


class Change(NamedTuple):
    before: int
    after: int


def deal_of(record: Record) -> Deal:
    """The same deal may be stored again, under another device's name."""
    return record.serial, record.seed


def over(matches: Iterable[list[Stored]]) -> tuple[Rating, dict[Deal, Change]]:
    """The rating now, and in order each change, by the hand that made it. Devices share one."""
    rating = Rating()
    changes = {}
    seen = set()
    for match in matches:
        rating.awaited = 0
        for hand in match:
            deal = deal_of(hand.record)
            if deal not in seen and rating.add(hand.record):
                changes[deal] = Change(rating.before, rating.points)
            seen.add(deal)
    return rating, changes


def matches_words(rating: Rating) -> str:
    return "1 rated match" if rating.matches == 1 else f"{rating.matches:,} rated matches"
