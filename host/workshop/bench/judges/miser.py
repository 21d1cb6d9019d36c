"""A judge of master: it gives nothing away. No robot was trained or tuned against it.

It drops what the opponent is least able to use, collects low cards, and knocks only when an
undercut is unlikely. Play it with `pocketgin arena python:` and this file.
"""

from gincore.cards import Card, add, holds, listed, rank_of
from gincore.counting.partners import drops, go_together, is_worth_taking
from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP, Move
from gincore.view import View


def choose(view: View) -> Move:
    history = view.history
    if history.phase != DROP:
        wanted = history.phase != MUST_DRAW and _wants(view, history.pile[-1])
        return UP if wanted else PASS if history.phase == OFFER else DOWN
    choices = drops(view, view.cards, history.taken_up)
    least, plain = choices[0]
    # The longer the hand, the less deadwood the opponent is likely to have.
    if least <= min(history.limit, max(history.stock // 2 - 3, 0)):
        return KNOCK | plain
    return min((left + _use(view, card), card) for left, card in choices if left < least + 9)[1]


def _wants(view: View, card: Card) -> bool:
    if is_worth_taking(view, card):
        return True
    eleven = view.cards[:]
    add(eleven, card)
    left = drops(view, eleven, card)[0][0]
    is_new = not holds(view.history.refused[view.seat], card)
    return is_new and view.rules.value(card) < 3 and 0 < left < 16


def _use(view: View, card: Card) -> int:
    """In points of deadwood: what dropping the card may give the opponent, and cost itself."""
    history = view.history
    took = sum(go_together(card, other) for other in listed(history.shown[1 - view.seat]))
    gone = sum(rank_of(other) == rank_of(card) for other in history.pile)
    own = sum(go_together(card, other) for other in listed(view.cards))
    return 6 * took - 3 * gone + 3 * own
