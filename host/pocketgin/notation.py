"""Hands and results in words, for people."""

from functools import cache
from typing import TYPE_CHECKING

from gincore.cards import label, parse
from gincore.hand import NOBODY
from gincore.reasons.terms import TERMS, first_unknown
from gincore.record import Record
from gincore.rules import HOUSE_RULES, PRESETS, Rules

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


def games_ended(record: Record) -> str:
    """Who won the match, or which Hollywood games, if this hand decided any."""
    before, who = record.match, players(record)
    match = before.after(record.winner, record.points)
    is_hollywood = len(match.games) > 1
    news = [
        f"{who[second > first]} won {f'game {number}' if is_hollywood else 'the match'}, "
        f"{max(first, second)} to {min(first, second)}."
        for number, (first, second, *_) in enumerate(match.games, 1)
        if number > before.game and max(first, second) >= match.target
    ]
    if is_hollywood and match.winner != NOBODY:
        news.append(f"{who[match.winner]} won the match.")
    return " ".join(news)


def rules_words(rules: Rules) -> str:
    """The nearest preset, and the options that differ from it: `standard aces=both`."""
    return _nearest_preset(str(rules))


@cache
def _nearest_preset(spelled: str) -> str:
    rules, ways = Rules(spelled), []
    for name in PRESETS:
        differing = [key for key, _ in HOUSE_RULES if rules.option(key) != Rules(name).option(key)]
        ways.append([name, *(f"{key}={rules.option(key)}" for key in differing)])
    shortest = min(ways, key=len)
    return " ".join(shortest)


def meanings(text: str) -> list[str]:
    """What each of gin's terms in the text means, as the handheld explains them."""
    found, known = [], 0
    while (term := first_unknown(text, known)) >= 0:
        found.append(TERMS[term][1])
        known |= 1 << term
    return found
