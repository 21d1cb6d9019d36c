"""Grades moves by the strongest robot's estimates, and puts moves into words.

The device's review and the desktop's replay and report all come from here. See docs/coach.md.
"""

from gincore import robots
from gincore.cards import NO_CARD, Card, label
from gincore.hand import Hand
from gincore.history import DOWN, MUST_DRAW, PASS, UP, IllegalMove, Move, card_of, is_drop, is_knock
from gincore.native import const
from gincore.record import Record
from gincore.view import View, refusal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gincore.robots import Evaluator

LEVEL = "master"
# In tenths of a point. Smaller costs are within the estimates' own noise.
WORTH_TELLING = 10


class Remark:
    """What there is to say of one move. `number` counts the hand's moves from 0.

    `reason` is a robot's own, if its version is known. If the move is `graded`, then `cost`,
    `better` and `outlook` are what `grade` gave.
    """

    def __init__(self, number: int, seat: int, move: Move) -> None:
        self.number = number
        self.seat = seat
        self.move = move
        self.reason = ""
        self.graded = False
        self.cost = self.outlook = 0
        self.better = move

    def is_mistake(self) -> bool:
        return self.cost >= WORTH_TELLING


def grade(view: View, move: Move, evaluator: "Evaluator | None" = None) -> tuple[int, Move, int]:
    """What the move is estimated to cost, in tenths of a point; the best move; and its value.

    Raises IllegalMove if the move may not be made.
    """
    why = refusal(view.history, view.cards, move)
    if why:
        raise IllegalMove(why)
    values = robots.values(view, evaluator)
    best, most = max(values, key=lambda pair: pair[1])
    cost = most - dict(values)[move]
    # The robot itself gives up points where that wins the match, and so may a person.
    if cost and robots.choose(LEVEL, view, evaluator)[0] == move:
        return 0, move, most
    return cost, best, most


def remark(
    record: Record, hand: Hand, grade_all: bool = False, evaluator: "Evaluator | None" = None
) -> Remark:
    """On the record's next move after `hand`, which is the record replayed part of the way.

    It grades a person's choices, if the coach's robot is ready. With `grade_all` it grades a
    robot's moves and forced ones too.
    """
    history = hand.history
    number = len(history.moves)
    said = Remark(number, history.turn, record.moves[number])
    view = record.view(hand)
    by_robot = record.seats[said.seat].is_robot
    if by_robot and robots.known(record.robot):
        # A robot is a pure function of its view, so asking it again gives the reason that it had.
        said.reason = robots.choose(robots.name(record.robot), view, evaluator)[1]
    is_choice = not by_robot and history.phase != MUST_DRAW
    if (is_choice or grade_all) and robots.ready(LEVEL):
        said.graded = True
        said.cost, said.better, said.outlook = grade(view, said.move, evaluator)
    return said


def review(
    record: Record, grade_all: bool = False, evaluator: "Evaluator | None" = None
) -> "Iterator[tuple[Remark, Hand]]":
    """The `remark` on each move in turn, with the hand after that move. The hand is not a copy."""
    hand = record.replay(0)
    for move in record.moves:
        said = remark(record, hand, grade_all, evaluator)
        hand.play(move)
        yield said, hand


def words(move: Move) -> str:
    """A move as advice: `Take Up`, `drop 7♥`."""
    if is_drop(move):
        return ("knock " if is_knock(move) else "drop ") + label(card_of(move))
    return "Take Up" if move == UP else "Take Down" if move == DOWN else "Pass"


def past(move: Move, taken: Card = NO_CARD, brief: bool = False) -> str:
    """A move as news: `took 7♥`, `dropped K♠`. `taken` is the card taken, if it may be told."""
    if move == PASS:
        return "passed"
    if is_knock(move):
        return ("knocked " if brief else "knocked, dropping ") + label(card_of(move))
    if is_drop(move):
        return "dropped " + label(move)
    if taken == NO_CARD:
        return "took the up card" if move == UP else "drew"
    return ("took " if move == UP else "drew ") + label(taken)


def points(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"
