"""Asks a device questions, and checks its answers."""

import base64
import random
import re
import zlib
from dataclasses import dataclass
from typing import Protocol

from gincore.record import serial_of
from gincore.seats import AGAINST_ROBOT, TWO_PEOPLE, Seat
from pocketgin.errors import Failure

PROTOCOL = 1
_TRIES = 4
_TIMEOUT_S = 0.6  # A flash erase can hold the device for 0.4 s.
_LONGEST_LINE = 1024
_NUMBER = r"(\d{1,10})"
_CARD = "[2-9ATJQK][CDHS]"


class LinkDown(Exception):
    """The device is gone, or its answer is malformed. Connecting again is safe."""


class Port(Protocol):
    """Either method raises LinkDown if the port has gone."""

    def write(self, data: bytes) -> None: ...

    def read(self) -> bytes:
        """What has arrived, after waiting a moment if nothing has."""

    def now(self) -> float:
        """Seconds on the device's clock, which for a simulated one is not ours."""


@dataclass(frozen=True)
class Status:
    """`playing` is the serial number of the hand in play, or 0, and `moves` counts its moves.

    `next_challenge` is the `next` of the device's other journal, which has the challenges' hands.
    """

    device: str
    journal: str
    first: int
    next: int
    playing: int
    moves: int
    version: str
    board: str
    next_challenge: int = 1


@dataclass(frozen=True)
class Deal:
    """`cards` is empty when two people are playing."""

    serial: int
    commitment: bytes
    moves: int
    hand: int
    scores: tuple[int, int]
    target: int
    dealer: int
    upcard: str
    cards: str

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return AGAINST_ROBOT if self.cards else TWO_PEOPLE


def seal(body: str) -> bytes:
    return f"\n{body} *{zlib.crc32(body.encode()):08x}\n".encode()


def unseal(line: bytes) -> str | None:
    match = re.fullmatch(rb"([ -~]+) \*([0-9a-f]{8})\r*", line)
    return match[1].decode() if match and zlib.crc32(match[1]) == int(match[2], 16) else None


class Client:
    def __init__(self, port: Port) -> None:
        self._port = port
        # A random start, so that an answer left over from another host is not taken for ours.
        self._tag = random.getrandbits(16)
        self._last_answered = "-"
        self._pending = b""
        self.at_repl = False

    def hello(self, tries: int = _TRIES, of_challenges: bool = False) -> Status:
        answer = self._ask("challenges" if of_challenges else "hello", tries)
        protocol = _fields(f"pocketgin {_NUMBER} .*", answer)[0]
        if int(protocol) != PROTOCOL:
            raise Failure(f"the device speaks serial protocol {protocol}: update pocketgin")
        pattern = rf"\S+ \S+ ([0-9a-f]{{1,32}}) ([0-9a-f]{{8}}){f' {_NUMBER}' * 4} (\S+) (\S+)"
        device, journal, *numbers, version, board, other = _fields(
            f"{pattern}(?: {_NUMBER})?(?: .*)?", answer
        )
        first, last, playing, moves = map(int, numbers)
        return Status(device, journal, first, last, playing, moves, version, board, int(other or 1))

    def hand(self, journal: str, serial: int, of_challenges: bool = False) -> bytes:
        """The first record numbered `serial` or more, or nothing."""
        data, size = b"", 1
        while len(data) < size:
            answer = self._ask(f"{'challenge' if of_challenges else 'record'} {serial} {len(data)}")
            if answer == "error unknown request":
                fix = "update it with 'pocketgin flash', which keeps its games"
                raise Failure(f"the device's firmware is too old to give its hands: {fix}")
            if answer == "none":
                return b""
            pattern = rf"hand {journal} {_NUMBER} (\d{{1,4}}) {len(data)} ([\w+/]+=*)"
            found, whole, part = _fields(pattern, answer)
            if int(found) < serial or (data and (int(found), int(whole)) != (serial, size)):
                raise LinkDown("the journal changed")
            serial, size = int(found), int(whole)
            try:
                data += base64.b64decode(part, validate=True)
            except ValueError:
                raise LinkDown("a part of a hand is malformed") from None
        if len(data) != size or serial_of(data) != serial:
            raise LinkDown("a hand is malformed")
        return data

    def deal(self) -> Deal | None:
        answer = self._ask("deal")
        if answer == "none":
            return None
        pattern = f"deal {_NUMBER} ([0-9a-f]{{64}}){f' {_NUMBER}' * 5} ([01]) ({_CARD}) "
        pattern += f"(-|{_CARD}(?:,{_CARD}){{9}})(?: .*)?"
        serial, committed, *numbers, upcard, cards = _fields(pattern, answer)
        moves, hand, mine, theirs, target, dealer = map(int, numbers)
        score = (hand, (mine, theirs), target, dealer)
        return Deal(
            int(serial),
            bytes.fromhex(committed),
            moves,
            *score,
            upcard,
            cards.strip("-").replace(",", " "),
        )

    def moves(self, serial: int, first: int) -> list[str]:
        answer = self._ask(f"moves {serial} {first}")
        if answer == "none":
            return []
        word = f"pass|up|down|(?:down|drop|knock):{_CARD}"
        return _fields(f"moves((?: (?:{word}))*)", answer)[0].split()

    def _ask(self, request: str, tries: int = _TRIES) -> str:
        for _ in range(tries):
            self._tag = (self._tag + 1) & 0xFFFF
            tag = f"{self._tag:04x}"
            self._port.write(seal(f"?{tag} {self._last_answered} {request}"))
            deadline = self._port.now() + _TIMEOUT_S
            while self._port.now() < deadline:
                *lines, rest = (self._pending + self._port.read()).split(b"\n")
                self._pending = rest[-_LONGEST_LINE:]
                self.at_repl |= rest.endswith(b">>> ")
                for line in lines:
                    body = unseal(line)
                    if body and body.startswith(f"={tag} "):
                        self._last_answered = tag
                        return body[len(tag) + 2 :]
        raise LinkDown("it does not answer")


def _fields(pattern: str, answer: str) -> tuple[str, ...]:
    match = re.fullmatch(pattern, answer, re.ASCII)
    if not match:
        raise LinkDown("its answer is malformed")
    return match.groups()
