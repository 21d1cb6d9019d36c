"""Cards and counts, as a reason names them."""

from gincore.cards import Card, label, rank_of
from gincore.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    # Its weight and its kind. Then, in words, the comparison, the one move, and the other. Last,
    # the cards that it is about.
    Fact = tuple[int, str, str, str, str, list[Card]]
    # None marks a pause in the work of finding them.
    Facts = Iterator[Fact | None]

MOST_LISTED = const(5)  # A square display has room for no more.


def listing(cards: list[Card]) -> str:
    return " ".join([label(card) for card in sorted(cards, key=lambda c: (rank_of(c), c))])


def outs_named(outs: list[Card], kind: str) -> str:
    if len(outs) > MOST_LISTED:
        return f"{counted(len(outs), kind)}, such as {listing(outs[:2])}"
    return f"{counted(len(outs), kind)}: {listing(outs)}"


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}" + "s" * (count != 1)
