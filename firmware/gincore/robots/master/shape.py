"""Facts about ten cards as they stand: their deadwood, and what may become of each loose card."""

from gincore.melds import joins, weigh, weigh_without
from gincore.native import const, micropython, ptr16, ptr32
from gincore.robots.master import inputs

# While outs are counted, our loose cards are given this chance, which is above any real one.
_HELD = const(2048)


@micropython.viper
def find_melded(table: ptr16, cards: ptr16, melded: ptr16) -> int:
    """Leaves in `melded` the cards of a best spread's melds. Returns the weight of the rest."""
    whole = int(weigh(table, cards, 0))
    for suit in range(4):
        melded[suit] = cards[suit] & int(joins(cards, suit, table[1] >> 4))
    left = int(weigh(table, melded, 0))
    card = 0
    while left:
        rank = card & 15
        if melded[card >> 4] >> rank & 1:
            own = table[1 << rank] if rank < 7 else table[128 + (1 << rank - 7)]
            if int(weigh_without(table, melded, card)) + own == left:
                melded[card >> 4] = melded[card >> 4] ^ 1 << rank
                left -= own
        card += 1
    return whole


@micropython.viper
def describe_hand(
    table: ptr16, cards: ptr16, melded: ptr16, shown: ptr16, odds: ptr16, facts: ptr32
) -> int:
    """`shown` is our cards that the opponent has seen. Fills `melded`, and returns the weight."""
    weight = int(find_melded(table, cards, melded))
    exposed = lone = lone_points = kept_wanted = kept_gin = layoffs = potential = stuck = 0
    for card in range(61):
        if (cards[card >> 4] ^ melded[card >> 4]) >> (card & 15) & 1:
            odds[card << 3] = _HELD
        if (cards[card >> 4] & shown[card >> 4]) >> (card & 15) & 1:
            exposed += 1
    place = int(inputs.HIGHEST)
    end = place + 16
    for i in range(place, end):
        facts[i] = 0
    safest = 1024
    for i in range(52):
        rank = 12 - (i >> 2)
        card = (i & 3) << 4 | rank
        if odds[card << 3] != _HELD:
            continue
        outs = 0
        pairs = 0
        # A card has six pairs of partners: three for a set, and three for a run.
        for way in range(1, 7):
            if way < 4:
                a = card ^ way << 4
                b = card ^ (way + 1 if way < 3 else 1) << 4
            else:
                a = card + (1 if way == 6 else way - 6)
                b = card + (-1 if way == 4 else way - 4)
            a = odds[(a & 63) << 3]
            b = odds[(b & 63) << 3]
            if a == _HELD or b == _HELD:
                outs += a + b - _HELD
            else:
                pairs += a * b >> 10
        value = table[1] >> 4 if rank == 0 else rank + 1 if rank < 9 else 10
        wanted = odds[(card << 3) + 2]
        if place < end:
            facts[place] = value
            facts[place + 1] = outs
            facts[place + 2] = pairs
            facts[place + 3] = wanted
            place += 4
        if not outs:
            lone += 1
            lone_points += value
        if wanted + (outs >> 2) < safest:
            safest = wanted + (outs >> 2)
        kept_wanted += wanted
        kept_gin += odds[(card << 3) + 4]
        layoffs += odds[(card << 3) + 3] * value
        potential += pairs
        stuck += (value << 16) // (1024 + outs + (pairs >> 2))
    for card in range(61):
        if odds[card << 3] == _HELD:
            odds[card << 3] = 0
    facts[int(inputs.DEADWOOD)] = weight >> 4
    facts[int(inputs.LOOSE)] = weight & 15
    facts[int(inputs.OVER_LIMIT)] = (weight >> 4) + 10 - facts[int(inputs.LIMIT)]
    facts[int(inputs.LONE)] = lone
    facts[int(inputs.LONE_POINTS)] = lone_points
    facts[int(inputs.KEPT_WANTED)] = kept_wanted
    facts[int(inputs.KEPT_GIN)] = kept_gin
    facts[int(inputs.OUR_LAYOFFS)] = layoffs
    facts[int(inputs.SAFEST)] = safest
    facts[int(inputs.POTENTIAL)] = potential
    facts[int(inputs.EXPOSED)] = exposed
    facts[int(inputs.STUCK_POINTS)] = stuck
    return weight
