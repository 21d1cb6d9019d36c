"""Facts about what ten cards can expect from their next two draws."""

from gincore.melds import joins, weigh
from gincore.native import micropython, ptr16, ptr32
from gincore.robots.master import inputs


@micropython.viper
def _gin_outs(table: ptr16, cards: ptr16, odds: ptr16) -> int:
    """For eleven cards, the summed chances of the draws that would leave ten in melds."""
    outs = 0
    for suit in range(4):
        own = cards[suit]
        ranks = (int(joins(cards, suit, table[1] >> 4)) | own) ^ own
        at = suit << 7
        bit = 1
        while bit <= ranks:
            if ranks & bit and odds[at]:
                cards[suit] = own | bit
                if int(weigh(table, cards, 1)) & 15 < 2:
                    outs += odds[at]
            bit <<= 1
            at += 8
        cards[suit] = own
    return outs


@micropython.viper
def describe_draws(
    table: ptr16, cards: ptr16, melded: ptr16, shown: ptr16, odds: ptr16, facts: ptr32, now: int
) -> int:
    """`now` is the weight of the cards."""
    melds = int(inputs.MELDS)
    leaves = int(inputs.LEAVES)
    for i in range(3):
        facts[melds + i] = 0
    for i in range(4):
        facts[leaves + i] = 0
    limit = facts[int(inputs.LIMIT)]
    saved = to_knock = to_four = gin_in_two = passed_on = gin_passed_on = 0
    gin_outs_loose = outs_loose = their_layoffs = end_outs = telltale_outs = 0
    ace = table[1] >> 4
    nine = int(weigh(table, cards, 1))
    for suit in range(4):
        own = cards[suit]
        melding = int(joins(cards, suit, ace))
        ends = int(joins(melded, suit, ace))
        telltale = shown[0] | shown[1] | shown[2] | shown[3] | shown[suit] << 1 | shown[suit] >> 1
        for rank in range(13):
            at = (suit << 4 | rank) << 3
            chance = odds[at]
            loose = odds[at + 1]
            value = ace if rank == 0 else rank + 1 if rank < 9 else 10
            if ends >> rank & 1:
                their_layoffs += loose * value
                end_outs += chance
            if not chance:
                continue
            if melding >> rank & 1:
                cards[suit] = own | 1 << rank
                weight = int(weigh(table, cards, 1))
                fewer = (now & 15) - (weight & 15)
                if fewer > 0:
                    # The opponent may draw it first, and then drops it unless it melds.
                    passed = chance * (1024 - odds[at + 2]) >> 10
                    i = melds + (fewer - 1 if fewer < 3 else 2)
                    facts[i] = facts[i] + chance
                    passed_on += passed * fewer
                    outs_loose += loose * fewer
                    if telltale >> rank & 1:
                        telltale_outs += chance
                    if not weight:
                        gin_passed_on += passed
                        gin_outs_loose += loose
                if weight and weight & 15 < 4:
                    later = chance * int(_gin_outs(table, cards, odds)) >> 10
                    gin_in_two += later
                cards[suit] = own
            else:
                weight = nine + (value << 4 | 1)
            if weight > now:
                weight = now
            saved += chance * ((now >> 4) - (weight >> 4))
            if weight >> 4 <= limit:
                to_knock += chance
            if weight < 80:
                to_four += chance
            if weight & 15 < 4:
                i = leaves + (weight & 15)
                facts[i] = facts[i] + chance
    facts[int(inputs.GIN_OUTS)] = facts[leaves]
    facts[int(inputs.GIN_OUTS_LOOSE)] = gin_outs_loose
    facts[int(inputs.OUTS_LOOSE)] = outs_loose
    facts[int(inputs.THEIR_LAYOFFS)] = their_layoffs
    facts[int(inputs.END_OUTS)] = end_outs
    facts[int(inputs.TELLTALE_OUTS)] = telltale_outs
    # The rest become means in 1024ths. The shift is split in two so that nothing overflows.
    stock = (facts[int(inputs.STOCK_WEIGHT)] >> 2) + 1
    facts[int(inputs.SAVED)] = (saved << 8) // stock
    facts[int(inputs.TO_KNOCK)] = (to_knock << 8) // stock
    facts[int(inputs.TO_FOUR)] = (to_four << 8) // stock
    facts[int(inputs.GIN_IN_TWO)] = (gin_in_two << 8) // stock
    facts[int(inputs.PASSED_ON)] = (passed_on << 8) // stock
    facts[int(inputs.GIN_PASSED_ON)] = (gin_passed_on << 8) // stock
    for i in range(3):
        facts[melds + i] = (facts[melds + i] << 8) // stock
    for i in range(4):
        facts[leaves + i] = (facts[leaves + i] << 8) // stock
    return 0
