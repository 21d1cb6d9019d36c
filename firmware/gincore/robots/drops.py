"""The legal drops of eleven cards, each as one number: `weight << 8 | card`.

The weight is the solver's, of the ten cards that the drop leaves. So the least number is a drop
that leaves the least deadwood.
"""

from gincore.cards import Card
from gincore.melds import weigh_without
from gincore.native import ptr16, ptr32


def list_drops(table: ptr16, cards: ptr16, kept: int, drops: ptr32) -> int:
    """Fills `drops` with those of every card but `kept`, least first. Returns how many."""
    count = 0
    for card in range(61):
        if cards[card >> 4] >> (card & 15) & 1 and card != kept:
            drop = weigh_without(table, cards, card) << 8 | card
            place = count
            while place and drops[place - 1] > drop:
                drops[place] = drops[place - 1]
                place -= 1
            drops[place] = drop
            count += 1
    return count


def card_dropped(drop: int) -> Card:
    return drop & 255


def deadwood_left(drop: int) -> int:
    return drop >> 12


def loose_cards_left(drop: int) -> int:
    return drop >> 8 & 15
