"""Cards and counts, as a reason names them."""

from gincore.cards import Card, label, rank_of
from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    # Its weight and its kind; then in words: the comparison, the one move, and the other.
    Fact = tuple[int, str, str, str, str]

_MOST_LISTED = const(4)


def listing(cards: list[Card]) -> str:
    """The cards, or the first few."""
    return " ".join([label(card) for card in sorted(cards, key=_place)[:_MOST_LISTED]])


def outs_named(outs: list[Card], kind: str) -> str:
    if len(outs) > _MOST_LISTED:
        return f"{counted(len(outs), kind)}, such as {listing(outs[:2])}"
    return f"{counted(len(outs), kind)}: {listing(outs)}"


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}" + "s" * (count != 1)


def _place(card: Card) -> tuple[int, int]:
    return rank_of(card), card
