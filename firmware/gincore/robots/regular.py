"""A kitchen-table player: it counts its outs, but recalls only the last few discards."""

from gincore.cards import Card, gather, listed, rank_of, remove
from gincore.counting.partners import drops, go_together, is_worth_taking, loose
from gincore.history import KNOCK, Move
from gincore.melds import joins
from gincore.view import View

_RECALLED = 3
# It knocks with any deadwood in its first turns, and after those only with little.
_EARLY_TURNS = 6
_LITTLE = 7
# In points of deadwood: keeping back a card that goes with one that the opponent took. An out is 1.
_FEEDS = 3


def wants(view: View, card: Card) -> bool:
    return is_worth_taking(view, card)


def drop(view: View) -> Move:
    history = view.history
    least, plain = drops(view, view.cards, history.taken_up)[0]
    is_eager = history.discards[view.seat] < _EARLY_TURNS or history.last_turn()
    if least <= history.limit and (is_eager or least <= _LITTLE):
        return KNOCK | plain
    held = loose(view, view.cards)
    taken = listed(history.shown[1 - view.seat])

    def burden(card: Card) -> tuple[int, int, Card]:
        feeds = any(go_together(card, other) for other in taken)
        worth = view.rules.value(card) + _outs(view, held, card) - _FEEDS * feeds
        return worth, rank_of(card), card

    return max([card for card in held if card != history.taken_up] or [plain], key=burden)


def _outs(view: View, held: list[Card], dropped: Card) -> int:
    """How many cards, as far as it recalls, could still meld the other loose ones."""
    kept, outs = gather(held), gather()
    remove(kept, dropped)
    for suit in range(4):
        outs[suit] = joins(kept, suit, view.rules.ace) & ~view.cards[suit]
    return len([card for card in listed(outs) if card not in view.history.pile[-_RECALLED:]])
