"""The order in which hands were played, whatever order they were stored in.

A device has no clock, but it numbers its hands. So its numbers order its own hands, and the times
at which they were logged order those of different devices. The numbers start again when a device
is wiped, and two boards may have the same id, so one id can have several runs of numbers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TypeVar

from gincore import rating
from gincore.match import Match
from gincore.record import Record
from pocketgin.history.entry import Entry, moment_of


@dataclass(frozen=True)
class Placed:
    """All that is needed of a hand to put it in order. `number` is its place in the database."""

    number: int
    entry: Entry
    record: Record


_Hand = TypeVar("_Hand", bound=Placed)


def matches(hands: Iterable[_Hand]) -> list[list[_Hand]]:
    """The hands of each match, or of each unbroken part of one. The earliest match comes first."""
    timed: list[tuple[str, list[_Hand]]] = []
    for run in sorted(runs(hands), key=lambda run: (run[0].entry.device, run[0].record.serial)):
        found = [list(match) for _, match in groupby(run, _first_serial)]
        # A match was logged no sooner than those before it on its device, whatever its date says.
        ends = accumulate((match[-1].entry.logged for match in found), max)
        timed += zip(ends, found, strict=True)
    return [match for _, match in sorted(timed, key=lambda pair: pair[0])]


def runs(hands: Iterable[_Hand]) -> Iterator[list[_Hand]]:
    """Hands that one board played one after another, with none missing between them."""
    devices: dict[str, dict[int, list[_Hand]]] = defaultdict(lambda: defaultdict(list))
    for hand in hands:
        devices[hand.entry.device][hand.record.serial].append(hand)
    for by_serial in devices.values():
        has_repeats = any(len(same) > 1 for same in by_serial.values())
        found: list[list[_Hand]] = []
        open_runs: list[list[_Hand]] = []
        for serial in sorted(by_serial):
            open_runs = [run for run in open_runs if run[-1].record.serial == serial - 1]
            waiting = by_serial[serial]
            open_runs = _extended(open_runs, waiting, has_repeats)
            started = [[hand] for hand in waiting]
            open_runs += started
            found += started
        yield from found


def follows(before: Record, record: Record) -> bool:
    """Whether this hand starts from the score that the one before it left."""
    if rating.won(before) is not None:
        return record.match.number == 1
    return state(record.match) == state(before.match.after(before.winner, before.points))


def state(match: Match) -> tuple[object, ...]:
    return match.number, match.rules.code, match.target, match.stake, match.dealer, match.games


def _extended(
    open_runs: list[list[_Hand]], waiting: list[_Hand], has_repeats: bool
) -> list[list[_Hand]]:
    """Moves each waiting hand to the run that it most likely continues. Returns those runs."""
    if not has_repeats:
        for run in open_runs:
            run.append(waiting.pop())
        return open_runs
    pairs = [(run, hand) for run in open_runs for hand in waiting if _may_follow(run[-1], hand)]
    extended = []
    for run, hand in sorted(pairs, key=lambda pair: _distance(pair[0][-1], pair[1])):
        if run[-1].record.serial < hand.record.serial and hand in waiting:
            waiting.remove(hand)
            run.append(hand)
            extended.append(run)
    return extended


def _may_follow(before: Placed, hand: Placed) -> bool:
    return hand.number == before.number + 1 or follows(before.record, hand.record)


def _distance(before: Placed, hand: Placed) -> tuple[bool, bool, float, int]:
    seconds = (moment_of(hand.entry.logged) - moment_of(before.entry.logged)).total_seconds()
    is_broken = not follows(before.record, hand.record)
    return is_broken, seconds < 0, abs(seconds), abs(hand.number - before.number)


def _first_serial(hand: Placed) -> int:
    return hand.record.serial - hand.record.match.number + 1
