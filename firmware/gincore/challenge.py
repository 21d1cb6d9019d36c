"""Challenge N: the same three deals, against the same robot, on every device and for ever.

Nothing here may change, since friends compare their results by number.
"""

from hashlib import sha256

from gincore import coach, robots
from gincore.additions import CHALLENGE, KNOWN_DEAL
from gincore.match import PERSON, Match
from gincore.native import const
from gincore.record import Record
from gincore.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.steps import Steps

MOST = const(9999)
DEALS = const(3)
OPPONENT = "club@1"
_RULES = "knock=9 tie=draw layoffs=on aces=low dealer=alternate"
_TARGET = const(9999)  # It is out of reach, so the score never changes how a hand should be played.


def deal(number: int, before: Record | None = None, is_again: bool = False) -> Record:
    """The challenge's first hand, or the one after `before`, with no moves and no serial number."""
    if not 1 <= number <= MOST:
        raise ValueError(f"a challenge's number is from 1 to {MOST}")
    match = (
        before.match.after(before.winner, before.points)
        if before
        else Match(Rules(_RULES), _TARGET)
    )
    match.dealer = (match.number - 1) % 2  # Even a drawn hand passes the deal on.
    seed = sha256(b"Pocket Gin challenge %d deal %d" % (number, match.number)).digest()
    record = Record(0, match, robots.identity(OPPONENT), False, seed)
    record.additions = {KNOWN_DEAL: b"", CHALLENGE: number.to_bytes(2, "little") + b"\1" * is_again}
    return record


def number_of(record: Record) -> int:
    """Of the challenge that the hand belongs to, or 0."""
    return int.from_bytes(record.additions.get(CHALLENGE, b"")[:2], "little")


def was_tried_before(record: Record) -> bool:
    return len(record.additions.get(CHALLENGE, b"")) > 2


def masters_points(record: Record) -> "Steps[int]":
    """In steps, what the coach's robot scores with the person's cards; below 0 if it loses."""
    hand = record.replay(0)
    while not hand.end:
        yield
        level = coach.LEVEL if hand.history.turn == PERSON else OPPONENT
        hand.play(robots.move(level, hand.view(hand.history.turn, (0, 0), _TARGET)))
    return hand.points if hand.winner == PERSON else -hand.points
