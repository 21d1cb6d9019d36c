"""A hand as stored and sent: its seed, its moves, and the match so far.

See docs/reference/formats.md.
"""

import struct

from gincore import additions
from gincore.deal import shuffle
from gincore.hand import NOBODY, Hand
from gincore.history import DOWN, PASS, UP, Move, is_drop
from gincore.match import Match
from gincore.native import const
from gincore.rules import HEAD_BYTES, Rules, spell
from gincore.seats import AGAINST_ROBOT, SEATINGS, TWO_PEOPLE
from gincore.view import View

VERSION = const(3)
PLAYING = const(0)
FINISHED = const(1)
ABANDONED = const(2)

_HEAD = const("<BIBH6sIHBIIHHBBBbH32s")
HEAD_SIZE = const(71)
_SHARED_MODE = const(2)
_UNKNOWN = const("the record has unknown rules")
# A whole turn is one byte: its drop, plus _TOOK_UP if it began with Take Up. A pass, or a take with
# no drop yet, has one of three codes that no card has.
_TOOK_UP = const(0x80)
_LONE = (PASS, UP, DOWN)
_FIRST_LONE = const(13)
# After this code comes a bit for each move, set if a hint was shown for it.
_HINTS = const(b"\x1f")
# Reading rules is most of the cost of unpacking, and they seldom change from hand to hand.
_latest_rules: dict[bytes, Rules] = {}


class TooNew(ValueError):
    """The hand was played under rules that only a later version knows."""


class Record:
    """`match` is the score before the hand, and `serial` counts hands on one device from 1.

    `robot` is its level's number and its version. `open` is true in See Opp's.
    `hints` has the number, from 0, of each move before which a hint was shown.
    `additions` holds any further fields by tag, those that this version does not know included.
    """

    def __init__(
        self, serial: int, match: Match, robot: tuple[int, int], open: bool, seed: bytes
    ) -> None:
        self.serial = serial
        self.match = match
        self.robot = robot
        self.open = open
        self.seed = seed
        self.seats = AGAINST_ROBOT
        self.hints: list[int] = []
        self.additions: dict[int, bytes] = {}
        self.state = PLAYING
        self.moves = b""
        self.winner = NOBODY
        self.points = 0

    @property
    def players(self) -> int:
        """How many of the seats are people."""
        return 2 - self.seats[0].is_robot - self.seats[1].is_robot

    @players.setter
    def players(self, count: int) -> None:
        self.seats = SEATINGS[count]

    def has_robot(self) -> bool:
        return self.seats[0].is_robot or self.seats[1].is_robot

    def replay(self, count: int | None = None) -> Hand:
        """The hand after its first `count` moves, or all of them. Raises IllegalMove."""
        hand = Hand(self.match.rules, self.match.dealer, shuffle(self.seed))
        for move in self.moves[:count]:
            hand.play(move)
        return hand

    def view(self, hand: Hand) -> View:
        """What the player on turn may know, at some point of this record's hand."""
        seat = hand.history.turn
        habits = self.additions.get(additions.HABITS, b"") if self.seats[seat].is_robot else b""
        return hand.view(seat, self.match.scores, self.match.target, habits)

    def stopped(self, number: int) -> Move | None:
        """The player's first choice for that move, if the coach stopped it."""
        pairs = self.additions.get(additions.STOPPED, b"")
        for at in range(0, len(pairs) - 1, 2):
            if pairs[at] == number:
                return pairs[at + 1]
        return None

    def follow(self, hand: Hand) -> None:
        """Takes the moves and any result from the hand as it now stands."""
        self.moves = bytes(hand.history.moves)
        if hand.end:
            self.state = FINISHED
            self.winner = hand.winner
            self.points = hand.points

    def pack(self) -> bytes:
        """Uses the lowest version that can hold it, so a hand always packs to the same bytes."""
        match = self.match
        code = match.rules.code
        added = b""
        if self.additions or len(code) > HEAD_BYTES or match.stake % 1:
            added = additions.pack(match, self.additions)
        mode = int(self.open) if self.has_robot() else _SHARED_MODE
        version = 3 if added else 2 if self.hints or mode == _SHARED_MODE else 1
        head = (version, self.serial, self.state, match.number, code[:HEAD_BYTES], match.target)
        score = (int(round(match.stake, 2)), match.dealer) + match.scores + match.won
        rest = self.robot + (mode, self.winner, self.points, self.seed)
        data = struct.pack(_HEAD, *(head + score + rest))
        return data + added + pack_moves(self.moves, self.hints)


def serial_of(data: bytes) -> int:
    return int.from_bytes(data[1:5], "little")


def unpack(data: bytes) -> Record:
    """Raises ValueError unless it is a record of a known version. Replay checks the moves."""
    if len(data) < HEAD_SIZE or not 1 <= data[0] <= VERSION:
        raise ValueError(f"not a hand record of version {VERSION} or less")
    fields = struct.unpack_from(_HEAD, data)
    _, serial, state, number, code, target, stake, dealer = fields[:8]
    mode, winner, points, seed = fields[14:]
    added: dict[int, bytes] = {}
    end = HEAD_SIZE
    if data[0] == 3:
        added, end = additions.unpack(data, HEAD_SIZE)
        code += added.pop(additions.LATER_RULES, b"")
    match = Match(_rules(code), target, stake, dealer, fields[8:10], fields[10:12], number)
    if data[0] == 3:
        match = additions.whole_match(match, added)
        if added and min(added) < additions.FOR_ROBOT:
            raise TooNew(_UNKNOWN)
    if state > ABANDONED or dealer > 1 or mode > 2 or abs(winner) > 1 or match.winner != NOBODY:
        raise ValueError("the record has an impossible value")
    record = Record(serial, match, fields[12:14], mode == 1, seed)
    if mode == _SHARED_MODE:
        record.seats = TWO_PEOPLE
    record.moves, record.hints = unpack_moves(data[end:])
    record.additions = added
    record.state, record.winner, record.points = state, winner, points
    return record


def _rules(code: bytes) -> Rules:
    if code not in _latest_rules:
        _latest_rules.clear()
        try:
            rules = Rules(spell(code))
        except IndexError:
            raise ValueError(_UNKNOWN) from None
        except ValueError:
            raise TooNew(_UNKNOWN) from None
        if rules.code != code:
            raise ValueError(_UNKNOWN)
        _latest_rules[code] = rules
    return _latest_rules[code]


def pack_moves(moves: bytes, hints: list[int]) -> bytes:
    """A byte for each turn, and then the hints."""
    turns = bytearray()
    for move in moves:
        if is_drop(move):
            turns[-1] = move | (_TOOK_UP if turns[-1] == _FIRST_LONE + UP - PASS else 0)
        else:
            turns.append(_FIRST_LONE + move - PASS)
    if hints:
        marks = bytearray(max(hints) // 8 + 1)
        for number in hints:
            marks[number >> 3] |= 1 << (number & 7)
        turns += _HINTS + marks
    return bytes(turns)


def unpack_moves(data: bytes) -> tuple[bytes, list[int]]:
    """The moves, and the numbers of those that had a hint."""
    turns, _, marks = data.partition(_HINTS)
    moves = bytearray()
    for turn in turns:
        if _FIRST_LONE <= turn < _FIRST_LONE + 3:
            moves.append(_LONE[turn - _FIRST_LONE])
        else:
            moves.append(UP if turn & _TOOK_UP else DOWN)
            moves.append(turn & ~_TOOK_UP)
    return bytes(moves), [i for i in range(8 * len(marks)) if marks[i >> 3] >> (i & 7) & 1]
