"""Reads a reason as a player would, and checks it against the table.

It shares no code with the coach. Each sentence that the coach can say has a pattern here, and a
test of what that sentence claims: that it holds for the one move, and not for the other.
"""

import re
from collections.abc import Callable

from gincore.view import View
from workshop.fact_check.table import DECK, DOWN, KNOCK, PASS, UP, Table, is_meld, least, melds_of

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_NAMED = {_RANKS[card % 16] + "♣♦♥♠"[card // 16]: card for card in DECK}
Check = Callable[..., bool]
_CLAIMS: list[tuple[re.Pattern[str], Check]] = []
_BLANKS = {
    "CARDS": r"((?:\w+[♣♦♥♠] ?)+?)",
    "CARD": r"(\w+[♣♦♥♠])",
    "COUNT": r"(\d+|no|none)",
    "KIND": r"(gin outs?|outs? to a new meld|outs?)",
}


def _claims(sentence: str) -> Callable[[Check], Check]:
    """The check is given the table, the advised move, the other, and then the sentence's blanks."""
    pattern = re.compile(re.sub("|".join(_BLANKS), lambda blank: _BLANKS[blank[0]], sentence))

    def register(check: Check) -> Check:
        _CLAIMS.append((pattern, check))
        return check

    return register


def _read(word: str | None) -> object:
    if word and word[-1] in "♣♦♥♠":
        return {_NAMED[name] for name in word.split()}
    return int(word) if word and word.isdigit() else 0 if word in ("no", "none") else word


def holds(view: View, advised: int, other: int, text: str) -> bool:
    """False also for a sentence that it does not know."""
    for pattern, check in _CLAIMS:
        if found := pattern.fullmatch(text):
            return check(Table(view), advised, other, *map(_read, found.groups()))
    return False


def _are_drops(a: int, b: int, named: set[int]) -> bool:
    return a < KNOCK and b < KNOCK and named == {b}


@_claims(
    "Keeping CARD over CARD costs COUNT deadwood, for (?:only )?COUNT more outs?"
    "(?:, with CARDS gone)?"
)
def _more_deadwood(
    t: Table, a: int, b: int, own: set[int], rival: set[int], more: int, outs: int, gone: set[int]
) -> bool:
    if not _are_drops(a, b, rival) or own != {a}:
        return False
    is_more = t.deadwood(t.after(b)) - t.deadwood(t.after(a)) == more > 0
    wanted = set().union(*(way for way in t.ways(a, DECK) if way & t.own))
    has_outs = max(len(t.outs(b)) - len(t.outs(a)), 0) == outs
    return is_more and has_outs and (gone or set()) <= wanted & set(t.pile)


@_claims("Knocking CARD leaves deadwood COUNT, not COUNT")
def _worse_knock(t: Table, a: int, b: int, named: set[int], more: int, less: int) -> bool:
    is_more = t.deadwood(t.after(b)) == more > less == t.deadwood(t.after(a))
    return _are_drops(a ^ KNOCK, b ^ KNOCK, named) and is_more


@_claims("CARD is in a meld: dropping it would leave COUNT cards? unmelded, not COUNT")
def _more_loose(t: Table, a: int, b: int, named: set[int], more: int, less: int) -> bool:
    loose = [least(t.after(move), t.ace)[1] for move in (b, a)]
    is_right = loose == [more, less] and more > less
    return _are_drops(a & ~KNOCK, b, named) and is_right and bool(t.ways(b, t.after(a)))


@_claims("Dropping CARD would leave COUNT KIND, not COUNT(?:: it loses CARDS)?")
def _fewer_outs(
    t: Table, a: int, b: int, named: set[int], few: int, kind: str, many: int, lost: set[int]
) -> bool:
    kept, left = t.outs(a, kind), t.outs(b, kind)
    are_right = not lost or left | lost == kept != left
    return _are_drops(a, b, named) and len(left) == few < many == len(kept) and are_right


@_claims("Dropping CARD would leave COUNT draws? to knock with, not COUNT")
def _fewer_knocks(t: Table, a: int, b: int, named: set[int], few: int, many: int) -> bool:
    counts = [len(t.draws(move, t.limit)) for move in (b, a)]
    return _are_drops(a, b, named) and counts == [few, many] and few < many


@_claims("Not CARD: it (melds|could meld) with the CARDS they took")
def _feeds(t: Table, a: int, b: int, named: set[int], verb: str, taken: set[int]) -> bool:
    def is_fed(card: int) -> bool:
        ways = t.ways(card, t.unseen | t.took)
        return any(len(way & t.took) >= (2 if verb == "melds" else 1) for way in ways)

    if not _are_drops(a, b, named):
        return False
    fits = any(taken <= way for way in t.ways(b, t.unseen | t.took))
    return taken <= t.took and fits and is_fed(b) and not is_fed(a)


@_claims("CARD is safer: they could meld CARD in COUNT ways?, and CARD in COUNT")
def _riskier(
    t: Table, a: int, b: int, own: set[int], rival: set[int], many: int, again: set[int], few: int
) -> bool:
    counts = [len(t.ways(card, t.unseen | t.took)) for card in (b, a)]
    is_right = not t.ways(a, t.took) and counts == [many, few] and many > few
    return _are_drops(a, b, rival) and own == again == {a} and is_right


@_claims("They (dropped|passed) CARD, so (?:it|CARD) looks safer than CARD")
def _refused(
    t: Table, a: int, b: int, verb: str, sign: set[int], own: set[int], rival: set[int]
) -> bool:
    is_sign = sign <= (t.dropped if verb == "dropped" else t.passed) and min(sign) % 16 == a % 16
    warnings = {card for card in (t.dropped | t.passed) - t.took if card % 16 == b % 16}
    return _are_drops(a, b, rival) and (own or sign) == {a} and is_sign and not warnings


def _is_taking(t: Table, a: int, named: set[int]) -> bool:
    return a == UP and named == {t.pile[-1]}


@_claims(
    "CARD (gives gin|allows a knock with|melds, for deadwood|leaves deadwood) ?COUNT?; "
    "(?:only )?COUNT of COUNT draws would do as well"
)
def _sure_gain(
    t: Table, a: int, _b: int, named: set[int], does: str, left: int, few: int, total: int
) -> bool:
    is_so = {
        "allows a knock with": t.taking() <= t.limit < t.deadwood(t.own),
        "melds, for deadwood": t.melds_with(t.own, t.pile[-1]),
    }.get(does, True)
    counts = (len(t.draws(DOWN, t.taking())), len(t.unseen))
    is_right = t.taking() == (left or 0) and counts == (few, total) and few < total
    return _is_taking(t, a, named) and is_so and is_right


@_claims("CARD melds now; only COUNT of COUNT draws would meld")
def _sure_meld(t: Table, a: int, _b: int, named: set[int], few: int, total: int) -> bool:
    is_right = len(t.outs(DOWN)) == few < total == len(t.unseen)
    return _is_taking(t, a, named) and t.melds_with(t.own, t.pile[-1]) and is_right


@_claims("Taking CARD can give COUNT KIND, not COUNT")
def _new_outs(t: Table, a: int, _b: int, named: set[int], many: int, kind: str, few: int) -> bool:
    is_right = many in t.outs_after_taking(kind) and many > few == len(t.outs(DOWN, kind))
    return _is_taking(t, a, named) and is_right


@_claims("CARD makes no meld, and taking it shows them a card")
def _shows_a_card(t: Table, a: int, b: int, named: set[int]) -> bool:
    return a == PASS and _is_taking(t, b, named) and not t.ways(t.pile[-1], t.own)


@_claims("Take Down would be the last draw")
def _last_draw(t: Table, a: int, b: int) -> bool:
    return (a, b, t.stock) == (UP, DOWN, 3)


@_claims(
    "CARD (gives no gin|makes no meld|would break another meld); "
    "a draw has COUNT KIND(:|, such as) CARDS"
)
def _draw_has_outs(
    t: Table,
    _a: int,
    b: int,
    named: set[int],
    lack: str,
    count: int,
    kind: str,
    how: str,
    some: set[int],
) -> bool:
    up = t.pile[-1]
    lacks = {
        "gives no gin": t.taking() > 0,
        "makes no meld": not t.ways(up, t.own),
        "would break another meld": bool(t.ways(up, t.own)) and not t.melds_with(t.own, up),
    }[lack]
    outs = t.outs(DOWN, kind)
    is_right = len(outs) == count and (some == outs if how == ":" else some < outs)
    return _is_taking(t, b, named) and lacks and is_right


@_claims("CARD leaves deadwood COUNT; COUNT of COUNT draws would leave less")
def _draw_does_better(
    t: Table, _a: int, b: int, named: set[int], left: int, some: int, total: int
) -> bool:
    counts = (t.taking(), len(t.draws(DOWN, left - 1)), len(t.unseen))
    return _is_taking(t, b, named) and counts == (left, some, total) and some > 0


def _knocks(one: int, other: int) -> bool:
    return KNOCK <= one < PASS and other < KNOCK


@_claims("(Big Gin|Gin) wins now, with a bonus of COUNT; a drop scores nothing")
def _gin(t: Table, a: int, b: int, name: str, bonus: int) -> bool:
    rules = t.view.rules
    is_big = rules.biggin > 0 and not t.deadwood(t.own)
    said = ("Big Gin", rules.biggin) if is_big else ("Gin", rules.gin)
    return _knocks(a, b) and (is_big or not t.deadwood(t.after(a))) and (name, bonus) == said


@_claims("Last turn: a knock can score, but a drop is a draw")
def _last_knock(t: Table, a: int, b: int) -> bool:
    return _knocks(a, b) and t.is_last


@_claims("A drop is a safe draw; a knock with COUNT risks an undercut")
def _last_drop(t: Table, a: int, b: int, left: int) -> bool:
    return _knocks(b, a) and t.is_last and t.deadwood(t.after(b)) == left > 0


@_claims("Only COUNT points? to go: a knock can win the match now")
def _near_target(t: Table, a: int, b: int, needed: int) -> bool:
    return _knocks(a, b) and t.view.target - t.view.scores[t.view.seat] == needed


@_claims("A knock with COUNT is ready; waiting has (?:only )?COUNT gin outs?")
def _few_gin_outs(t: Table, a: int, b: int, left: int, outs: int) -> bool:
    if not _knocks(a, b):
        return False
    most = max(len(t.draws(move, 0)) for move in t.view.legal_moves() if move < KNOCK)
    return (t.deadwood(t.after(a)), most) == (left, outs)


@_claims("They had (?:only )?COUNT turns? to cut deadwood, so a knock should score well")
def _early(t: Table, a: int, b: int, turns: int) -> bool:
    return _knocks(a, b) and t.turns == turns and not t.is_last


@_claims("They took COUNT cards and may be close to gin, so waiting is a risk")
def _many_takes(t: Table, a: int, b: int, count: int) -> bool:
    return _knocks(a, b) and len(t.took) == count


@_claims("The stock leaves COUNT draws? to wait for; a knock with COUNT is ready")
def _few_draws(t: Table, a: int, b: int, draws: int, left: int) -> bool:
    own_draws = len(range(t.stock - 1, 2, -2))  # They draw first, and the last two cards stay.
    return _knocks(a, b) and (own_draws, t.deadwood(t.after(a))) == (draws, left)


@_claims("They had COUNT turns to cut deadwood, so a knock with COUNT risks an undercut")
def _late(t: Table, a: int, b: int, turns: int, left: int) -> bool:
    return _knocks(b, a) and (t.turns, t.deadwood(t.after(b))) == (turns, left) and left > 0


@_claims("They took COUNT cards to meld, so a knock with COUNT risks an undercut")
def _well_melded(t: Table, a: int, b: int, count: int, left: int) -> bool:
    return _knocks(b, a) and (len(t.took), t.deadwood(t.after(b))) == (count, left) and left > 0


@_claims("A knock would give up COUNT gin outs?(:|, such as) CARDS")
def _gin_outs(t: Table, a: int, b: int, count: int, how: str, some: set[int]) -> bool:
    outs = t.draws(a, 0)
    return _knocks(b, a) and len(outs) == count and (some == outs if how == ":" else some < outs)


@_claims("They took CARDS, and could lay that off on a knock")
def _lay_off(t: Table, a: int, b: int, taken: set[int]) -> bool:
    held = t.after(b)
    melds = {meld for card in held for meld in melds_of(t.ace)[card] if meld <= held}
    shown = [meld for meld in melds if t.deadwood(held - meld) == t.deadwood(held)]
    fit = all(any(is_meld(meld | {card}, t.ace) for meld in shown) for card in taken)
    return _knocks(b, a) and t.view.rules.layoffs and taken <= t.took and fit


@_claims("It is early, and COUNT draws? would improve on a knock with COUNT")
def _can_improve(t: Table, a: int, b: int, some: int, left: int) -> bool:
    is_right = t.deadwood(t.after(b)) == left and len(t.draws(a, left - 1)) == some > 0
    return _knocks(b, a) and is_right and t.turns < 6


@_claims("An undercut would lose the match, and a knock with COUNT risks one")
def _fatal_undercut(t: Table, a: int, b: int, left: int) -> bool:
    view = t.view
    is_fatal = view.scores[1 - view.seat] + view.rules.undercut >= view.target
    return _knocks(b, a) and is_fatal and t.deadwood(t.after(b)) == left > 0


@_claims("A knock with COUNT may be undercut; waiting for COUNT gin outs? is a surer win")
def _unsure_win(t: Table, a: int, b: int, left: int, outs: int) -> bool:
    is_near = t.view.target - t.view.scores[t.view.seat] <= t.view.rules.gin
    return (
        _knocks(b, a) and is_near and (t.deadwood(t.after(b)), len(t.draws(a, 0))) == (left, outs)
    )
