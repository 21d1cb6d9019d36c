"""What there is to choose between a knock and playing on, or between two knocks."""

from gincore.cards import label, listed
from gincore.counting.outs import Prospects, most_gin_outs
from gincore.history import DEAD_STOCK, Move, card_of, is_knock
from gincore.native import const
from gincore.reasons.drops import for_melds
from gincore.reasons.wording import counted, listing, outs_named
from gincore.spread import Spread, ends
from gincore.view import View, is_big_gin

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.reasons.wording import Facts

_EARLY_TURNS = const(5)
_LATE_TURNS = const(6)
_MANY_TAKES = const(3)
_SAFE_KNOCK = const(4)
_ENOUGH_SHOWDOWNS = const(3)
_FEW_DRAWS = const(2)
_FEW_POINTS = const(15)
_SURE = const(999)  # The weight of a fact that settles it.


def facts(view: View, advised: Move, other: Move) -> "Facts":
    good = Prospects(view, card_of(advised))
    yield None
    bad = Prospects(view, card_of(other))
    yield None
    is_big = is_big_gin(view.rules, view.cards)
    if not is_knock(advised):
        if bad.deadwood and not is_big:
            yield from _for_waiting(view, good, bad)
    elif is_knock(other):
        few, more = good.deadwood, bad.deadwood
        text = f"Knocking {label(card_of(other))} leaves deadwood {more}, not {few}"
        weight = _SURE * (more > few and not is_big)
        yield weight, "deadwood", text, f"Knocks with {few}", f"Knocks with {more}", []
    elif is_big or not good.deadwood:
        bonus = view.rules.biggin if is_big else view.rules.gin
        wins = f"{'Big Gin' if is_big else 'Gin'} wins now, with a bonus of {bonus}"
        yield _SURE, "waited", wins + "; a drop scores nothing", wins, "Scores nothing yet", []
    elif bad.loose > good.loose:
        yield from for_melds(view, other, good, bad)
    else:
        yield from _for_knocking(view, good.deadwood)


def for_habits(view: View, advised: Move, usual: Move) -> tuple[str, str] | None:
    """In full and in short, why the opponent's habits turn a knock into a wait, or the reverse."""
    showdowns, _, gins, waits = view.habits
    seen, patient = counted(showdowns, "showdown"), gins + waits
    if showdowns < _ENOUGH_SHOWDOWNS:
        return None
    if is_knock(usual) and not is_knock(advised) and 2 * patient > showdowns:
        fact = f"They played for gin in {patient} of {seen}"
        return fact + ", so a knock risks an undercut", "They may be waiting to undercut"
    if is_knock(advised) and not is_knock(usual) and not patient:
        fact = f"They never waited for gin in {seen}"
        return fact + ", so an undercut is unlikely", "They do not wait to undercut"
    return None


def _for_knocking(view: View, left: int) -> "Facts":
    history = view.history
    knocks, outs = f"Knocks with {left}", most_gin_outs(view)
    if history.last_turn():
        text = "Last turn: a knock can score, but a drop is a draw"
        yield _SURE, "waited", text, "Can still score", "Ends the hand in a draw", []
        return
    needed = view.target - view.scores[view.seat]
    if needed <= _FEW_POINTS:
        near = f"Only {counted(needed, 'point')} to go"
        text = f"{near}: a knock can win the match now"
        yield 200, "score", text, f"{near}: it can win now", "Gives them another turn", []
    has = "has " + "only " * bool(outs) + counted(len(outs), "gin out")
    text = f"A knock with {left} is ready; waiting {has}"
    yield 60 - 25 * len(outs), "waited", text, knocks, f"Waiting {has}", outs
    took = listed(history.shown[1 - view.seat])
    if len(took) >= _MANY_TAKES and left <= _SAFE_KNOCK:  # With more, such a hand would undercut.
        close = f"They took {len(took)} cards"
        text = close + " and may be close to gin, so waiting is a risk"
        yield 10 * len(took), "waited", text, knocks, close + ": they may get gin", took
    draws = (history.stock - DEAD_STOCK) // 2
    if draws <= _FEW_DRAWS:
        last = f"The stock leaves {counted(draws, 'draw')}"
        yield 40, "waited", f"{last} to wait for; a knock with {left} is ready", knocks, last, []
    turns = history.discards[1 - view.seat]
    early = f"They had only {counted(turns, 'turn')}" if turns else "They had no turn"
    early += " to cut deadwood"
    text = early + ", so a knock should score well"
    yield 20 * (_EARLY_TURNS - turns), "waited", text, early, "They get another turn", []


def _for_waiting(view: View, waiting: Prospects, knocking: Prospects) -> "Facts":
    history, left = view.history, knocking.deadwood
    risk = f"A knock with {left} risks an undercut"
    if history.last_turn():
        text = f"A drop is a safe draw; a knock with {left} risks an undercut"
        yield _SURE, "undercut", text, "Ends the hand in a draw", risk, []
        return
    outs, turns = waiting.leaving(0), history.discards[1 - view.seat]
    needed, theirs = (view.target - view.scores[seat] for seat in (view.seat, 1 - view.seat))
    if needed <= min(_FEW_POINTS, view.rules.gin):
        has = counted(len(outs), "gin out")
        text = f"A knock with {left} may be undercut; waiting for {has} is a surer win"
        yield 200 * bool(outs), "score", text, "Keeps " + has, "It may not win the match", outs
    if theirs <= view.rules.undercut and left > _SAFE_KNOCK and len(outs) < 3:
        text = f"An undercut would lose the match, and a knock with {left} risks one"
        yield 30 + 10 * turns, "score", text, "Risks no undercut", "It could lose the match", []
    named = outs_named(outs, "gin out")
    text, ends_it = "A knock would give up " + named, f"Ends the hand with {left}, and no gin"
    has_time = history.stock > DEAD_STOCK + 2 * _FEW_DRAWS
    yield (
        (5 + 2 * has_time) * len(outs) * (len(outs) + has_time) - 8,
        "knocked",
        text,
        "Keeps " + named,
        ends_it,
        outs,
    )
    took = listed(history.shown[1 - view.seat])
    if view.rules.layoffs:
        melds = Spread(view.rules, knocking.cards).melds
        fits = [chain[0] for meld in melds for chain in ends(view.rules, meld)]
        laid = [card for card in took if card in fits][:3]
        offs = f"They took {listing(laid)}, and could lay that off"
        yield 20 * len(laid), "undercut", offs + " on a knock", "Allows no lay-off yet", offs, laid
    if turns >= _LATE_TURNS and (left > _SAFE_KNOCK or turns >= 2 * _LATE_TURNS):
        text = f"They had {turns} turns to cut deadwood, so a knock with {left} risks an undercut"
        if len(took) >= _MANY_TAKES:
            text = f"They took {len(took)} cards to meld, so a knock with {left} risks an undercut"
        yield 3 * (turns + left), "undercut", text, "Can still undercut them", risk, []
    lower = waiting.leaving(left - 1)
    better = counted(len(lower), "draw") + f" would improve on a knock with {left}"
    if lower and turns < _LATE_TURNS:
        yield 20, "knocked", "It is early, and " + better, better, f"Knocks with {left}", lower
