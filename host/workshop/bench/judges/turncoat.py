"""A judge of master: it changes its habit. No robot was trained or tuned against it.

It knocks at once until someone has a third of the target, and then lies in wait for gin or an
undercut. It keeps pairs and runs of two while the stock is long. Play it as miser.py says.
"""

from gincore.cards import Card, listed, remove
from gincore.counting.partners import drops, is_worth_taking
from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP, Move
from gincore.melds import joins
from gincore.view import View


def choose(view: View) -> Move:
    history = view.history
    if history.phase != DROP:
        wanted = history.phase != MUST_DRAW and is_worth_taking(view, history.pile[-1])
        return UP if wanted else PASS if history.phase == OFFER else DOWN
    choices = drops(view, view.cards, history.taken_up)
    least, plain = choices[0]
    is_eager = 3 * max(view.scores) < view.target or history.discards[view.seat] < 2
    if not least or (least <= history.limit and is_eager):
        return KNOCK | plain
    near = [(left, card) for left, card in choices if left < least + 9]
    return min((8 * left - _outs(view, card) * history.stock, card) for left, card in near)[1]


def _outs(view: View, dropped: Card) -> int:
    """The cards that would meld with the rest, and may still be in the stock."""
    history = view.history
    kept, outs = view.cards[:], view.cards[:]
    remove(kept, dropped)
    for suit in range(4):
        gone = view.cards[suit] | history.shown[1 - view.seat][suit]
        outs[suit] = joins(kept, suit, view.rules.ace) & ~gone
    return sum(card not in history.pile for card in listed(outs))
