"""What there is to choose between two drops, for the player's own hand."""

from gincore.cards import Card, label
from gincore.counting.outs import Prospects, is_clearly_more, mates, partners
from gincore.counting.partners import loose
from gincore.native import const
from gincore.reasons import safety
from gincore.reasons.wording import MOST_LISTED, counted, listing
from gincore.spread import Spread
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.reasons.wording import Facts

_GRAVE = const(20)
_FEWEST_POINTS = const(3)


def facts(view: View, advised: Card, other: Card) -> "Facts":
    if view.history.last_turn():
        return
    good = Prospects(view, advised)
    yield None
    bad = Prospects(view, other)
    yield None
    if bad.loose > good.loose:
        # A broken meld has many outs, which would only mislead.
        yield from for_melds(view, other, good, bad)
    else:
        yield from _for_outs(view, other, good, bad)
        yield from _for_deadwood(view, advised, other, good, bad)
    yield None
    is_better_anyway = len(good.new_melds) > len(bad.new_melds) or good.loose < bad.loose
    is_better_anyway |= advised not in loose(view, view.cards)
    for fact in safety.facts(view, advised, other, bad.deadwood - good.deadwood):
        # If the drop is better for the hand too, or regroups it, a slight danger is a side issue.
        if fact and (fact[0] >= _GRAVE or not is_better_anyway):
            yield fact


def for_melds(view: View, other: Card, good: Prospects, bad: Prospects) -> "Facts":
    name, few, many = label(other), counted(good.loose, "card"), counted(bad.loose, "card")
    melds = [meld for meld in Spread(view.rules, good.cards).melds if other in meld]
    if melds:
        yield (
            43 * (bad.loose - good.loose) + bad.deadwood - good.deadwood,
            "meld",
            f"{name} is in a meld: dropping it would leave {many} unmelded, not {good.loose}",
            f"Leaves {few} unmelded",
            f"Leaves {many} unmelded",
            melds[0],
        )


def _for_outs(view: View, other: Card, good: Prospects, bad: Prospects) -> "Facts":
    new_melds = len(good.new_melds) - len(bad.new_melds)
    more = len(good.outs) - len(bad.outs)
    for weight, extra, name, which, kept, fewer in (
        (30, 0, "gin out", "", good.leaving(0), bad.leaving(0)),
        (6, 8 * new_melds, "out", "", good.outs, bad.outs),
        (7, 6 * min(more, 1), "out", " to a new meld", good.new_melds, bad.new_melds),
    ):
        if not is_clearly_more(kept, fewer):
            continue
        lost = [card for card in kept if card not in fewer]
        # One out more is no reason if it needs a card from a meld, or in a hand that wants gin.
        mates_held = partners(view, good.cards, other, lost)
        if name != "out" or len(kept) > len(fewer) + 1 or (mates_held and not bad.leaving(0)):
            few, many = (counted(len(outs), name) + which for outs in (fewer, kept))
            text = f"Dropping {label(other)} would leave {few}, not {len(kept)}"
            if len(lost) == len(kept) - len(fewer) < MOST_LISTED - bool(which):
                text += f": it loses {listing(lost)}"
            yield (
                weight * (len(kept) - len(fewer)) + extra,
                "outs",
                text,
                "Keeps " + many,
                "Leaves " + few,
                mates_held + lost,
            )


def _for_deadwood(
    view: View, advised: Card, other: Card, good: Prospects, bad: Prospects
) -> "Facts":
    history = view.history
    saved, turns = bad.deadwood - good.deadwood, history.discards[1 - view.seat]
    limit = history.limit
    if limit and bad.deadwood > limit:
        many, some = good.leaving(limit), bad.leaving(limit)
        few = counted(len(some), "draw")
        yield (
            2 * (len(many) - len(some) + max(saved, 0)) * (len(many) > len(some) + 1),
            "deadwood",
            f"Dropping {label(other)} would leave {few} to knock with, not {len(many)}",
            f"Leaves {counted(len(many), 'draw')} to knock with",
            f"Leaves {few} to knock with",
            [card for card in many if card not in some],
        )
    if saved < _FEWEST_POINTS or bad.loose < good.loose:
        return
    # What the higher card would have brought, had it been kept.
    extra = len(bad.outs) - len(good.outs)
    if extra > 1 or 4 * extra > saved:
        return  # So many outs are usually worth their deadwood.
    text = f"Keeping {label(advised)} over {label(other)} costs {saved} deadwood, for "
    text += "only 1 more out" if extra > 0 else "no more outs"
    ways = [way for way in mates(advised, view.rules.ace) if good.holds_one_of(way)]
    gone = [card for way in ways for card in way if card in history.pile and extra <= 0][:1]
    if gone:
        text += f", with {listing(gone)} gone"
    yield (
        saved * (5 + min(turns, 10)) // 5,
        "deadwood",
        text,
        f"Leaves deadwood {good.deadwood}",
        f"Leaves deadwood {bad.deadwood}",
        gone,
    )
