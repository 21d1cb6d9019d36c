"""What a benchmark yields, and the hands that several of them use."""

import random
from dataclasses import dataclass

from gincore import habits, robots
from gincore.hand import NOBODY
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


def played(count: int, level: str, seed: int = 0, person: str = "") -> list[Record]:
    """Hands of whole matches against `level`, as a device would record them.

    `person`, as `move_of` takes it, plays the other seat; or else `level` plays both.
    """
    compiled.switch((level != "beginner" or bool(person)) and compiled.is_worth_it(count))
    rng = random.Random(seed)
    match = Match(Rules())
    records: list[Record] = []
    added: dict[int, bytes] = {}
    for serial in range(1, count + 1):
        record = Record(serial, match, robots.identity(level), False, rng.randbytes(32))
        record.additions = added
        hand = record.replay()
        while not hand.end:
            player = (person or level, level)[hand.history.turn]
            hand.play(move_of(player, record.view(hand)))
        record.follow(hand)
        records.append(record)
        match = match.after(hand.winner, hand.points)
        added = habits.to_record(record, hand) if robots.reads_habits(record.robot) else {}
        if match.winner != NOBODY:
            match, added = Match(Rules()), {}
    return records
