"""A patient rule-based player: it drops for its next draw, and after four turns waits for gin.

`gains_by_taking` and `best_drop` use only integers and arrays, so that numba can compile them too.
"""

from array import array

from gincore.cards import Card, add, rank_of, remove
from gincore.counting.belief import believe, danger
from gincore.history import KNOCK, Move
from gincore.melds import deadwood, deadwood_without, makes_meld
from gincore.native import const, ptr16, ptr32
from gincore.robots.drops import card_dropped, deadwood_left, list_drops
from gincore.robots.outlook import sum_next_draws
from gincore.view import View

# A style of play is five numbers. First, the turns in which it knocks whenever it may, and the
# most deadwood with which it knocks after them. Then what a loose card, an out for gin and a
# dangerous drop are each worth, in points of expected deadwood.
STYLE = (4, 0, 10, 3, 4)
_WIDEST = const(12)  # Drops that leave this much more than the least deadwood are still weighed.


def wants(view: View, card: Card) -> bool:
    return bool(gains_by_taking(view.rules.table, view.cards[:], card, array("i", bytes(44))))


def drop(view: View, style: tuple[int, int, int, int, int] = STYLE) -> Move:
    history, table = view.history, view.rules.table
    held, draws = believe(view)
    turn = (history.taken_up, history.limit, history.discards[view.seat])
    drops, sums = array("i", bytes(44)), array("i", bytes(16))
    return best_drop(table, view.cards[:], held, draws, drops, sums, turn, style)


def gains_by_taking(table: ptr16, cards: ptr16, card: Card, drops: ptr32) -> bool:
    """Whether, after the best drop, the card is in a meld and the deadwood is lower."""
    ace = table[1] >> 4
    if not makes_meld(cards, card, ace):
        return False
    add(cards, card)
    plain = _plain_drop(drops, list_drops(table, cards, card, drops))
    remove(cards, card)
    value = min(rank_of(card) + 1, 10) if rank_of(card) else ace
    unmelded = deadwood_without(table, cards, card_dropped(plain)) + value
    return deadwood_left(plain) < min(unmelded, deadwood(table, cards))


def best_drop(
    table: ptr16,
    cards: ptr16,
    held: ptr16,
    draws: ptr16,
    drops: ptr32,
    sums: ptr32,
    turn: tuple[int, int, int],
    style: tuple[int, int, int, int, int],
) -> Move:
    """The drop or the knock. `held` and `draws` are the belief; `drops` and `sums` are scratch."""
    kept, limit, turns_played = turn
    early_turns, later_limit, per_card, per_gin_out, per_danger = style
    count = list_drops(table, cards, kept, drops)
    least = deadwood_left(drops[0])
    if least <= limit and (turns_played < early_turns or least <= later_limit):
        return KNOCK | card_dropped(_plain_drop(drops, count))
    best = (1 << 29, 0, 0)
    for place in range(count):
        left, card = deadwood_left(drops[place]), card_dropped(drops[place])
        if left <= least + _WIDEST:
            remove(cards, card)
            sum_next_draws(table, cards, draws, sums)
            add(cards, card)
            # The mean is in 1024ths of a point. Dividing in two steps keeps it within 31 bits.
            whole, part = divmod(sums[1] + per_card * sums[2], sums[0])
            cost = (whole << 10) + (part << 10) // sums[0] - per_gin_out * sums[3]
            cost += per_danger * danger(held, card, table[1] >> 4)
            if (cost, left, card) < best:
                best = (cost, left, card)
    return best[2]


def _plain_drop(drops: ptr32, count: int) -> int:
    """Of the drops that leave the least deadwood, that of the lowest card."""
    plain = drops[0]
    for place in range(1, count):
        if deadwood_left(drops[place]) > deadwood_left(plain):
            break
        if card_dropped(drops[place]) < card_dropped(plain):
            plain = drops[place]
    return plain
