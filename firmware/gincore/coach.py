"""Grades moves by the strongest robot's estimates, and says why one is better.

The device's review and the desktop's replay and report all come from here.
See docs/reference/coach.md.
"""

from gincore import robots
from gincore.hand import Hand
from gincore.history import MUST_DRAW, IllegalMove, Move, card_of, is_knock
from gincore.native import const
from gincore.notation import past as past
from gincore.notation import words as words
from gincore.reasons import WORTH_TELLING as WORTH_TELLING
from gincore.reasons import Reason as Reason
from gincore.reasons import reason as reason
from gincore.reasons import reasoning as reasoning
from gincore.record import Record
from gincore.robots import explain as explain
from gincore.steps import finish
from gincore.view import View, refusal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gincore.steps import Steps

LEVEL = "master"
WORTH_STOPPING = 30  # In tenths of a point. Such a mistake is also kept as a drill.


class Remark:
    """What there is to say of one move. `number` counts the hand's moves from 0.

    `why` explains a robot's move, if its version is known, and `reason` is its text if that has a
    lesson. If the move is `graded`, then `cost`, `better` and `outlook` are what `grade` gave for
    `chosen`. That is the move itself, unless the coach stopped the player's first choice.
    """

    def __init__(self, number: int, seat: int, move: Move) -> None:
        self.number = number
        self.seat = seat
        self.move = move
        self.reason = ""
        self.why: Reason | None = None
        self.graded = False
        self.cost = self.outlook = 0
        self.better = self.chosen = move

    def is_mistake(self) -> bool:
        return self.cost >= WORTH_TELLING


def grade(view: View, move: Move) -> tuple[int, Move, int]:
    """What the move is estimated to cost, in tenths of a point; the best move; and its value.

    Raises IllegalMove if the move may not be made.
    """
    return finish(grading(view, move))


def grading(view: View, move: Move, is_own_move: bool = False) -> "Steps[tuple[int, Move, int]]":
    """`grade`, in steps. With `is_own_move` the coach's robot made it, so it is no mistake."""
    why = refusal(view.history, view.cards, move)
    if why:
        raise IllegalMove(why)
    values = robots.values(view)
    best, most = values[0]
    cost = most - dict(values)[move]
    yield
    # The robot itself gives up points where that wins the match, and so may a person.
    if cost and (is_own_move or robots.move(LEVEL, view) == move):
        return 0, move, most
    return cost, best, most


def costing(view: View) -> "Steps[dict[Move, int]]":
    """In steps, what `grade` would give as the cost of each legal move."""
    values = robots.values(view)
    yield
    costs = {move: values[0][1] - value for move, value in values}
    costs[robots.move(LEVEL, view)] = 0
    return costs


def to_opponent(text: str) -> str:
    """A reason for one player's move, as it is told to the other."""
    return text.replace("They ", "You ").replace("they ", "you ")


def is_own_choice(record: Record, hand: Hand) -> bool:
    """Whether a person is on turn, and has more than one move."""
    return not record.seats[hand.history.turn].is_robot and hand.history.phase != MUST_DRAW


def first_choice(record: Record, hand: Hand) -> Move:
    """The record's next move after `hand`; or, if the coach stopped another first, that one."""
    number = len(hand.history.moves)
    stopped = record.stopped(number)
    return record.moves[number] if stopped is None or hand.refusal(stopped) else stopped


def remark(record: Record, hand: Hand, grade_all: bool = False, explains: bool = True) -> Remark:
    """On the record's next move after `hand`, which is the record replayed part of the way.

    It grades a person's choices, if the coach's robot is ready. With `grade_all` it grades a
    robot's moves and forced ones too. Without `explains` it leaves out a robot's reason.
    """
    return finish(remarking(record, hand, grade_all, explains))


def remarking(
    record: Record, hand: Hand, grade_all: bool = False, explains: bool = True
) -> "Steps[Remark]":
    """`remark`, in steps."""
    history = hand.history
    number = len(history.moves)
    said = Remark(number, history.turn, record.moves[number])
    if explains:
        said.why = yield from robots_reason(record, hand)
        said.reason = said.why.text if said.why and said.why.has_lesson else ""
    if (is_own_choice(record, hand) or grade_all) and robots.ready(LEVEL):
        # Habits are left out, or the robot's outlook would include its lead over this person.
        view = hand.view(said.seat, record.match.scores, record.match.target)
        is_own_move = record.seats[said.seat].is_robot and record.robot == robots.identity(LEVEL)
        said.graded, said.chosen = True, first_choice(record, hand)
        said.cost, said.better, said.outlook = yield from grading(view, said.chosen, is_own_move)
    return said


def robots_reason(record: Record, hand: Hand) -> "Steps[Reason | None]":
    """In steps, why the record's next move was made, if a robot of a known version made it."""
    if not record.seats[hand.history.turn].is_robot or not robots.known(record.robot):
        return None
    move = record.moves[len(hand.history.moves)]
    return (yield from robots.explaining(robots.name(record.robot), record.view(hand), move))


def review(record: Record, grade_all: bool = False) -> "Iterator[tuple[Remark, Hand]]":
    """The `remark` on each move in turn, with the hand after that move. The hand is not a copy."""
    hand = record.replay(0)
    for move in record.moves:
        said = remark(record, hand, grade_all)
        hand.play(move)
        yield said, hand


def instead(move: Move, better: Move) -> str:
    """The better move as advice. Where it drops the same card as a knock did, that is `play on`."""
    return "play on" if is_knock(move) and card_of(move) == better else words(better)


def points(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"
