"""The device's lifetime figures, with intervals."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from gincore import challenge, export, robots, tally
from gincore.additions import KNOWN_DEAL
from gincore.match import PERSON
from gincore.record import ABANDONED, Record
from pocketgin import intervals
from pocketgin.history.entry import why_unjudged

NO_HANDS = "Play a match with 'pocketgin play', or fetch a device's with 'pocketgin log'."
BRIEF_HEADS = ("Matches won", "Hands won", "Net points a hand")


def gain(record: Record) -> int:
    """The person's points from the hand, less the robot's."""
    return record.points if record.winner == PERSON else -record.points


@dataclass
class Group:
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(tally.COUNTS, 0))
    gains: list[float] = field(default_factory=list)
    hinted: int = 0

    def matches(self) -> int:
        """Those that were given up count too, or giving up would raise the share that is won."""
        return sum(self.counts[name] for name in tally.COUNTS[:3])

    def rows(self) -> list[tuple[str, str]]:
        counts, hands = self.counts, len(self.gains)
        rows = [("Matches won", intervals.share(counts["matches won"], self.matches()))]
        for name in tally.COUNTS[3:10]:
            rows.append((name.capitalize(), intervals.share(counts[name], hands)))
        return [
            *rows,
            ("Net points a hand", intervals.mean(self.gains)),
            ("Matches won in a row", f"{counts['streak']} now, {counts['best streak']} at best"),
            ("Matches given up", f"{counts['matches given up']:,}"),
            ("Hands with hints", f"{self.hinted:,}"),
        ]

    def brief(self) -> tuple[str, ...]:
        """A row under BRIEF_HEADS."""
        counts, matches = self.counts, self.matches()
        won = (
            f"{counts['matches won']:,} of {matches:,}" if matches else "none",
            f"{counts['hands won']:,} of {len(self.gains):,}",
        )
        return (*won, intervals.mean(self.gains))

    def for_programs(self) -> dict[str, Any]:
        counts = {name.replace(" ", "_"): count for name, count in self.counts.items()}
        net = round(fmean(self.gains), 2) if self.gains else None
        return counts | {"hands_with_hints": self.hinted, "points_a_hand": net}


class Figures:
    def __init__(self) -> None:
        self.groups: dict[str, Group] = {}  # By title.

    def add(self, record: Record, end: str) -> None:
        group = self.groups.setdefault(title(record), Group())
        tally.count(group.counts, record, end)
        if record.state != ABANDONED:
            group.gains.append(gain(record))
            group.hinted += bool(record.hints)


def is_known(record: Record) -> bool:
    """Whether the deal came from `demo`, `--seed` or a challenge."""
    return KNOWN_DEAL in record.additions


def is_own(record: Record) -> bool:
    """Whether the person played it against a robot, with no sight of the hidden cards."""
    return record.has_robot() and not record.open and not is_known(record)


def title(record: Record) -> str:
    if is_known(record):
        return "Challenges" if challenge.number_of(record) else "Known deals"
    if not record.has_robot():
        return "Two players, from Player 1's side"
    if record.open:
        return "See Opp's"
    if why_unjudged(record):
        return f"Not judged: said to be {export.level_of(record)}, version {record.robot[1]}"
    return f"Against {export.level_of(record)}"


def rung(group: str) -> int:
    """For putting the titles in order: the levels from the weakest up, and then the others."""
    levels = [f"Against {level}" for level in robots.LADDER]
    return levels.index(group) if group in levels else len(levels)
