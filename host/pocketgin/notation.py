"""Hands and results in words, for people."""

from typing import TYPE_CHECKING

from gincore.cards import label, parse
from gincore.record import Record

if TYPE_CHECKING:
    from gincore.spread import Groups

_ENDS = {
    "gin": "{who} went gin for {points}.",
    "knock": "{who} knocked and won {points}.",
    "undercut": "{who} undercut and won {points}.",
    "tie": "A draw, with equal deadwood.",
    "stock": "A draw, with the stock used up.",
    "turns": "A draw, after 100 discards.",
    "abandoned": "The match was given up.",
}


def labels(names: str) -> str:
    return " ".join(label(parse(word)) for word in names.split())


def spread_out(groups: "Groups") -> str:
    """Melds are in brackets."""
    parts = ((" ".join(map(label, cards)), melded) for cards, melded in groups)
    return "  ".join(f"[{text}]" if melded else text for text, melded in parts)


def players(record: Record) -> list[str]:
    return [seat.name for seat in record.seats]


def outcome(record: Record, end: str) -> str:
    """`end` is Hand.end, or `abandoned`."""
    return _ENDS[end].format(who=record.seats[record.winner].name, points=record.points)
