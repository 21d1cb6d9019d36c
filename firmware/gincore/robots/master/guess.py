"""A learned belief: a small network judges each card from the marks on the cards around it.

`odds` holds eight chances for each card, in 1024ths, at `card << 3`.
"""

from gincore.native import const, micropython, ptr8, ptr16, ptr32
from gincore.robots.master import inputs, network
from gincore.robots.master.marks import ways_to_meld

# The chances, in order: the card is in the stock; it is the opponent's deadwood; the opponent
# could meld it; it fits a meld that the opponent has; it would give gin; it would allow a knock;
# the deadwood that it would save, out of 32; and the opponent can knock already.
_LOOSE = const(1)

_START = const(2)  # Where this network starts in the weights.
# Unseen is the commonest mark, so it has no input of its own: an input of zero costs no time.
_MARKS = const(8)
_OURS = const(4)  # The first mark of a card that the opponent cannot hold.


@micropython.viper
def describe_card(net: ptr8, marks: ptr16, work: ptr16, card: int) -> int:
    """Puts the card's inputs in `work`. `guess` has kept those that all cards share."""
    first = net[_START]
    spare = int(network.SPARE)
    for i in range(first):
        work[i] = work[spare + i]
    for i in range(first, net[_START + 1 + 5 * first]):
        work[i] = 0
    work[first + (card & 15)] = 256
    way = int(ways_to_meld(marks, card))
    work[first + 13] = (way & 1) << 8
    work[first + 14] = (way & 2) << 7
    first += 14
    # The marks of the seven cards centred on it in its own suit. Then the marks in the other suits,
    # summed once for its own rank and once for the two ranks beside it.
    for step in range(7):
        mark = marks[card + step - 3 & 63]
        if mark and mark <= _MARKS:
            work[first + step * _MARKS + mark] = 256
    for suit in range(1, 4):
        for step in range(3):
            mark = marks[(card ^ suit << 4) + step - 1 & 63]
            if mark and mark <= _MARKS:
                i = first + (8 - (step & 1)) * _MARKS + mark
                work[i] = work[i] + 128
    return 0


@micropython.viper
def sigmoid(work: ptr16, odds: ptr16, at: int) -> int:
    """Turns the network's eight outputs into chances, and stores them from `odds[at]`.

    An output is 32 x (10 + the base 2 logarithm of the odds). Between whole powers of two it
    follows a straight line, which needs no table.
    """
    for i in range(8):
        level = work[i] if work[i] < 511 else 511
        power = 32 + (level & 31) << (level >> 5)
        odds[at + i] = 1024 - 0x2000000 // (power + 0x8000)
    return 0


@micropython.viper
def guess(net: ptr8, marks: ptr16, cards: ptr16, facts: ptr32, work: ptr16, odds: ptr16) -> int:
    """Fills `odds` for `cards` and for all that the opponent may hold.

    `odds` and this module's facts must start as zeros.
    """
    layers = int(network.set_inputs(net, _START, facts, work))
    spare = int(network.SPARE)
    for i in range(net[_START]):
        work[spare + i] = work[i]
    they = int(inputs.THEY_MELD)
    total = their_deadwood = their_loose = 0
    for card in range(61):
        mark = marks[card]
        if mark >= _OURS and not cards[card >> 4] >> (card & 15) & 1:
            continue
        describe_card(net, marks, work, card)
        network.run(net, layers, work)
        at = card << 3
        sigmoid(work, odds, at)
        if mark:
            odds[at] = 0
        if mark >= _OURS:
            odds[at + _LOOSE] = 0
        value = (card & 15) + 1
        loose = odds[at + _LOOSE]
        their_deadwood += loose * (value if value < 10 else 10) >> 4
        their_loose += loose
        total += odds[at]
        for i in range(6):
            facts[they + i] = facts[they + i] + odds[at] * odds[at + 2 + i]
    for i in range(6):
        facts[they + i] = facts[they + i] // total
    facts[int(inputs.STOCK_WEIGHT)] = total
    facts[int(inputs.THEIR_DEADWOOD)] = their_deadwood
    facts[int(inputs.THEIR_LOOSE)] = their_loose
    return 0
