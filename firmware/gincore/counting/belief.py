"""How likely the opponent is to hold each card, in 1024ths. See docs/reference/robots.md."""

from array import array

from gincore.cards import add
from gincore.native import const, micropython, ptr16
from gincore.view import View

SURE = const(1024)
_MOST = const(973)  # No card that it was not seen to take is more than 95% likely.


def believe(view: View) -> "tuple[array[int], array[int]]":
    """By card: the chance that the opponent holds it, and its weight as our next draw."""
    history = view.history
    other = 1 - view.seat
    seen = view.cards[:]
    for card in history.pile:
        add(seen, card)
    held = array("H", bytes(128))
    draws = array("H", bytes(128))
    turns, ace = history.discards[other], view.rules.ace
    estimate(held, draws, seen, history.shown[other], history.refused[other], turns, ace)
    return held, draws


def estimate(
    held: ptr16, draws: ptr16, seen: ptr16, shown: ptr16, refused: ptr16, turns: int, ace: int
) -> None:
    """Fills `held` and `draws`, which must start as zeros. `seen` is our cards and the pile."""
    unknown = 10
    for suit in range(4):
        ranks = shown[suit]
        while ranks:
            ranks &= ranks - 1
            unknown -= 1
    _scale(held, draws, shown, unknown, _weigh(held, seen, shown, refused, min(turns, 10), ace))


@micropython.viper
def _weigh(held: ptr16, seen: ptr16, shown: ptr16, refused: ptr16, turns: int, ace: int) -> int:
    """Gives each unseen card a weight, 2000 where there is no evidence. Returns their sum."""
    total = 0
    shown_ranks = shown[0] | shown[1] | shown[2] | shown[3]
    for suit in range(4):
        for rank in range(13):
            bit = 1 << rank
            if (seen[suit] | shown[suit]) & bit:
                continue
            value = rank + 1 if rank < 9 else 10
            if rank == 0:
                value = ace
            weight = 2000 + 10 * turns * (13 - 2 * value)
            for other in range(4):
                if refused[other] & bit:
                    weight = weight * 563 >> 10
            for side in range(2):
                if refused[suit] & (bit << 1 if side else bit >> 1):
                    weight = weight * 666 >> 10
                if refused[suit] & (bit << 2 if side else bit >> 2):
                    weight = weight * 870 >> 10
            if shown_ranks & bit:
                weight = weight * 5 >> 1
            if shown[suit] & (bit << 1 | bit >> 1):
                weight *= 2
            if shown[suit] & (bit << 2 | bit >> 2):
                weight = weight * 1434 >> 10
            held[suit << 4 | rank] = weight
            total += weight
    return total


@micropython.viper
def _scale(held: ptr16, draws: ptr16, shown: ptr16, unknown: int, total: int) -> int:
    """Turns the weights into chances that add up to the opponent's `unknown` cards."""
    for card in range(61):
        if held[card]:
            chance = held[card] * unknown * SURE // total
            if chance > _MOST:
                chance = _MOST
            held[card] = chance
            draws[card] = SURE - chance
        elif shown[card >> 4] >> (card & 15) & 1:
            held[card] = SURE
    return 0


def danger(held: ptr16, card: int, ace: int) -> int:
    """The chance that the opponent can put `card` in a set, plus the chance of a run."""
    a, b, c = held[card ^ 16], held[card ^ 32], held[card ^ 48]
    chance = a * b + a * c + b * c - 2 * (a * b >> 10) * c >> 10
    suit = card & 48
    rank = card & 15
    last = 13 if ace > 1 else 12
    for place in range(rank, 14, 13):  # An ace has a second place, after the king.
        for low in range(max(place - 2, 0), min(place, last - 2) + 1):
            one = low + 1 if place == low else low
            two = low + 1 if place == low + 2 else low + 2
            chance += held[suit | one] * held[suit | two % 13] >> 10
    return chance
