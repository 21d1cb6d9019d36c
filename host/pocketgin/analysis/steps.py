"""A stored hand, move by move, with the robot's reasons and the coach's grades."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gincore import coach
from gincore.cards import NO_CARD
from gincore.history import DOWN, UP, Move
from gincore.record import Record
from gincore.spread import Spread
from pocketgin import notation
from pocketgin.analysis.grading import Grade, Mistake

if TYPE_CHECKING:
    from gincore.spread import Groups


@dataclass
class Step:
    """The table after a move; `seat` is -1 for the deal. `pile` is from the bottom up."""

    seat: int
    text: str
    hands: "list[Groups]"
    pile: list[int]
    stock: int
    comment: str = ""


def replay(record: Record, grade: Grade) -> tuple[list[Step], str]:
    """The steps, and the result in words."""
    who, hand = notation.players(record), record.replay(0)
    history = hand.history
    comments = each_once(grade.reasons)
    for mistake in grade.mistakes:
        comments[mistake.number] = _comment(mistake, record.moves[mistake.number])
    hands = [Spread(history.rules, cards).groups() for cards in hand.cards]
    found = [Step(-1, f"{who[history.dealer]} dealt", hands[:], history.pile[:], history.stock)]
    for number, move in enumerate(record.moves):
        seat = history.turn
        hand.play(move)
        hands[seat] = Spread(history.rules, hand.cards[seat]).groups()
        news = coach.past(move, hand.draws[seat][-1] if move in (UP, DOWN) else NO_CARD)
        if hand.showdown:
            hands[1 - seat], news = hand.showdown.defender.groups(), grade.ending.news
        hinted = " (after a hint)" * (number in record.hints)
        text = f"{who[seat]} {news}{hinted}"
        found.append(Step(seat, text, hands[:], history.pile[:], history.stock, comments[number]))
    return found, " ".join(grade.ending.sentences)


def each_once(reasons: list[str]) -> list[str]:
    """A robot that waits for gin gives the same reason turn after turn."""
    return [said if said and reasons.index(said) == at else "" for at, said in enumerate(reasons)]


def _comment(mistake: Mistake, played: Move) -> str:
    """Nothing is said of a mistake that no plain fact explains, though it counts as points lost."""
    stopped = f"The coach stopped {coach.words(mistake.chosen)}. " * (mistake.chosen != played)
    return mistake.why and f"{stopped}{mistake.advice()} {mistake.why}"
