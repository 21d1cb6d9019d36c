"""What there is to choose between the up card and a draw."""

from gincore.cards import Card, add, label, listed
from gincore.counting.outs import Prospects, is_clearly_more
from gincore.history import DEAD_STOCK, OFFER, UP, Move
from gincore.melds import deadwood, deadwood_without, makes_meld
from gincore.native import const
from gincore.reasons.wording import counted, outs_named
from gincore.spread import Spread
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.reasons.wording import Facts

_WIDEST = const(10)  # The drops that would follow a take leave at most this much more deadwood.
_MOST_TRIED = const(4)


def facts(view: View, advised: Move) -> "Facts":
    card, table = view.history.pile[-1], view.rules.table
    eleven = View(view.history, view.seat, view.cards[:], [], view.scores, view.target)
    add(eleven.cards, card)
    drops = sorted([(deadwood_without(table, eleven.cards, c), c) for c in listed(view.cards)])
    left, draws = drops[0][0], Prospects(view)
    melds = deadwood(table, eleven.cards) <= draws.deadwood
    yield None
    if advised != UP:
        yield from _for_drawing(view, draws, left, melds)
        return
    # The hand that a take leads to: of those with the fewest cards unmelded, that with most outs.
    taken = Prospects(eleven, drops[0][1])
    for more, drop in drops[1:_MOST_TRIED]:
        if more <= left + _WIDEST:
            yield None
            tried = Prospects(eleven, drop)
            if (-tried.loose, len(tried.outs)) > (-taken.loose, len(taken.outs)):
                taken = tried
    yield None
    spread = Spread(view.rules, eleven.cards).melds if melds else []
    meld = [each for meld in spread if card in meld for each in meld]
    yield from _for_taking(view, draws, taken, left, meld)


def _for_taking(
    view: View, draws: Prospects, taken: Prospects, left: int, meld: list[Card]
) -> "Facts":
    history = view.history
    name, count, as_good = label(history.pile[-1]), len(draws.after), len(draws.leaving(left))
    if 2 * as_good < count:
        if not left:
            weight, does = 999, "gives gin"
        elif left <= history.limit < draws.deadwood:
            weight, does = (
                99 if meld else 70 - 5 * history.discards[1 - view.seat],
                f"allows a knock with {left}",
            )
        else:
            weight = 90 if meld else draws.deadwood - left
            does = f"{'melds, for' if meld else 'leaves'} deadwood {left}"
        rest = f"{'only ' * bool(as_good)}{as_good or 'none'} of {count} draws would do as well"
        yield weight, "left", f"{name} {does}; {rest}", f"{name} {does}", rest, meld
    if meld:
        rest = f"only {len(draws.outs)} of {count} draws would meld"
        yield 60, "left", f"{name} melds now; {rest}", f"{name} melds now", rest, meld
        return
    if history.stock == DEAD_STOCK + 1:
        last = "Take Down would be the last draw"
        yield 30, "left", last, "Keeps the hand going", "Is the last draw", []
    for weight, kind, more, fewer in (
        (30, "gin out", taken.leaving(0), draws.leaving(0)),
        (12, "out", taken.outs, draws.outs),
    ):
        gives = counted(len(more), kind)
        yield (
            weight * (len(more) - len(fewer)) * is_clearly_more(more, fewer),
            "left",
            f"Taking {name} can give {gives}, not {len(fewer)}",
            "Can give " + gives,
            "Leaves " + counted(len(fewer), kind),
            [card for card in more if card not in fewer],
        )


def _for_drawing(view: View, draws: Prospects, left: int, melds: bool) -> "Facts":
    card = view.history.pile[-1]
    name, count = label(card), len(draws.after)
    is_costly = makes_meld(view.cards, card, view.rules.ace)
    if view.history.phase == OFFER:  # No draw is at stake yet.
        lacks, shows = f"{name} makes no meld", "Shows them nothing"
        yield (
            30 * (not is_costly),
            "taken",
            lacks + ", and taking it shows them a card",
            shows,
            lacks,
            [],
        )
        return
    for weight, lacks, kind, outs in (
        (
            40 * (left > 0) * (is_costly or left <= view.history.limit),
            "gives no gin",
            "gin out",
            draws.leaving(0),
        ),
        (
            30 * (not melds),
            "would break another meld" if is_costly else "makes no meld",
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
            outs,
        )
    better = len(draws.leaving(left - 1))
    rest = f"{better} of {count} draws would leave less"
    leaves = f"{name} leaves deadwood {left}"
    yield 20 * (2 * better > count), "taken", f"{leaves}; {rest}", rest, leaves, []
