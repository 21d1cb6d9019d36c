"""The tagged fields by which a record grows, with no new version. See docs/reference/formats.md.

A tag's range tells a reader that does not know it what leaving it out would lose. Below FOR_ROBOT
it is the game itself. Below NOTE it is only the means to check the robot's moves.
"""

import struct

from gincore.match import Match
from gincore.native import const
from gincore.rules import HEAD_BYTES

FOR_ROBOT = const(0x40)
NOTE = const(0x80)

# The tags in use.
LATER_RULES = const(0x01)  # The `option=value` words that a record's head has no room for.
GAMES = const(0x02)  # A Hollywood match's three games, as twelve numbers in decimal.
HABITS = const(0x40)  # The person's, as gincore.habits counts them, before this hand.
HUNDREDTHS = const(0x80)  # One byte: the part of the stake that is less than 1.
KNOWN_DEAL = const(0x81)  # Empty: the player could have known this deal beforehand.
COACHED = const(0x82)  # Empty: the match is played with Coach on.
UNRATED = const(0x83)  # Empty: the match's target or rules kept it from being rated.
WEIGHT = const(0x84)  # One byte: how much more skill tells in this match than in one to 100.
CONCEDED = const(0x85)  # Empty: a hint, in this hand or before it, has made the match a loss.
STOPPED = const(
    0x86
)  # Pairs of bytes: a move's number, and the first choice that was stopped there.
CHALLENGE = const(0x87)  # The challenge's number, in two bytes; then 1 if it has been tried before.
KNOWN = (
    LATER_RULES,
    GAMES,
    HABITS,
    HUNDREDTHS,
    KNOWN_DEAL,
    COACHED,
    UNRATED,
    WEIGHT,
    CONCEDED,
    STOPPED,
    CHALLENGE,
)


def pack(match: Match, others: dict[int, bytes]) -> bytes:
    """Each is a tag, a size and the data, in order of tag. A zero ends them."""
    fields = of_match(match)
    fields.update(others)
    if later_rules := match.rules.code[HEAD_BYTES:]:
        fields[LATER_RULES] = later_rules
    data = b""
    for tag in sorted(fields):
        data += struct.pack("<BH", tag, len(fields[tag])) + fields[tag]
    return data and data + b"\0"


def unpack(data: bytes, at: int) -> tuple[dict[int, bytes], int]:
    """The additions that start at `at`, by tag, and where they end. Raises ValueError."""
    fields = {}
    tag = 0
    while at + 3 <= len(data) and data[at] > tag:
        tag, size = struct.unpack_from("<BH", data, at)
        fields[tag] = data[at + 3 : at + 3 + size]
        at += 3 + size
    if not fields or data[at : at + 1] != b"\0":
        raise ValueError("the record's additions are damaged")
    if len(fields.get(HABITS, b"1234")) != 4:
        raise ValueError("the record's habits are damaged")
    for word in fields.get(LATER_RULES, b"").split():
        if word.count(b"=") != 1 or min(word) < 33 or max(word) > 126:
            raise ValueError("the record's rules are damaged")
    return fields, at + 1


def of_match(match: Match) -> dict[int, bytes]:
    """What a record's head cannot say of the score."""
    fields = {}
    if len(match.games) > 1:
        fields[GAMES] = b" ".join([b"%d %d %d %d" % tuple(game) for game in match.games])
    if hundredths := round(match.stake * 100) % 100:
        fields[HUNDREDTHS] = bytes((hundredths,))
    return fields


def whole_match(head: Match, fields: dict[int, bytes]) -> Match:
    """The head's match with what `of_match` gave, which is taken out. Raises ValueError."""
    given = {tag: fields.pop(tag) for tag in (GAMES, HUNDREDTHS) if tag in fields}
    stake, games = head.stake, head.games
    if given.get(HUNDREDTHS):
        stake = (100 * stake + given[HUNDREDTHS][0]) / 100
    numbers = [int(word) for word in given.get(GAMES, b"").split() if word.isdigit()]
    if len(numbers) == 4 * len(games):
        games = [numbers[at : at + 4] for at in range(0, len(numbers), 4)]
    match = Match(head.rules, head.target, stake, head.dealer, number=head.number, games=games)
    said = (int(stake), match.scores, match.won)
    if said != (head.stake, head.scores, head.won) or of_match(match) != given:
        raise ValueError("the record's score is damaged")
    return match


def robot_needed_unknown(fields: dict[int, bytes]) -> bool:
    """Whether the robot needed one of these that this version does not know."""
    return any(FOR_ROBOT <= tag < NOTE and tag not in KNOWN for tag in fields)
