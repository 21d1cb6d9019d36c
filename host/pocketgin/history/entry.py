"""One stored hand, and the one test of whether it is sound, which every command shares."""

from dataclasses import dataclass, field
from datetime import datetime, timezone

from gincore import additions, robots
from gincore.deal import SEED_SIZE, commitment
from gincore.hand import Hand
from gincore.history import IllegalMove, is_move
from gincore.notation import write_move
from gincore.record import ABANDONED, FINISHED, HEAD_SIZE, Record, TooNew, unpack

TIME = "%Y-%m-%dT%H:%M:%SZ"
FIRST_YEAR = 1970  # That of a computer whose clock was never set.
DEVICE = r"\A[0-9a-f]{1,32}\Z"

# How a hand came into this database. The last two are for rows of version 1, which did not say.
FETCHED, IMPORTED, INFERRED, UNKNOWN = ORIGINS = ("fetched", "imported", "inferred", "unknown")


@dataclass(frozen=True)
class Entry:
    """A hand as it is kept. `commitment` is the one announced at the deal, if that was seen.

    `witnessed` is as reported by whoever fetched the hand, which may be another computer.
    `bad_cell` names a cell of its row that is damaged, and `filed_as` is the row's serial number.
    """

    device: str
    data: bytes
    commitment: bytes
    witnessed: bool
    logged: str
    origin: str = IMPORTED
    bad_cell: str = ""
    filed_as: int = field(default=0, compare=False)

    def record(self) -> Record:
        return unpack(self.data)

    def played(self) -> tuple[Record, Hand]:
        """The record, and its hand at the end. Raises ValueError, or TooNew, unless it is sound."""
        if self.bad_cell:
            raise ValueError(self.bad_cell)
        record = self.record()
        hand = replayed(record)
        if record.pack() != self.data:
            raise ValueError("its record has stray bytes")
        return record, hand

    def damage(self) -> str:
        """Why it is not sound, or nothing. Being too new is no damage."""
        try:
            self.played()
        except ValueError as error:
            return "" if isinstance(error, TooNew) else str(error)
        return ""

    def is_too_new(self) -> bool:
        """Whether only a later version knows its rules. Such a hand is kept, but cannot be read."""
        try:
            if self.data[:1] == b"\x03" and not self.bad_cell:
                self.record()
        except ValueError as error:
            return isinstance(error, TooNew)
        return False

    def keeps_commitment(self) -> bool:
        return commitment(seed_of(self.data)) == self.commitment


def seed_of(data: bytes) -> bytes:
    """The seed is at a fixed place, so it can be read even from a record that is too new."""
    return data[HEAD_SIZE - SEED_SIZE : HEAD_SIZE]


def stamp(moment: datetime) -> str:
    return moment.astimezone(timezone.utc).strftime(TIME)


def moment_of(logged: str) -> datetime:
    """Raises ValueError unless `stamp` could have written it."""
    moment = datetime.fromisoformat(logged[:19]).replace(tzinfo=timezone.utc)
    if moment.year < FIRST_YEAR or stamp(moment) != logged:
        raise ValueError(f"{logged!r} is not a time")
    return moment


def replayed(record: Record) -> Hand:
    """The hand at its end. Raises ValueError unless its moves and its score hold."""
    if not record.serial or not record.match.number or (record.robot[0] and not record.has_robot()):
        raise ValueError("the record has an impossible value")
    hand = record.replay(0)
    for number, move in enumerate(record.moves, 1):
        if not is_move(move):
            raise ValueError(f"move {number} names no card")
        try:
            hand.play(move)
        except IllegalMove as error:
            raise ValueError(f"move {number}, {write_move(move)}, is illegal: {error}") from None
    if record.state != (FINISHED if hand.end else ABANDONED):
        raise ValueError("its moves do not end where it says")
    if (record.winner, record.points) != (hand.winner, hand.points):
        raise ValueError(f"its result does not follow from its moves, which score {hand.points}")
    if max(record.hints, default=0) > len(record.moves):
        raise ValueError("'hints' names a move that was never reached")
    return hand


def why_unjudged(record: Record) -> str:
    """Why nobody can ask this hand's robot for its moves again; or nothing."""
    if not record.has_robot():
        return ""
    if not robots.name(record.robot):
        return "its version is unknown"
    if additions.robot_needed_unknown(record.additions):
        return "it used something that only a newer Pocket Gin knows"
    return ""
