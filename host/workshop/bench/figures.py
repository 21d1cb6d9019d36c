"""What a benchmark yields, and the hands that several of them use."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from gincore import habits, rating, robots
from gincore.hand import NOBODY, Hand
from gincore.history import DOWN, DROP, OFFER, PASS, Move
from gincore.match import Match
from gincore.record import Record
from gincore.rules import Rules
from gincore.view import View
from pocketgin import compiled

LAZY = "lazy"


@dataclass(frozen=True)
class Figure:
    """`budget` is a ceiling, or with `floor` a floor; with none the figure is only reported."""

    what: str
    value: float
    unit: str
    method: str
    budget: float | None = None
    floor: bool = False

    def met(self) -> bool:
        if self.budget is None:
            return True
        return self.value >= self.budget if self.floor else self.value <= self.budget


def move_of(player: str, view: View) -> Move:
    """`player` is a level, or LAZY: somebody who always draws, and drops that very card."""
    if player != LAZY:
        return robots.move(player, view)
    phase = view.history.phase
    return view.draws[-1] if phase == DROP else PASS if phase == OFFER else DOWN


def play_out(record: Record, person: str, opponent: str) -> Hand:
    """Plays on from any moves that the record has. The players are as `move_of` takes them."""
    hand = record.replay()
    while not hand.end:
        hand.play(move_of((person, opponent)[hand.history.turn], record.view(hand)))
    record.follow(hand)
    return hand


def hands_of_match(
    rng: random.Random, match: Match, person: str, opponent: str, is_coached: bool = False
) -> Iterator[Record]:
    """Each as a device would record it, but with no serial number yet."""
    terms, known = rating.terms(match, is_coached), dict[int, bytes]()
    while match.winner == NOBODY:
        record = Record(0, match, robots.identity(opponent), False, rng.randbytes(32))
        record.additions = terms | known
        hand = play_out(record, person, opponent)
        yield record
        match = match.after(hand.winner, hand.points)
        known = habits.to_record(record, hand) if robots.reads_habits(record.robot) else {}


def played(count: int, level: str, seed: int = 0, person: str = "") -> list[Record]:
    """Hands of whole matches against `level`, as a device would record them.

    `person`, as `move_of` takes it, plays the other seat; or else `level` plays both.
    """
    compiled.switch((level != "beginner" or bool(person)) and compiled.is_worth_it(count))
    rng = random.Random(seed)
    records: list[Record] = []
    while len(records) < count:
        match = hands_of_match(rng, Match(Rules()), person or level, level)
        records += islice(match, count - len(records))
    for serial, record in enumerate(records, 1):
        record.serial = serial
    return records
