"""How master chooses. It uses only integers and arrays, so that numba can compile it too."""

from gincore.cards import NO_CARD, Card, add, remove
from gincore.history import DOWN, DROP, KNOCK, OFFER, PASS, UP, Move
from gincore.native import const
from gincore.robots.drops import card_dropped, deadwood_left, list_drops, loose_cards_left
from gincore.robots.master import inputs
from gincore.robots.master.guess import guess
from gincore.robots.master.judge import DRAW, KNOCK_NOW, PLAY_ON, ZERO, judge
from gincore.robots.master.marks import mark_cards
from gincore.robots.master.position import Position
from gincore.robots.master.setting import HORIZON

POINT = const(80)  # Values are in 80ths of a point.
_MOST_DROPS = const(7)
_MOST_DROPS_AFTER_UP = const(3)
_WIDEST = const(12)


def best_move(position: Position) -> Move:
    """The phase must be one that offers a choice."""
    study(position)
    if position.phase == DROP:
        if _knock_wins_match(position):
            return KNOCK | card_dropped(position.drops[0])
        return best_valued(position, value_candidates(position)) & 255
    if has_gin(position):
        return UP
    if best_valued(position, value_candidates(position)) >> 8 > draw_value(position):
        return UP
    return PASS if position.phase == OFFER else DOWN


def study(position: Position) -> int:
    """Guesses at the hidden cards, and lists the drops. Returns how many drops there are."""
    cards, marks, facts = position.cards, position.marks, position.facts
    began, top = position.they_began, position.first_upcard
    mark_cards(position.moves, position.move_count, top, began, cards, marks, facts)
    guess(position.net, marks, cards, facts, position.work, position.odds)
    return list_drops(position.table, cards, position.kept, position.drops)


def has_gin(position: Position) -> bool:
    return deadwood_left(position.drops[0]) == 0


def may_knock(position: Position, place: int) -> bool:
    """With the drop at this place in the list."""
    return deadwood_left(position.drops[place]) <= position.facts[inputs.LIMIT]


def is_candidate(position: Position, place: int) -> bool:
    """To save time it judges only the first few drops, and none of those that wrecks a meld."""
    drop, least = position.drops[place], position.drops[0]
    return place < (_MOST_DROPS if position.phase == DROP else _MOST_DROPS_AFTER_UP) and (
        deadwood_left(drop) <= deadwood_left(least) + _WIDEST
        or loose_cards_left(drop) <= loose_cards_left(least) + 1
    )


def value_candidates(position: Position) -> int:
    """Fills `valued`, with any knock first, and returns how many moves are in it.

    It knocks only with the least deadwood, and with gin it considers nothing else.
    """
    count = 0
    for place in range(_MOST_DROPS):
        if is_candidate(position, place):
            card = card_dropped(position.drops[place])
            play_on = drop_value(position, card)
            if place == 0 and may_knock(position, place):
                position.valued[0] = knock_value(position) << 8 | KNOCK | card
                count = 1
                if has_gin(position):
                    break
            position.valued[count] = play_on << 8 | card
            count += 1
    return count


def best_valued(position: Position, count: int) -> int:
    best = position.valued[0]
    for place in range(1, count):
        best = max(best, position.valued[place])
    return best


def drop_value(position: Position, card: Card) -> int:
    """Of dropping the card and playing on. On the last turn that draws the hand."""
    cards, melded, shown, work = position.cards, position.melded, position.shown, position.work
    odds, facts = position.odds, position.facts
    judge(position.net, position.table, cards, melded, shown, odds, facts, work, card)
    return 0 if position.is_last_turn else work[PLAY_ON] - ZERO


def knock_value(position: Position) -> int:
    """Of knocking with the card that `drop_value` has just judged."""
    return position.work[KNOCK_NOW] - ZERO


def draw_value(position: Position) -> int:
    """Of leaving the up card."""
    remove(position.cards, position.kept)
    remove(position.shown, position.kept)
    drop_value(position, NO_CARD)
    add(position.cards, position.kept)
    add(position.shown, position.kept)
    return position.work[DRAW] - ZERO


def _knock_wins_match(position: Position) -> bool:
    """Whether it may knock, and expects that to bring the points that it still needs."""
    facts = position.facts
    ours, theirs = facts[inputs.OUR_SCORE], facts[inputs.THEIR_SCORE]
    doubled = facts[inputs.DOUBLED]
    if not ours or not may_knock(position, 0):
        return False
    # With the scores left out, a value is plain points.
    facts[inputs.OUR_SCORE] = facts[inputs.THEIR_SCORE] = facts[inputs.DOUBLED] = 0
    drop_value(position, card_dropped(position.drops[0]))
    facts[inputs.OUR_SCORE], facts[inputs.THEIR_SCORE] = ours, theirs
    facts[inputs.DOUBLED] = doubled
    return knock_value(position) >= (HORIZON - ours) * POINT
