"""Splits a hand's result into luck and skill. See docs/coach.md.

Each part of luck compares what happened with what might as well have happened. So on fair deals it
averages nothing, whoever plays and however well, and whatever the robot's estimates get wrong.
"""

from statistics import fmean
from typing import NamedTuple

from gincore import robots
from gincore.cards import Card, Cards, add, gather, listed
from gincore.hand import Hand
from gincore.history import DOWN, History
from gincore.melds import deadwood, deadwood_without, makes_meld
from gincore.view import View

# What a draw is worth in points, for each thing that it does. Rounded from a straight-line fit to
# the results of 9,000 hands between the robots. Gin is worth its bonus as well.
_FOR_A_POINT_OF_DEADWOOD = 0.3
_FOR_A_MELD = 3
_FOR_A_KNOCK = 6


class Split(NamedTuple):
    """In points for the person. With `rest`, the first four add up to the result."""

    deal: float
    draws: float
    own_decisions: float
    robot_decisions: float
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
    rules, held = history.rules, listed(cards)
    now = deadwood(rules.table, cards)
    of_nine = min(deadwood_without(rules.table, cards, card) for card in held)

    def worth(card: Card) -> float:
        # Most cards meld with nothing, and then there is no need to search for the best drop.
        left, melds = min(now, of_nine + rules.value(card)), makes_meld(cards, card, rules.ace)
        if melds:
            eleven = cards[:]
            add(eleven, card)
            left = min(now, *(deadwood_without(rules.table, eleven, drop) for drop in held))
        ending = _FOR_A_KNOCK * (left <= history.limit) + rules.gin * (not left)
        return ending + _FOR_A_MELD * melds - _FOR_A_POINT_OF_DEADWOOD * left

    return list(map(worth, stock))
