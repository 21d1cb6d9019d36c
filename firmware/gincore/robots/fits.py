"""Which cards would meld with a hand. Every level needs it."""

from gincore.cards import Card, Cards, rank_of, suit_of
from gincore.native import micropython, ptr16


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
