"""What can be said of the stored hands as a whole: where they came from, copies and gaps."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from gincore.record import serial_of
from pocketgin.console import count
from pocketgin.history.entry import FETCHED, IMPORTED, INFERRED, UNKNOWN, Entry


def identity(entry: Entry) -> Hashable:
    """What copies of a hand share, whatever their device, number and labels: the deal and play."""
    if entry.is_too_new():
        return entry.data[5:]  # All that follows its serial number.
    record = entry.record()
    return record.seed, record.match.dealer, record.match.rules.code, record.moves


@dataclass
class Origins:
    """Counts of hands. `witnessed` is by this database, and `inferred` is a part of that.

    `claimed` were imported from a file that says another computer witnessed them.
    """

    witnessed: int = 0
    inferred: int = 0
    imported: int = 0
    claimed: int = 0
    unknown_origin: int = 0

    def add(self, entry: Entry, holds: bool) -> None:
        is_witnessed = entry.witnessed and holds
        self.witnessed += is_witnessed and entry.origin in (FETCHED, INFERRED)
        self.inferred += is_witnessed and entry.origin == INFERRED
        self.imported += entry.origin == IMPORTED
        self.claimed += is_witnessed and entry.origin == IMPORTED
        self.unknown_origin += entry.origin == UNKNOWN and not entry.bad_cell

    def lines(self) -> list[str]:
        lines = []
        if seen := self.witnessed - self.inferred:
            lines.append(
                f"Witnessed: {count(seen, 'deal')}. "
                "This computer saw the device's commitment before the first move."
            )
        if self.inferred:
            lines.append(
                f"Witnessed, by an older Pocket Gin's account: {count(self.inferred, 'deal')}. "
                "It fetched those hands, but did not note whether a file had brought them first."
            )
        if self.imported:
            claim = f" The files' claim to have witnessed {self.claimed:,} cannot be checked."
            lines.append(
                f"Imported: {count(self.imported, 'hand')}, which could have been made up."
                + claim * bool(self.claimed)
            )
        if self.unknown_origin:
            lines.append(
                f"Of unknown origin: {count(self.unknown_origin, 'hand')}. An older Pocket Gin "
                "stored some from a device and some from a file, so none counts as witnessed."
            )
        return lines


@dataclass(frozen=True)
class Gap:
    """Serial numbers of a device that no stored hand has."""

    device: str
    first: int
    last: int


def gaps(entries: Iterable[Entry]) -> list[Gap]:
    held: dict[str, Counter[int]] = defaultdict(Counter)
    damaged: dict[str, set[int]] = defaultdict(set)
    for entry in entries:
        if entry.bad_cell:
            # It is not missing. But its number is in doubt, so it may only fill a gap.
            damaged[entry.device].add(entry.filed_as or serial_of(entry.data))
        else:
            held[entry.device][serial_of(entry.data)] += 1
    found = []
    for device, uses in held.items():
        damaged_serials = damaged[device] | damaged[""]
        # Numbers come again after a wipe: the second use of each makes a second run, and so on.
        # Only the first must start at 1, since a journal may have gone back just a little.
        run = list(uses)
        for use in range(1, max(uses.values()) + 1):
            run = [serial for serial in run if uses[serial] >= use]
            start, end = min(run) if use > 1 else 0, max(run)
            numbers = sorted({start, *run, *(n for n in damaged_serials if start < n < end)})
            found += [Gap(device, a + 1, b - 1) for a, b in pairwise(numbers) if b > a + 1]
    return found


def missing(found: Iterable[Gap]) -> int:
    return sum(gap.last - gap.first + 1 for gap in found)
