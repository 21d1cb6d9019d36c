"""The exact solver: the least deadwood of up to 11 cards. It allocates nothing.

Once the sets are chosen, every card among three in a row melds, so only the sets are searched.
A *weight* is `deadwood << 4 | number of deadwood cards`: the least weight is the least deadwood.
"""

from array import array

from gincore.cards import Card, Cards, rank_of, suit_of
from gincore.native import const, micropython, ptr16

# The search packs two suits into one word, 15 bits apart. That leaves each a bit for a high ace,
# and an empty bit so that no run crosses from one suit to the next.
_BOTH = const(0x8001)
_tables: "dict[int, array[int]]" = {}


def weights(ace: int) -> "array[int]":
    """The solver's table where an ace counts `ace`; at 15 it may also follow a king.

    The first 128 entries weigh ranks A to 7 of one suit, and the other 64 weigh 8 to K.
    """
    if ace not in _tables:
        table = array("H")
        for values in ((ace, 2, 3, 4, 5, 6, 7), (8, 9, 10, 10, 10, 10)):
            part = [0]
            for value in values:
                part += [weight + (value << 4 | 1) for weight in part]
            table.extend(array("H", part))
        _tables[ace] = table
    return _tables[ace]


@micropython.viper
def _search(table: ptr16, low: int, high: int, ranks: int, spare: int) -> int:
    """The least weight, making sets only of `ranks`."""
    a = low
    b = high
    if table[1] > 31:
        # Move an ace up to follow Q-K. It stays low if 2-3 need it and J-Q-K is a run without it.
        up = a & a >> 11 & a >> 12 & _BOTH
        up ^= up & a >> 10 & a >> 1 & a >> 2
        a ^= up | up << 13
        up = b & b >> 11 & b >> 12 & _BOTH
        up ^= up & b >> 10 & b >> 1 & b >> 2
        b ^= up | up << 13
    run = a & a >> 1 & a >> 2
    a ^= run | run << 1 | run << 2
    run = b & b >> 1 & b >> 2
    b ^= run | run << 1 | run << 2
    ranks &= (low & high) >> 15 & (low | high) | low & high & (low | high) >> 15
    if ranks:
        # A set that takes nothing from a run is always worth making.
        run = low ^ a | high ^ b
        free = ranks ^ ranks & (run | run >> 15)
        ranks ^= free
        free = 0x1FFFFFFF ^ free * _BOTH
        a &= free
        b &= free
        low &= free
        high &= free
    best = (
        table[a & 127] + table[128 + (a >> 7 & 63)] + table[a >> 15 & 127] + table[128 + (a >> 22)]
    ) + (
        table[b & 127] + table[128 + (b >> 7 & 63)] + table[b >> 15 & 127] + table[128 + (b >> 22)]
    )
    if spare and best:
        loose = (a | b | (a | b) >> 15) & 0x1FFF
        top = 10
        while top > 1 and loose >> (top - 1) == 0:
            top -= 1
        if loose & 1 and table[1] > 31:
            top = 15
        best -= top << 4 | 1
    while ranks and best:
        rank = ranks & (0 - ranks)
        ranks ^= rank
        in_low = low & rank * _BOTH
        in_high = high & rank * _BOTH
        # A set of four may lend one card to a run. `lend` has a bit for each card that a run could
        # use. Those of the high word are moved up by one, so that they differ from the low word's.
        lend = 0
        if in_low == in_high:
            lend = (in_low & (low ^ a)) | (in_high & (high ^ b)) << 1
        lent = 0
        while True:
            weight = int(
                _search(
                    table,
                    low ^ in_low | lent & in_low,
                    high ^ in_high | lent >> 1 & in_high,
                    ranks,
                    spare,
                )
            )
            if weight < best:
                best = weight
            if not lend:
                break
            lent = lend & (0 - lend)
            lend ^= lent
    return best


@micropython.viper
def weigh(table: ptr16, cards: ptr16, spare: int) -> int:
    """The least weight of the cards; with `spare` 1, after the best discard."""
    return int(_search(table, cards[0] | cards[1] << 15, cards[2] | cards[3] << 15, 0x1FFF, spare))


@micropython.viper
def weigh_without(table: ptr16, cards: ptr16, card: int) -> int:
    """The least weight that discarding `card` leaves."""
    low = cards[0] | cards[1] << 15
    high = cards[2] | cards[3] << 15
    bit = 1 << ((card & 15) + (card >> 4 & 1) * 15)
    if card & 32:
        high ^= high & bit
    else:
        low ^= low & bit
    return int(_search(table, low, high, 0x1FFF, 0))


def deadwood(table: "array[int]", cards: Cards) -> int:
    """The least deadwood of the cards. `table` is `Rules.table`."""
    return _search(table, cards[0] | cards[1] << 15, cards[2] | cards[3] << 15, 0x1FFF, 0) >> 4


def deadwood_without(table: "array[int]", cards: Cards, card: int) -> int:
    """The least deadwood that dropping `card` leaves."""
    return weigh_without(table, cards, card) >> 4


@micropython.viper
def joins(cards: ptr16, suit: int, ace: int) -> int:
    """The ranks of `suit` that would make a meld with two of the cards."""
    a = cards[suit ^ 1]
    b = cards[suit ^ 2]
    c = cards[suit ^ 3]
    own = cards[suit]
    if ace > 1:
        own |= (own & 1) << 13
    runs = own << 1 & own << 2 | own << 1 & own >> 1 | own >> 1 & own >> 2
    if ace > 1:
        runs |= runs >> 13 & 1
    return (a & b | a & c | b & c | runs) & 0x1FFF


def makes_meld(cards: Cards, card: Card, ace: int) -> bool:
    """Whether the card would make a meld with two of the cards."""
    return bool(joins(cards, suit_of(card), ace) >> rank_of(card) & 1)
