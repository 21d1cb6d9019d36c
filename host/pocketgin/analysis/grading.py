"""What the coach makes of one hand."""

from typing import TYPE_CHECKING, Any, NamedTuple

from gincore import coach, robots
from gincore.hand import Hand
from gincore.history import MUST_DRAW, Move
from gincore.match import PERSON, ROBOT
from gincore.record import Record
from gincore.steps import finish
from gincore.view import View
from pocketgin.analysis import ending, luck, stats
from pocketgin.analysis.ending import Ending
from pocketgin.analysis.melding import Change, Melding
from pocketgin.errors import Failure

if TYPE_CHECKING:
    from gincore.steps import Steps

# Raise it when a grade's fields, or the coach's words, change.
FORMAT = 4


class Mistake(NamedTuple):
    """A person's. `number` counts the hand's moves from 0, and `cost` is in tenths of a point.

    `chosen` is the move that was made, unless the coach stopped the player's first choice. `why` is
    empty if no plain fact explains the cost.
    """

    number: int
    chosen: Move
    better: Move
    cost: int
    kind: str
    why: str

    def advice(self) -> str:
        better = coach.instead(self.chosen, self.better)
        return f"Better: {better}, by an estimated {coach.points(self.cost)} points."


class Grade(NamedTuple):
    """All that is slow to work out about a hand, so that it can be kept.

    `reasons` and `prices` have an item for each move. A reason is the robot's, or is empty. Prices
    are moves and their costs by turns, in tenths of a point: for a person every legal move, best
    first, and for a robot only the move that it made.
    """

    mistakes: list[Mistake]
    split: luck.Split
    reasons: list[str]
    prices: list[list[int]]
    melds: list[Change]
    ending: Ending

    @classmethod
    def from_lists(cls, stored: Any) -> "Grade":
        made, split, reasons, prices, melds, end = stored
        mistakes, changes = list(map(Mistake._make, made)), list(map(tuple, melds))
        return cls(mistakes, luck.Split(*split), reasons, prices, changes, Ending(*end))

    def costs(self) -> dict[int, int]:
        """As `Losses.add` takes them."""
        return {mistake.number: mistake.cost for mistake in self.mistakes}


def version(number: int = 0) -> str:
    """The name under which grades are stored: those of this format, or of an earlier one."""
    return f"{robots.name(robots.identity(coach.LEVEL))} {number or FORMAT}"


def require() -> None:
    try:
        robots.require(coach.LEVEL)
    except ValueError as error:
        raise Failure(str(error)) from None


def grade(record: Record) -> Grade:
    return finish(in_steps(record))


def in_steps(record: Record) -> "Steps[Grade]":
    mistakes, reasons, prices, lost = [], [], [], [0, 0]
    hand = record.replay(0)
    melding = Melding(hand)
    for move in record.moves:
        seat = hand.history.turn
        why = yield from coach.robots_reason(record, hand)
        reasons.append(coach.to_opponent(why.text) if why and why.has_lesson else "")
        costs = yield from _costing(record, hand, move)
        prices.append([each for pair in costs.items() for each in pair])
        if costs.get(move, 0) >= coach.WORTH_TELLING:
            lost[seat] += costs[move]
        if coach.is_own_choice(record, hand):
            chosen = coach.first_choice(record, hand)
            if costs[chosen] >= coach.WORTH_TELLING:
                mistakes.append(_mistake(record.view(hand), chosen, costs))
        hand.play(move)
        melding.follow(seat)
    deal, draws = luck.of_the_deal(hand, record.match.target), luck.of_the_draws(hand, record.moves)
    split = luck.split(deal, draws, -lost[PERSON] / 10, lost[ROBOT] / 10, stats.gain(record))
    return Grade(mistakes, split, reasons, prices, melding.changes, ending.of(record, hand))


def costs(record: Record) -> dict[int, int]:
    """What `Grade.costs` would give, for much less work."""
    found, hand = {}, record.replay(0)
    for number, move in enumerate(record.moves):
        if (said := coach.remark(record, hand, explains=False)).is_mistake():
            found[number] = said.cost
        hand.play(move)
    return found


def costs_in_format_1(stored: Any) -> dict[int, int]:
    """They still hold. The rest of such a grade is out of date, and it has no prices."""
    return {move - 1: round(10 * points) for move, _, points, _ in stored[1]}


def _costing(record: Record, hand: Hand, move: Move) -> "Steps[dict[Move, int]]":
    """There is nothing to judge in a forced move, or in one that the coach's own robot made."""
    if coach.is_own_choice(record, hand):
        return (yield from coach.costing(record.view(hand)))
    if hand.history.phase == MUST_DRAW or record.robot == robots.identity(coach.LEVEL):
        return {}
    said = yield from coach.remarking(record, hand, grade_all=True, explains=False)
    return {move: said.cost}


def _mistake(view: View, chosen: Move, costs: dict[Move, int]) -> Mistake:
    better = next(iter(costs))
    why = coach.reason(view, better, chosen, costs[chosen])
    number = len(view.history.moves)
    return Mistake(number, chosen, better, costs[chosen], why.kind, why.text * why.has_lesson)
