"""The value network's verdict on ten cards. Values are in 80ths of a point."""

from gincore.native import const, micropython, ptr8, ptr16, ptr32
from gincore.robots.master import inputs, network
from gincore.robots.master.prospects import describe_draws
from gincore.robots.master.shape import describe_hand

# The outputs, left in `work` with ZERO added.
PLAY_ON = const(0)
KNOCK_NOW = const(1)
DRAW = const(2)
ZERO = const(16384)


@micropython.viper
def judge(
    net: ptr8,
    table: ptr16,
    cards: ptr16,
    melded: ptr16,
    shown: ptr16,
    odds: ptr16,
    facts: ptr32,
    work: ptr16,
    drop: int,
) -> int:
    """Judges `cards` without `drop`, or before a draw if it is negative."""
    suit = drop >> 4 & 3
    own = cards[suit]
    value = 0
    if drop >= 0:
        rank = drop & 15
        cards[suit] = own ^ 1 << rank
        value = table[1] >> 4 if rank == 0 else rank + 1 if rank < 9 else 10
    facts[int(inputs.DROP_VALUE)] = value
    first = int(inputs.DROP_MELDS)
    for i in range(5):
        facts[first + i] = odds[(drop << 3) + 2 + i] if value else 0
    weight = describe_hand(table, cards, melded, shown, odds, facts)
    describe_draws(table, cards, melded, shown, odds, facts, weight)
    cards[suit] = own
    network.run(net, network.set_inputs(net, net[0] | net[1] << 8, facts, work), work)
    return 0
