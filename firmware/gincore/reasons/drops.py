"""What there is to choose between two drops."""

from gincore.cards import Card, holds, label, listed, rank_of
from gincore.history import PASS, Move
from gincore.native import const
from gincore.reasons.sight import Prospects, mates, unseen
from gincore.reasons.wording import counted, listing
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gincore.reasons.wording import Fact


def facts(view: View, advised: Move, other: Move) -> "list[Fact]":
    if view.history.last_turn():
        return []
    return list(_for_own_hand(view, advised, other)) + list(_for_safety(view, advised, other))


def _for_own_hand(view: View, advised: Card, other: Card) -> "Iterator[Fact]":
    good, bad = Prospects(view, advised), Prospects(view, other)
    dropping = f"Dropping {label(other)} would"
    saved = bad.deadwood - good.deadwood
    left, more = f"Leaves deadwood {good.deadwood}", f"Leaves deadwood {bad.deadwood}"
    figures = f"deadwood {bad.deadwood}, not {good.deadwood}"
    yield 2 * saved, "deadwood", f"{dropping} leave {figures}", left, more
    if bad.loose > good.loose:
        yield (
            32 * (bad.loose - good.loose) + 2 * max(saved, 0) + 1,
            "meld",
            f"{dropping} leave {counted(bad.loose, 'card')} unmelded, not {good.loose}",
            f"Leaves {counted(good.loose, 'card')} unmelded",
            f"Leaves {counted(bad.loose, 'card')} unmelded",
        )
        return  # A broken meld has many outs, which would only mislead.
    for weight, name, kept, fewer in (
        (14, "gin out", good.leaving(0), bad.leaving(0)),
        (9, "out", good.outs, bad.outs),
    ):
        gained = listing([card for card in fewer if card not in kept][:2])
        # A square display has room for five cards in all.
        lost = listing([card for card in kept if card not in fewer][: 3 if gained else 4])
        few = counted(len(fewer), name)
        yield (
            weight * (len(kept) - len(fewer)),
            "outs",
            f"{dropping} keep {few}, not {len(kept)}: it loses {lost}"
            + (gained and " for " + gained),
            f"Keeps {counted(len(kept), name)}, with {lost}",
            f"Keeps {few}",
        )
    limit = view.history.limit
    if limit and bad.deadwood > limit:
        many, some = len(good.leaving(limit)), len(bad.leaving(limit))
        yield (
            2 * (many - some),
            "deadwood",
            f"{dropping} leave {counted(some, 'draw')} to knock with, not {many}",
            f"Leaves {counted(many, 'draw')} to knock with",
            f"Leaves {counted(some, 'draw')} to knock with",
        )
    live = unseen(view) + listed(view.cards)
    some, many = (len(_ways(view, card, live)) for card in (advised, other))
    melds = counted(many, "possible meld")
    yield (
        3 * (many - some),
        "outs",
        f"Not {label(other)}: it still fits {melds}; {label(advised)} fits {some}",
        f"Fits {counted(some, 'possible meld')}",
        f"Still fits {melds}",
    )


def _for_safety(view: View, advised: Card, other: Card) -> "Iterator[Fact]":
    history = view.history
    took = listed(history.shown[1 - view.seat])
    live = unseen(view) + took
    safe, risky = _ways(view, advised, live), _ways(view, other, live)
    name, rival = label(advised), label(other)
    # For each way to meld, the cards of it that they are known to hold.
    known, feeds = (
        max([[]] + [[card for card in way if card in took] for way in ways], key=len)
        for ways in (safe, risky)
    )
    if len(feeds) > len(known):
        fits = f"{'melds' if len(feeds) > 1 else 'could meld'} with the {listing(feeds)} they took"
        clear = "Makes no meld with" if known else "Cannot meld with"
        yield (
            10 * len(feeds),
            "danger",
            f"Not {rival}: it {fits}",
            clear + " what they took",
            _upper(fits),
        )
    if len(known) > len(feeds) or len(known) == 2:
        return  # What they are known to hold outweighs what they might.
    if len(safe) < len(risky):
        gone = {c for way in mates(advised, view.rules.ace) for c in way if c in history.pile}
        cause = f", with {listing(list(gone))} gone" if gone else ""
        ways = counted(len(risky), "way")
        yield (
            3 * (len(risky) - len(safe)) + 3 * (not safe),
            "danger",
            f"They could meld {rival} in {ways}; {name} in {len(safe) or 'none'}{cause}",
            f"They have {counted(len(safe), 'way')} to meld it{cause}",
            f"They have {ways} to meld it",
        )
    signs, warnings = _refused(view, advised), _refused(view, other)
    if signs and not warnings and len(safe) <= len(risky) + 1:
        said = f"They {'dropped' if _has_dropped(view, signs[0]) else 'passed'} {label(signs[0])}"
        yield (
            6,
            "danger",
            f"{said}, so {'it' if signs[0] == advised else name} looks safer than {rival}",
            f"{said}, so it looks safe",
            "They refused none of its rank",
        )


def _ways(view: View, card: Card, live: list[Card]) -> list[tuple[Card, Card]]:
    return [way for way in mates(card, view.rules.ace) if way[0] in live and way[1] in live]


def _refused(view: View, card: Card) -> list[Card]:
    """The cards of its rank that the opponent dropped or passed."""
    refused = view.history.refused[1 - view.seat]
    return [same for same in range(rank_of(card), 64, 16) if holds(refused, same)]


def _has_dropped(view: View, card: Card) -> bool:
    seat = 1 - view.history.dealer
    for move in view.history.moves:
        if move == card and seat != view.seat:
            return True
        seat ^= move <= PASS
    return False


def _upper(text: str) -> str:
    return text[0].upper() + text[1:]
