"""What the coach makes of one hand."""

from typing import TYPE_CHECKING, Any, NamedTuple

from gincore import coach, robots
from gincore.history import DOWN
from gincore.record import Record
from gincore.steps import finish
from gincore.view import View
from pocketgin.analysis import luck, stats
from pocketgin.errors import Failure

if TYPE_CHECKING:
    from gincore.steps import Steps

# Raise it when a grade's fields, or the coach's words, change. Older grades are then made again.
FORMAT = 1


class Mistake(NamedTuple):
    """A person's. `at` counts the hand's moves from 1, and `cost` is in estimated points."""

    at: int
    kind: str
    cost: float
    comment: str


class Grade(NamedTuple):
    """`accuracies` are those of a person's unaided choices.

    `reasons` has the robot's for each move, or is empty: they are slow, and only for replays.
    """

    accuracies: list[int]
    mistakes: list[Mistake]
    split: luck.Split
    reasons: list[str]

    @classmethod
    def from_lists(cls, stored: Any) -> "Grade":
        accuracies, mistakes, split, reasons = stored
        return cls(accuracies, [Mistake(*each) for each in mistakes], luck.Split(*split), reasons)


def version() -> str:
    return f"{robots.name(robots.identity(coach.LEVEL))} {FORMAT}"


def require() -> None:
    try:
        robots.require(coach.LEVEL)
    except ValueError as error:
        raise Failure(str(error)) from None


def grade(record: Record, with_reasons: bool) -> Grade:
    return finish(in_steps(record, with_reasons))


def in_steps(record: Record, with_reasons: bool) -> "Steps[Grade]":
    """Gathers the coach's remark on each move."""
    accuracies, mistakes, estimates, reasons = [], [], [], []
    hand, expected = record.replay(0), None
    for number, move in enumerate(record.moves):
        said = yield from coach.remarking(record, hand, True, with_reasons)
        if coach.is_own_choice(record, hand) and number not in record.hints:
            accuracies.append(coach.accuracy(record.view(hand), said.cost))
        if said.is_mistake() and not record.seats[said.seat].is_robot:
            mistakes.append(_mistake(record.view(hand), said))
        if with_reasons:
            reasons.append(coach.to_opponent(said.reason))
        drawn = 0 if expected is None else said.outlook - expected
        estimates.append(luck.Estimate(said.seat, said.outlook, said.cost, drawn))
        expected = said.outlook - said.cost if move == DOWN else None
        hand.play(move)
    return Grade(accuracies, mistakes, luck.split(estimates, stats.gain(record)), reasons)


def add_reasons(record: Record, made: Grade) -> Grade:
    """A grade that was made without the robot's reasons, with them."""
    hand, reasons = record.replay(0), []
    for move in record.moves:
        why = finish(coach.robots_reason(record, hand))
        reasons.append(coach.to_opponent(why.text) if why else "")
        hand.play(move)
    return made._replace(reasons=reasons)


def _mistake(view: View, said: coach.Remark) -> Mistake:
    why = coach.reason(view, said.better, said.move, said.cost)
    advice = coach.instead(said.move, said.better)
    comment = f"Better: {advice}, by an estimated {coach.points(said.cost)} points. {why.text}"
    return Mistake(said.number + 1, why.kind, said.cost / 10, comment)
