"""What ten cards can expect from their next draw."""

from gincore.melds import joins, weigh
from gincore.native import micropython, ptr16, ptr32


@micropython.viper
def sum_next_draws(table: ptr16, cards: ptr16, draws: ptr16, sums: ptr32) -> int:
    """Tries every draw, followed by the best discard.

    `sums` gets the totals, weighted by `draws`, of: 1, deadwood, deadwood cards and gins.
    """
    ace = table[1] >> 4
    now = int(weigh(table, cards, 0))
    nine = int(weigh(table, cards, 1))
    for i in range(4):
        sums[i] = 0
    for suit in range(4):
        melding = int(joins(cards, suit, ace))
        for rank in range(13):
            chance = draws[suit << 4 | rank]
            if not chance:
                continue
            if melding >> rank & 1:
                cards[suit] = cards[suit] | 1 << rank
                weight = int(weigh(table, cards, 1))
                cards[suit] = cards[suit] ^ 1 << rank
            else:
                # It is deadwood: it replaces the worst card, or is thrown back.
                weight = nine + (table[1 << rank] if rank < 7 else table[128 + (1 << rank - 7)])
                if weight > now:
                    weight = now
            sums[0] = sums[0] + chance
            sums[1] = sums[1] + chance * (weight >> 4)
            sums[2] = sums[2] + chance * (weight & 15)
            if not weight:
                sums[3] = sums[3] + chance
    return 0
