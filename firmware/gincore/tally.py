"""Lifetime figures, counted alike on the device and the desktop. They are the person's."""

from gincore import rating
from gincore.hand import NOBODY
from gincore.match import PERSON
from gincore.record import ABANDONED, Record
from gincore.robots import LEVELS

SEE_OPPS = "See Opp's"
TWO_PLAYERS = "two players"
# Hands are counted apart for each of these. Programs may go by place, so levels beyond the first
# three come last.
GROUPS = LEVELS[:3] + (SEE_OPPS, TWO_PLAYERS) + LEVELS[3:]
# Stored figures go by place, so new counts go at the end.
COUNTS = (
    "matches won",
    "matches lost",
    "matches given up",
    "hands won",
    "hands lost",
    "hands drawn",
    "gins made",
    "gins against",
    "undercuts made",
    "undercuts against",
    "streak",
    "best streak",
)


def group(record: Record) -> int:
    """Its place in GROUPS, or -1 for a level that this version does not know."""
    if not record.has_robot():
        return GROUPS.index(TWO_PLAYERS)
    if record.open:
        return GROUPS.index(SEE_OPPS)
    return GROUPS.index(LEVELS[record.robot[0]]) if record.robot[0] < len(LEVELS) else -1


def count(counts: dict[str, int], record: Record, end: str) -> None:
    """Adds a hand, whose `Hand.end` is `end`. A streak counts matches won, until one is not."""
    if record.state == ABANDONED:
        counts["matches given up"] += 1
        counts["streak"] = 0
        return
    won = record.winner == PERSON
    counts["hands " + ("drawn" if record.winner == NOBODY else "won" if won else "lost")] += 1
    if end == "gin" or end == "undercut":
        counts[end + ("s made" if won else "s against")] += 1
    won_match = rating.won(record)
    if won_match is not None:
        counts["matches won" if won_match else "matches lost"] += 1
        counts["streak"] = counts["streak"] + 1 if won_match else 0
        counts["best streak"] = max(counts["best streak"], counts["streak"])
