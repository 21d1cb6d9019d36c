"""A patient rule-based player: it discards for its outlook, and after four turns waits for gin."""

from array import array

from gincore.cards import add, listed, remove
from gincore.history import KNOCK, Move
from gincore.melds import deadwood, deadwood_without, makes_meld
from gincore.robots.belief import believe, danger
from gincore.robots.outlook import look
from gincore.view import View

_EARLY_TURNS = 4
_WIDEST = 12  # Discards that leave this much more than the least deadwood are still weighed.
# What each is worth, in points of expected deadwood.
_CARD = 10
_GIN_OUT = 3
_DANGER = 4


def wants(view: View, card: int) -> bool:
    """It takes a card only if, after the best discard, that melds and the deadwood is lower."""
    rules = view.rules
    if not makes_meld(view.cards, card, rules.ace):
        return False
    now = deadwood(rules.table, view.cards)
    eleven = view.cards[:]
    add(eleven, card)
    left, dropped = min((deadwood_without(rules.table, eleven, c), c) for c in listed(view.cards))
    unmelded = deadwood_without(rules.table, view.cards, dropped) + rules.value(card)
    return left < now and left < unmelded


def drop(view: View) -> Move:
    history = view.history
    table = view.rules.table
    cards = view.cards[:]
    choices = [
        (deadwood_without(table, cards, c), c) for c in listed(cards) if c != history.taken_up
    ]
    least, plain = min(choices)
    if not least or (least <= history.limit and history.discards[view.seat] < _EARLY_TURNS):
        return KNOCK | plain

    held, draws = believe(view)
    sums = array("i", (0, 0, 0, 0))
    weighed = []
    for left, card in choices:
        if left <= least + _WIDEST:
            remove(cards, card)
            look(table, cards, draws, sums)
            add(cards, card)
            # The mean is in 1024ths of a point. Dividing in two steps keeps it within 31 bits.
            whole, part = divmod(sums[1] + _CARD * sums[2], sums[0])
            outlook = (whole << 10) + (part << 10) // sums[0] - _GIN_OUT * sums[3]
            cost = outlook + _DANGER * danger(held, card, view.rules.ace)
            weighed.append((cost, left, card))
    return min(weighed)[2]
