"""The course: its chapters, their puzzles, and the kinds of mistake that each would cure.

`python -m workshop.puzzles` finds the puzzles, and confirms each by play-outs.
See docs/reference/coach.md.
"""

from hashlib import sha256

from gincore import robots
from gincore.course.found import PUZZLES
from gincore.history import Move
from gincore.match import Match
from gincore.native import const
from gincore.record import Record, unpack_moves
from gincore.rules import Rules
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

CHAPTERS = const(
    (
        "Melds and deadwood",
        "Outs",
        "Take or draw",
        "High cards",
        "Safe discards",
        "Reading their takes",
        "Knock or wait",
        "The undercut",
        "The last cards",
        "Playing to the score",
    )
)
# For each `kind` of reason: the mistake's name, and its chapter's place. A device stores a kind by
# its place here, so a new one goes at the end.
MISTAKES = const(
    (
        ("meld", "Breaking up melds", 0),
        ("outs", "Throwing away outs", 1),
        ("taken", "Taking too readily", 2),
        ("left", "Leaving a good up card", 2),
        ("deadwood", "Keeping high cards", 3),
        ("danger", "Unsafe discards", 4),
        ("takes", "Feeding their takes", 5),
        ("knocked", "Knocking too soon", 6),
        ("waited", "Waiting too long", 6),
        ("undercut", "Risking an undercut", 7),
        ("score", "Ignoring the score", 9),
    )
)


class Puzzle:
    """`view` is what the player sees, and `answers` are the moves that are right.

    `record` is the hand so far. Its hidden cards had no part in choosing the answers.
    """

    def __init__(self, chapter: int, data: bytes) -> None:
        """`data` is the deal's number in two bytes, both scores, and how many answers there are.

        Then come the answers, and the moves as a record packs them.
        """
        self.chapter = CHAPTERS[chapter]
        self.answers: list[Move] = list(data[5 : 5 + data[4]])
        self.record = dealt(data[0] | data[1] << 8, (data[2], data[3]))
        self.record.moves = unpack_moves(data[5 + data[4] :])[0]

    @property
    def view(self) -> View:
        return self.record.view(self.record.replay())


def puzzles() -> "Iterator[Puzzle]":
    """All of them, chapter by chapter, and from easy to hard in each."""
    for chapter in range(len(CHAPTERS)):
        for place in range(count(chapter)):
            yield puzzle(chapter, place)


def count(chapter: int) -> int:
    return PUZZLES[chapter][0]


def puzzle(chapter: int, place: int) -> Puzzle:
    """A chapter's bytes are how many puzzles it has, and then each one after a byte of length."""
    data, at = PUZZLES[chapter], 1
    for _ in range(place):
        at += 1 + data[at]
    return Puzzle(chapter, data[at + 1 : at + 1 + data[at]])


def dealt(number: int, scores: tuple[int, int]) -> Record:
    """One of the deals that puzzles come from, with no moves yet."""
    match = Match(Rules(), dealer=number & 1, scores=scores)
    seed = sha256(b"Pocket Gin puzzle %d" % number).digest()
    return Record(0, match, robots.identity("club"), False, seed)


def place_of_kind(kind: str) -> int:
    """Its row in MISTAKES, or -1 for a kind that has no lesson."""
    for place, row in enumerate(MISTAKES):
        if row[0] == kind:
            return place
    return -1
