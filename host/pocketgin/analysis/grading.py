"""What the coach makes of one hand."""

from typing import TYPE_CHECKING, Any, NamedTuple

from gincore import coach, robots
from gincore.hand import Hand
from gincore.match import PERSON, ROBOT
from gincore.record import Record
from gincore.steps import finish
from gincore.view import View
from pocketgin.analysis import luck, stats
from pocketgin.errors import Failure

if TYPE_CHECKING:
    from gincore.steps import Steps

# Raise it when a grade's fields, or the coach's words, change.
FORMAT = 3


class Mistake(NamedTuple):
    """A person's. `at` counts the hand's moves from 1, and `cost` is in estimated points."""

    at: int
    kind: str
    cost: float
    comment: str


class Grade(NamedTuple):
    """`reasons` has the robot's for each move, or is empty: they are slow, and only for replays."""

    mistakes: list[Mistake]
    split: luck.Split
    reasons: list[str]

    @classmethod
    def from_lists(cls, stored: Any) -> "Grade":
        mistakes, split, reasons = stored
        return cls([Mistake(*each) for each in mistakes], luck.Split(*split), reasons)

    def costs(self) -> dict[int, int]:
        """As `Losses.add` takes them."""
        return {mistake.at - 1: round(10 * mistake.cost) for mistake in self.mistakes}


def version(number: int = 0) -> str:
    """The name under which grades are stored: those of this format, or of an earlier one."""
    return f"{robots.name(robots.identity(coach.LEVEL))} {number or FORMAT}"


def require() -> None:
    try:
        robots.require(coach.LEVEL)
    except ValueError as error:
        raise Failure(str(error)) from None


def grade(record: Record, with_reasons: bool) -> Grade:
    return finish(in_steps(record, with_reasons))


def in_steps(record: Record, with_reasons: bool) -> "Steps[Grade]":
    """Gathers the coach's remark on each move."""
    mistakes, reasons, costs = [], [], [0.0, 0.0]
    hand = record.replay(0)
    for move in record.moves:
        said = yield from coach.remarking(record, hand, True, with_reasons)
        costs[said.seat] += said.cost / 10
        if said.is_mistake() and not record.seats[said.seat].is_robot:
            mistakes.append(_mistake(record.view(hand), said))
        if with_reasons:
            reasons.append(coach.to_opponent(said.reason))
        hand.play(move)
    return Grade(mistakes, _split(record, hand, -costs[PERSON], costs[ROBOT]), reasons)


def from_format_1(record: Record, stored: Any) -> Grade:
    """Its costs still hold. Its luck leant to one side, and its words have changed since."""
    made, mistakes = Grade.from_lists(stored[1:]), []
    for mistake in made.mistakes:
        hand = record.replay(mistake.at - 1)
        mistakes.append(_mistake(record.view(hand), coach.remark(record, hand, explains=False)))
    own, robot = made.split.own_decisions, made.split.robot_decisions
    return Grade(mistakes, _split(record, record.replay(0), own, robot), [])


def costs(record: Record) -> dict[int, int]:
    """What `Grade.costs` would give, for much less work."""
    found, hand = {}, record.replay(0)
    for number, move in enumerate(record.moves):
        if (said := coach.remark(record, hand, explains=False)).is_mistake():
            found[number] = said.cost
        hand.play(move)
    return found


def add_reasons(record: Record, made: Grade) -> Grade:
    """A grade that was made without the robot's reasons, with them."""
    hand, reasons = record.replay(0), []
    for move in record.moves:
        why = finish(coach.robots_reason(record, hand))
        reasons.append(coach.to_opponent(why.text) if why and why.has_lesson else "")
        hand.play(move)
    return made._replace(reasons=reasons)


def _split(record: Record, hand: Hand, own: float, robot: float) -> luck.Split:
    deal, draws = luck.of_the_deal(hand, record.match.target), luck.of_the_draws(hand, record.moves)
    return luck.split(deal, draws, own, robot, stats.gain(record))


def _mistake(view: View, said: coach.Remark) -> Mistake:
    """One that no plain fact explains still counts as points lost, but nothing is said of it."""
    why = coach.reason(view, said.better, said.chosen, said.cost)
    advice = coach.instead(said.chosen, said.better)
    comment = f"Better: {advice}, by an estimated {coach.points(said.cost)} points. {why.text}"
    if said.chosen != said.move:
        comment = f"The coach stopped {coach.words(said.chosen)}. {comment}"
    return Mistake(said.number + 1, why.kind, said.cost / 10, comment * why.has_lesson)
