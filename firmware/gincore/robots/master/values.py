"""The value of every legal move, for the coach. Like `choice`, it is compiled by numba too."""

from gincore.history import DOWN, DROP, KNOCK, MUST_DRAW, OFFER, PASS, UP
from gincore.melds import deadwood
from gincore.robots.drops import card_dropped, deadwood_left
from gincore.robots.master import choice, inputs
from gincore.robots.master.choice import POINT
from gincore.robots.master.position import Position

# Training never passes up gin. Played out, that loses 8 points or more on average, at any stage.
_PASSING_UP_GIN = 8 * POINT


def value_every_move(position: Position) -> int:
    """Fills `position.valued`, and returns how many moves are in it."""
    drops = choice.study(position)
    if position.phase == DROP:
        return _value_drops(position, drops)
    draw, count = choice.draw_value(position), 0
    if position.phase != MUST_DRAW:
        take = choice.best_valued(position, choice.value_candidates(position)) >> 8
        position.valued[0], count = take << 8 | UP, 1
        if choice.has_gin(position):
            draw = min(draw, take - POINT)
    position.valued[count] = draw << 8 | (PASS if position.phase == OFFER else DOWN)
    return count + 1


def _value_drops(position: Position, drops: int) -> int:
    """Training seldom tries a move that is not a candidate, so the values of those are capped."""
    valued, has_gin = position.valued, choice.has_gin(position)
    has_big_gin = position.facts[inputs.BIG_GIN_BONUS] > 0 and not deadwood(
        position.table, position.cards
    )
    count = choice.value_candidates(position)
    best_knock = valued[0] >> 8
    cap = (choice.best_valued(position, count) >> 8) - (_PASSING_UP_GIN if has_gin else POINT)
    for place in range(drops):
        needs_drop = has_gin or not choice.is_candidate(position, place)
        needs_knock = place > 0 and (has_big_gin or choice.may_knock(position, place))
        if not needs_drop and not needs_knock:
            continue
        card, left = card_dropped(position.drops[place]), deadwood_left(position.drops[place])
        extra = left - deadwood_left(position.drops[0])
        play_on = choice.drop_value(position, card)
        if needs_drop:
            if not position.is_last_turn:
                play_on = min(play_on, cap - extra * POINT // 8)
            valued[count] = play_on << 8 | card
            count += 1
        if needs_knock:
            # Every gin scores alike, and each point of deadwood costs a knock a point at least.
            knock = best_knock
            if left and not has_big_gin:
                knock = min(choice.knock_value(position), best_knock - extra * POINT)
            valued[count] = knock << 8 | KNOCK | card
            count += 1
    return count
