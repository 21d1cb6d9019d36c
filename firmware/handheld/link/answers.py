"""What the device tells a host. Of the hand in play, it is only what the person can see."""

from binascii import b2a_base64

from gincore.cards import name
from gincore.deal import commitment
from gincore.match import PERSON
from gincore.native import const
from gincore.notation import seen_moves
from gincore.record import serial_of
from handheld import __version__
from handheld.game.play import Game
from handheld.storage.journal import Journal

PROTOCOL = const(1)
# These keep every answer within the 256 bytes that USB takes without waiting.
_PART = const(135)
_MOST_MOVES = const(20)

HELP = (
    f"\r\nPocket Gin {__version__}, serial protocol {PROTOCOL}.\r\n"
    "Run 'pocketgin log' to fetch and follow the games.\r\n"
    "docs/serial.md shows how to write a client.\r\n"
    "Ctrl-C stops the game for the REPL, and Ctrl-D restarts it.\r\n"
)


class Answers:
    def __init__(self, game: Game, challenges: Journal, device: str, board: str) -> None:
        self._game = game
        self._journal = game.store.journal
        self._challenges = challenges
        self._device = device
        self._board = board

    def to(self, verb: bytes, arguments: list[bytes]) -> bytes:
        numbers = [int(word) for word in arguments if word.isdigit() and len(word) < 10]
        if len(numbers) == len(arguments):
            if verb == b"hello" and not numbers:
                return self._hello().encode()
            if verb == b"record" and len(numbers) == 2:
                return _part(self._journal, numbers[0], numbers[1])
            if verb == b"challenges" and not numbers:
                return self._status(self._device + "c", self._challenges, "0 0").encode()
            if verb == b"challenge" and len(numbers) == 2:
                return _part(self._challenges, numbers[0], numbers[1])
            if verb == b"deal" and not numbers:
                return self._deal().encode() if self._has_saved_deal() else b"none"
            if verb == b"moves" and len(numbers) == 2:
                playing = self._has_saved_deal() and numbers[0] == self._game.record.serial
                return self._moves(numbers[1]).encode() if playing else b"none"
        return b"error unknown request"

    def _has_saved_deal(self) -> bool:
        """A deal is announced only once it is in flash, where a power cut cannot change it."""
        return self._game.in_play() and not self._game.store.failing

    def _hello(self) -> str:
        game, playing = self._game, "0 0"
        if self._has_saved_deal():
            playing = f"{game.record.serial} {len(game.record.moves)}"
        return f"{self._status(self._device, self._journal, playing)} {self._challenges.next()}"

    def _status(self, device: str, journal: Journal, playing: str) -> str:
        held = f"{journal.name()} {journal.first()} {journal.next()}"
        return f"pocketgin {PROTOCOL} {device} {held} {playing} {__version__} {self._board}"

    def _deal(self) -> str:
        record, hand = self._game.record, self._game.hand
        match = record.match
        cards = ",".join(name(card) for card in hand.dealt(PERSON))
        if not record.seats[PERSON].is_you:
            cards = "-"  # The other player may be able to see the PC.
        head = f"deal {record.serial} {commitment(record.seed).hex()} {len(record.moves)}"
        score = f"{match.number} {match.scores[0]} {match.scores[1]} {match.target} {match.dealer}"
        return f"{head} {score} {name(hand.history.upcard)} {cards}"

    def _moves(self, first: int) -> str:
        game = self._game
        return " ".join(["moves"] + seen_moves(game.hand, game.record.seats, first, _MOST_MOVES))


def _part(journal: Journal, serial: int, offset: int) -> bytes:
    record = journal.find(serial)
    if not record:
        return b"none"
    name, part = journal.name().encode(), b2a_base64(record[offset : offset + _PART]).strip()
    return b"hand %s %d %d %d %s" % (name, serial_of(record), len(record), offset, part)
