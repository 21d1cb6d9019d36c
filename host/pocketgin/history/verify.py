"""Replays every stored hand from its seed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from gincore import challenge, habits, robots
from gincore.additions import HABITS
from gincore.match import Match
from gincore.notation import write_move
from gincore.record import ABANDONED, HEAD_SIZE, Record, TooNew
from pocketgin import compiled
from pocketgin.console import tracked
from pocketgin.history import census, order
from pocketgin.history.entry import Entry, why_unjudged
from pocketgin.history.fairness import Deals

# With this many hands it is worth using every core.
_MANY, _MANY_COMPILED = 150, 2000


@dataclass
class Verdict:
    hands: int = 0
    held: int = 0
    abandoned: int = 0
    duplicates: int = 0
    too_new: int = 0  # Under rules that this version lacks, so only the commitment was checked.
    # The hands in which the robot's choices were not checked, by the reason.
    unjudged: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    gaps: list[census.Gap] = field(default_factory=list)
    origins: census.Origins = field(default_factory=census.Origins)
    deals: Deals = field(default_factory=Deals)

    @property
    def witnessed(self) -> int:
        return self.origins.witnessed

    @property
    def consistent(self) -> int:
        return self.held - self.witnessed


def fault(entry: Entry) -> str:
    """What is wrong with a hand taken by itself, or nothing."""
    if entry.commitment and len(entry.data) >= HEAD_SIZE and not entry.keeps_commitment():
        return "its seed is not the one committed to at the deal"
    try:
        record, _ = entry.played()
    except ValueError as error:
        return "" if isinstance(error, TooNew) else str(error)
    is_judged = record.has_robot() and not _why_unjudged(record)
    return _robot_fault(record) if is_judged else ""


def _robot_fault(record: Record) -> str:
    hand, robot = record.replay(0), robots.name(record.robot)
    for number, move in enumerate(record.moves, 1):
        if record.seats[hand.history.turn].is_robot:
            chosen = robots.move(robot, record.view(hand))
            if chosen != move:
                played = f"{write_move(chosen)}, not {write_move(move)}"
                return f"at move {number} the robot would play {played}" + _if_lost(record)
        hand.play(move)
    return ""


def _why_unjudged(record: Record) -> str:
    if (why := why_unjudged(record)) or not record.has_robot():
        return why
    robot = robots.name(record.robot)
    cause = robots.trouble(robot)
    return cause and f"{robot} is {cause} on this computer"


def _faults(entries: list[Entry]) -> Iterator[str]:
    is_compiled = compiled.is_worth_it(sum(map(_has_slow_robot, entries)))
    least = _MANY_COMPILED if is_compiled else _MANY
    return compiled.mapped(fault, entries, is_compiled, least)


def _has_slow_robot(entry: Entry) -> bool:
    try:
        return robots.name(entry.record().robot).startswith(("club", "master"))
    except ValueError:
        return False


def verify(stored: Iterable[Entry]) -> Verdict:
    entries = list(stored)
    verdict = Verdict(len(entries), gaps=census.gaps(entries))
    whys = dict(enumerate(tracked(_faults(entries), "Replaying", len(entries)), 1))
    sound = {
        place: order.Placed(place, entry, entry.record())
        for place, entry in enumerate(entries, 1)
        if not whys[place] and not entry.is_too_new()
    }
    for run in order.runs(sound.values()):
        before = None
        for hand in run:
            record = hand.record
            whys[hand.number] = _score_fault(before, record) or _habits_fault(before, record)
            before = record
    copies: Counter[Hashable] = Counter()
    for place, entry in enumerate(entries, 1):
        why, checked = whys[place], sound.get(place)
        verdict.origins.add(entry, holds=bool(checked) and not why)
        if checked or not entry.damage():
            copies[census.identity(entry)] += 1
        if why:
            verdict.faults.append(f"hand {place} (device {entry.device or 'unknown'}): {why}")
        elif not checked:
            verdict.too_new += 1
        else:
            verdict.held += 1
            verdict.abandoned += checked.record.state == ABANDONED
            if reason := _why_unjudged(checked.record):
                verdict.unjudged[reason] += 1
            verdict.deals.add(checked.record.replay(0))
    verdict.duplicates = copies.total() - len(copies)
    return verdict


def _score_fault(before: Record | None, record: Record) -> str:
    match = record.match
    if challenge.number_of(record):
        return _challenge_fault(
            before if before and _is_same_match(before, record) else None, record
        )
    if match.number == 1:
        expected = Match(match.rules, match.target, match.stake)
    elif before and _is_same_match(before, record):
        expected = before.match.after(before.winner, before.points)
    else:
        return ""  # The hand before it is not here.
    wrong = order.state(match) != order.state(expected)
    return "its totals, dealer or rules do not follow from the match so far" * wrong


def _challenge_fault(before: Record | None, record: Record) -> str:
    number = challenge.number_of(record)
    if not before and record.match.number > 1:
        return ""
    if number <= challenge.MOST and record.match.number <= challenge.DEALS:
        right = challenge.deal(number, before)
        said, meant = ((each.seed, order.state(each.match)) for each in (record, right))
        if said == meant:
            return ""
    return f"it is not that deal of challenge {number}"


def _is_same_match(before: Record, record: Record) -> bool:
    return before.match.number + 1 == record.match.number


def _habits_fault(before: Record | None, record: Record) -> str:
    """The robot may know only what the match's showdowns showed."""
    if not robots.reads_habits(record.robot) or why_unjudged(record):
        return ""
    expected = {}
    if record.match.number > 1:
        # Version 0 marks a copy that may have lost its additions.
        if not before or not _is_same_match(before, record) or not before.robot[1]:
            return ""
        expected = habits.to_record(before, before.replay())
    wrong = record.additions.get(HABITS) != expected.get(HABITS)
    why = "what the robot knew of your habits does not follow from the match so far"
    return (why + _if_lost(record)) * wrong


def _if_lost(record: Record) -> str:
    is_bare = record.match.number > 1 and not record.additions
    hint = "; if this copy has lost its 'additions', import a whole export to mend it"
    return hint * (is_bare and robots.reads_habits(record.robot))
