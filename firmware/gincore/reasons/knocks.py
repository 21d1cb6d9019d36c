"""What there is to choose between a knock and playing on, or between two knocks."""

from gincore.cards import label, listed
from gincore.history import Move, card_of, is_knock
from gincore.native import const
from gincore.reasons.sight import Prospects
from gincore.reasons.wording import counted, listing, outs_named
from gincore.spread import Spread, ends
from gincore.view import View, is_big_gin

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gincore.reasons.wording import Fact

_EARLY_TURNS = const(7)
_FEW_POINTS = const(15)


def facts(view: View, advised: Move, other: Move) -> "list[Fact]":
    good, bad = Prospects(view, card_of(advised)), Prospects(view, card_of(other))
    is_big = is_big_gin(view.rules, view.cards)
    if not is_knock(advised):
        return [] if is_big or not bad.deadwood else list(_for_waiting(view, good, bad))
    if is_knock(other):
        more = f"Knocks with {bad.deadwood}"
        text = (
            f"Knocking {label(card_of(other))} leaves deadwood {bad.deadwood}, not {good.deadwood}"
        )
        weight = 10 * (bad.deadwood - good.deadwood) * (not is_big)
        return [(weight, "deadwood", text, f"Knocks with {good.deadwood}", more)]
    if is_big or not good.deadwood:
        bonus = view.rules.biggin if is_big else view.rules.gin
        wins = f"{'Big Gin' if is_big else 'Gin'} wins now, with a bonus of {bonus}"
        return [(99, "waited", wins + "; a drop scores nothing", wins, "Scores nothing yet")]
    return list(_for_knocking(view, good.deadwood, bad))


def _for_knocking(view: View, left: int, waiting: Prospects) -> "Iterator[Fact]":
    history = view.history
    knocks, outs = f"Knocks with {left}", waiting.leaving(0)
    if history.last_turn():
        text = "Last turn: a knock can score, but a drop is a draw"
        yield 99, "waited", text, "Can still score", "Ends the hand in a draw"
        return
    needed = view.target - view.scores[view.seat]
    if needed <= _FEW_POINTS:
        near = f"Only {counted(needed, 'point')} to go"
        text = f"{near}: a knock can score now, unlike a drop"
        yield 30 - needed, "waited", text, f"{near}: it can score now", "Scores nothing yet"
    has = "has " + "only " * bool(outs) + counted(len(outs), "gin out")
    text = f"A knock with {left} is ready; waiting {has}"
    yield 20 - 7 * len(outs), "waited", text, knocks, f"Waiting {has}"
    turns = history.discards[1 - view.seat]
    early = f"They had only {counted(turns, 'turn')}" if turns else "They had no turn"
    text = f"{early} to cut deadwood; waiting gives another"
    yield (
        3 * (_EARLY_TURNS - turns),
        "waited",
        text,
        f"{early} to cut deadwood",
        "They get another turn",
    )


def _for_waiting(view: View, waiting: Prospects, knocking: Prospects) -> "Iterator[Fact]":
    history, left = view.history, knocking.deadwood
    risk = f"A knock with {left} risks an undercut"
    if history.last_turn():
        text = f"A drop is a safe draw; a knock with {left} risks an undercut"
        yield 20, "knocked", text, "Ends the hand in a draw", risk
        return
    outs = waiting.leaving(0)
    named = outs_named(outs, "gin out")
    ends_it = f"Ends the hand with {left}, and no gin"
    yield 14 * len(outs), "knocked", "Knocking gives up " + named, "Keeps " + named, ends_it
    if view.rules.layoffs:
        melds = Spread(view.rules, knocking.cards).melds
        fits = [chain[0] for meld in melds for chain in ends(view.rules, meld)]
        laid = [card for card in listed(history.shown[1 - view.seat]) if card in fits]
        offs = f"They took {listing(laid)}, and could lay that off"
        yield 10 * len(laid), "knocked", offs + " on a knock", "Allows no lay-off yet", offs
    lower = len(waiting.leaving(left - 1))
    cut = counted(lower, "draw") + " would cut"
    text = f"{risk}; {cut} it"
    yield 8 * bool(lower), "knocked", text, f"{cut} the deadwood", risk
