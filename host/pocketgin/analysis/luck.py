"""Splits a hand's result into luck and skill. See docs/reference/coach.md.

Each part of luck compares what happened with what might as well have happened. So on fair deals it
averages nothing, whoever plays and however well, and whatever the robot's estimates get wrong.
"""

from array import array
from statistics import fmean
from typing import NamedTuple

from gincore import robots
from gincore.cards import Card, Cards, add, gather, holds
from gincore.hand import Hand
from gincore.history import DOWN, History
from gincore.melds import deadwood, joins, weigh
from gincore.rules import Rules
from gincore.view import View

# What a draw is worth in points, for each thing that it does. Rounded from a straight-line fit to
# the results of 9,000 hands between the robots. Gin is worth its bonus as well.
_FOR_A_POINT_OF_DEADWOOD = 0.3
_FOR_A_MELD = 3
_FOR_A_KNOCK = 6


class Split(NamedTuple):
    """In points for the person. With `rest`, the first four add up to the result.

    The mistakes are those that were really played, so one that the coach stopped is not among them.
    """

    deal: float
    draws: float
    own_mistakes: float
    robot_mistakes: float
    rest: float


def split(deal: float, draws: float, own: float, robot: float, gain: int) -> Split:
    parts = [round(part, 1) for part in (deal, draws, own, robot)]
    return Split._make([*parts, round(gain - sum(parts), 1)])


def of_the_deal(hand: Hand, target: int) -> float:
    """How much more the person's ten cards were worth than the other's, in the same seat."""
    opening = History(hand.history.rules, 1, hand.history.upcard)
    views = (View(opening, 0, gather(hand.dealt(seat)), [], (0, 0), target) for seat in (0, 1))
    mine, theirs = (robots.values(view)[0][1] for view in views)
    return (mine - theirs) / 10


def of_the_draws(hand: Hand, moves: bytes) -> float:
    """Of all that these moves make, from the hand's deal on. The hand is left as it is."""
    hand, luck = Hand(hand.history.rules, hand.history.dealer, hand.deck), 0.0
    for move in moves:
        luck += of_the_next_draw(hand) if move == DOWN else 0
        hand.play(move)
    return luck


def of_the_next_draw(hand: Hand) -> float:
    """For the person: how much better the stock's top card is, for the player on turn, than the
    average of the cards in the stock.
    """
    history = hand.history
    worth = _worths(history, hand.cards[history.turn], hand.deck[52 - history.stock :])
    luck = (worth[0] - fmean(worth)) * history.rules.times(history.upcard)
    return -luck if history.turn else luck


def _worths(history: History, cards: Cards, stock: bytes) -> list[float]:
    rules = history.rules
    now, of_nine = deadwood(rules.table, cards), _after_the_best_drop(rules, cards)
    melding = array("H", (joins(cards, suit, rules.ace) for suit in range(4)))

    def worth(card: Card) -> float:
        # Most cards meld with nothing, and then there is no need to search for the best drop.
        left, melds = min(now, of_nine + rules.value(card)), holds(melding, card)
        if melds:
            eleven = cards[:]
            add(eleven, card)
            left = _after_the_best_drop(rules, eleven)
        ending = _FOR_A_KNOCK * (left <= history.limit) + rules.gin * (not left)
        return ending + _FOR_A_MELD * melds - _FOR_A_POINT_OF_DEADWOOD * left

    return list(map(worth, stock))


def _after_the_best_drop(rules: Rules, cards: Cards) -> int:
    """The deadwood that it leaves."""
    return int(weigh(rules.table, cards, 1)) >> 4
