"""What there is to choose between the up card and a draw."""

from gincore.cards import add, label, listed
from gincore.history import DEAD_STOCK, UP, Move
from gincore.melds import deadwood, deadwood_without, makes_meld
from gincore.native import const
from gincore.reasons.sight import Prospects
from gincore.reasons.wording import listing, outs_named
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gincore.reasons.wording import Fact


def facts(view: View, advised: Move) -> "list[Fact]":
    card, table = view.history.pile[-1], view.rules.table
    eleven = view.cards[:]
    add(eleven, card)
    left = min([deadwood_without(table, eleven, own) for own in listed(view.cards)])
    draws = Prospects(view)
    melds = deadwood(table, eleven) <= draws.deadwood
    return list((_for_taking if advised == UP else _for_drawing)(view, draws, left, melds))


def _for_taking(view: View, draws: Prospects, left: int, melds: bool) -> "Iterator[Fact]":
    history = view.history
    card = history.pile[-1]
    name, count, as_good = label(card), len(draws.after), len(draws.leaving(left))
    if 2 * as_good < count:
        if not left:
            weight, does = 99, "gives gin"
        elif left <= history.limit < draws.deadwood:
            weight, does = 40, f"allows a knock with {left}"
        else:
            weight = 30 if melds else draws.deadwood - left
            does = f"{'melds, for' if melds else 'leaves'} deadwood {left}"
        rest = f"{as_good or 'none'} of {count} draws would do as well"
        yield weight, "left", f"{name} {does}; {rest}", f"{name} {does}", rest
    if melds:
        rest = f"{len(draws.outs)} of {count} draws would meld"
        yield 20, "left", f"{name} melds now; {rest}", f"{name} melds now", rest
    if history.stock == DEAD_STOCK + 1:
        last = "Take Down would be the last draw"
        yield 10, "left", last, "Keeps the hand going", "Is the last draw"
    if not melds:
        eleven = view.cards[:]
        add(eleven, card)
        ace = view.rules.ace
        new = [
            out
            for out in sorted(draws.after)
            if makes_meld(eleven, out, ace) and not makes_meld(view.cards, out, ace)
        ]
        opens = f"{name} adds draws that would meld: {listing(new)}"
        yield 6 * len(new), "left", opens, opens, f"Leaves {name} on the pile"


def _for_drawing(view: View, draws: Prospects, left: int, melds: bool) -> "Iterator[Fact]":
    name, count = label(view.history.pile[-1]), len(draws.after)
    is_costly = makes_meld(view.cards, view.history.pile[-1], view.rules.ace)
    for weight, lacks, kind, outs in (
        (20 * (left > 0), "gives no gin", "gin out", draws.leaving(0)),
        (
            9 * (not melds),
            "melds only by breaking one" if is_costly else "makes no meld",
            "out",
            draws.outs,
        ),
    ):
        has = outs_named(outs, kind)
        yield (
            weight * bool(outs) + len(outs) * bool(weight),
            "taken",
            f"{name} {lacks}; a draw has {has}",
            "A draw has " + has,
            f"{name} {lacks}",
        )
    better = len(draws.leaving(left - 1))
    rest = f"{better} of {count} draws would leave less"
    leaves = f"{name} leaves deadwood {left}"
    yield min(better + 2, 8) * bool(better), "taken", f"{leaves}; {rest}", rest, leaves
