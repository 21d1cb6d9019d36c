"""A stored hand, move by move, with the robot's reasons and the coach's grades."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gincore import coach
from gincore.cards import NO_CARD, label
from gincore.hand import Hand
from gincore.history import PASS, card_of, is_drop
from gincore.record import Record
from gincore.spread import Spread
from pocketgin import notation
from pocketgin.analysis.grading import Grade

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
    card: int = NO_CARD
    comment: str = ""


def replay(record: Record, grade: Grade) -> tuple[list[Step], str]:
    """The steps, and the result in words. `grade` must have the robot's reasons."""
    who, hand = notation.players(record), record.replay(0)
    history = hand.history
    comments = dict(enumerate(_each_once(grade.reasons), 1))
    comments |= {mistake.at: mistake.comment for mistake in grade.mistakes}
    hands = [Spread(history.rules, cards).groups() for cards in hand.cards]
    found = [Step(-1, f"{who[history.dealer]} dealt", hands[:], history.pile[:], history.stock)]
    for number, move in enumerate(record.moves):
        seat = history.turn
        hand.play(move)
        hands[seat] = Spread(history.rules, hand.cards[seat]).groups()
        card = NO_CARD if move == PASS else card_of(move) if is_drop(move) else hand.draws[seat][-1]
        hinted = " (after a hint)" * (number in record.hints)
        text = f"{who[seat]} {coach.past(move, card)}{hinted}"
        table = (hands[:], history.pile[:], history.stock)
        found.append(Step(seat, text, *table, card, comments[number + 1]))
    return found, _result(record, hand)


def _each_once(reasons: list[str]) -> list[str]:
    """A robot that waits for gin gives the same reason turn after turn."""
    return [said * (said not in reasons[:place]) for place, said in enumerate(reasons)]


def _result(record: Record, hand: Hand) -> str:
    text = notation.outcome(record, hand.end or "abandoned")
    if showdown := hand.showdown:
        text += f" Deadwood {showdown.knocker.deadwood} against {showdown.defender.deadwood}"
        laid = " ".join(label(card) for card, _ in showdown.layoffs)
        text += f", after laying off {laid}." if laid else "."
        text += " It was Big Gin." * showdown.is_big
        text += " The spade doubled it." * (showdown.times > 1)
    return text
