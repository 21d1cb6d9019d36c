"""Puts a decision in words. Each reason states a fact that the value network was given."""

from gincore.cards import gather, holds, label, listed, rank_of
from gincore.melds import deadwood
from gincore.robots.fits import joins, makes_meld
from gincore.robots.master.position import Position, points_in


def for_take(position: Position, card: int, wanted: bool) -> str:
    view = position.view
    melds = makes_meld(view.cards, card, view.rules.ace)
    if not wanted:
        return (
            f"A draw rates above melding {label(card)}" if melds else f"{label(card)} makes no meld"
        )
    now = deadwood(view.rules.table, view.cards)
    left = position.least
    if left < now:
        return label(card) + (" melds:" if melds else " cuts") + f" deadwood {now} to {left}"
    return f"{label(card)} rates above a draw"


def for_knock(position: Position, for_match: bool) -> str:
    left = position.least
    if not left:
        return "Every card melds"
    if position.view.history.last_turn():
        return f"Last turn: knocks with {left}"
    return f"Knocks with {left}" + (" for the match" if for_match else ": waiting is worse")


def for_drop(position: Position, card: int) -> str:
    history = position.view.history
    least = position.least
    outs = position.judge(card)[2]
    if history.last_turn():
        return "Lets the hand end in a draw"
    if least <= history.limit:
        return f"Waits for gin: {_outs(outs)}" if outs else "Playing on rates above a knock"
    # The plain discards leave less deadwood. Say what speaks for keeping one of them.
    for weight, dropped in position.drops:
        if dropped == card:
            left = points_in(weight)
    kept = position.plain_drop
    if left == least:
        return f"Leaves the least deadwood: {least}"
    safer = position.danger(card) < position.danger(kept)
    for taken in listed(history.shown[1 - position.view.seat]):
        if safer and _near(taken, kept):
            return f"Opponent took {label(taken)}: holds {label(kept)}"
    for other in listed(position.cards):
        if other != card and _near(kept, other) and (outs := _pair_outs(position, kept, other)):
            return f"Keeps {label(min(kept, other))} {label(max(kept, other))}: {_outs(outs)}"
    return f"Safer than {label(kept)}" if safer else f"Rates {label(kept)} worth keeping"


def _near(one: int, other: int) -> bool:
    """Whether one meld could hold both."""
    return one != other and (rank_of(one) == rank_of(other) or abs(one - other) < 3)


def _pair_outs(position: Position, one: int, other: int) -> int:
    """How many unseen cards would make a meld with two loose ones."""
    if holds(position.melded, one) or holds(position.melded, other):
        return 0
    pair = gather((one, other))
    ranks = gather()
    for suit in range(4):
        ranks[suit] = joins(pair, suit, position.view.rules.ace)
    return sum(not position.marks[card] for card in listed(ranks))


def _outs(count: int) -> str:
    return f"{count} out" + "s" * (count > 1)
