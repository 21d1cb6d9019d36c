"""Cards, and collections of them.

A card is `suit << 4 | rank`, with the ace as rank 0. A collection is four 13-bit masks, one a
suit, because a single 52-bit mask would not fit MicroPython's 31-bit small integers.
"""

from array import array

from gincore.native import const

Card = int

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

    Cards = array[int]
else:
    Cards = array

RANKS = "A23456789TJQK"
SUITS = "CDHS"
NO_CARD = -1
DECK = bytes(suit << 4 | rank for suit in range(4) for rank in range(13))


def rank_of(card: Card) -> int:
    """0 for an ace, up to 12 for a king."""
    return card & 15


def suit_of(card: Card) -> int:
    """Its place in SUITS."""
    return card >> 4


def name(card: Card) -> str:
    """The card as programs write it: `TD`."""
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def label(card: Card) -> str:
    """The card as a player reads it: `10♦`."""
    rank = rank_of(card)
    return ("10" if rank == 9 else RANKS[rank]) + ("♣", "♦", "♥", "♠")[suit_of(card)]


def parse(text: str) -> Card:
    """The card written `TD`, `td` or `10D`. Raises ValueError for anything else."""
    word = text.upper().replace("10", "T")
    if len(word) != 2 or word[0] not in RANKS or word[1] not in SUITS:
        raise ValueError(f"'{text}' is not a card: write them like AS, TD or 7H")
    return SUITS.index(word[1]) << 4 | RANKS.index(word[0])


def gather(cards: "Iterable[Card]" = ()) -> Cards:
    """A new collection. Raises ValueError if a card comes twice."""
    masks = array("H", (0, 0, 0, 0))
    for card in cards:
        if holds(masks, card):
            raise ValueError(f"{name(card)} appears twice")
        add(masks, card)
    return masks


def holds(cards: Cards, card: Card) -> bool:
    return cards[card >> 4] >> (card & 15) & 1 == 1


def add(cards: Cards, card: Card) -> None:
    cards[card >> 4] |= 1 << (card & 15)


def remove(cards: Cards, card: Card) -> None:
    cards[card >> 4] &= ~(1 << (card & 15))


def listed(cards: Cards) -> list[Card]:
    """The cards by suit, then by rank."""
    return [card for card in DECK if cards[card >> 4] >> (card & 15) & 1]
