"""What there is to choose between two drops, for what they might give the opponent."""

from gincore.cards import Card, holds, label, listed, rank_of
from gincore.counting.belief import believe, danger
from gincore.counting.outs import mates, unseen
from gincore.history import PASS
from gincore.native import const
from gincore.reasons.wording import counted, listing
from gincore.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from gincore.reasons.wording import Facts

_MUCH_DEADWOOD = const(5)
# Chances in 1024ths, by the table of belief.
_SAFE = const(70)
_WANTED = const(330)


def facts(view: View, advised: Card, other: Card, saved: int) -> "Facts":
    """The table of belief says how much the danger weighs, and these say where it comes from.

    `saved` is how much less deadwood the advised drop leaves.
    """
    history, ace, held = view.history, view.rules.ace, believe(view)[0]
    risk = danger(held, other, ace) - danger(held, advised, ace)
    weight = risk * (50 + 3 * min(history.discards[1 - view.seat], 10)) >> 10
    took = listed(history.shown[1 - view.seat])
    live = unseen(view) + took
    safe, risky = (
        [way for way in mates(card, ace) if way[0] in live and way[1] in live]
        for card in (advised, other)
    )
    name, rival = label(advised), label(other)
    # For each way to meld, the cards of it that they are known to hold.
    known, feeds = (
        max([[]] + [[card for card in way if card in took] for way in ways], key=len)
        for ways in (safe, risky)
    )
    if len(feeds) > len(known):
        fits = "melds" if len(feeds) > 1 else "could meld"
        yield (
            weight + 4,
            "takes",
            f"Not {rival}: it {fits} with the {listing(feeds)} they took",
            ("Makes no meld with" if known else "Cannot meld with") + " what they took",
            f"It {fits} with the {listing(feeds)} they took",
            feeds,
        )
    if len(known) > len(feeds) or len(known) == 2:
        return  # What they are known to hold outweighs what they might.
    gone = sorted({c for way in mates(advised, ace) for c in way if c in history.pile})
    # A small edge in safety does not decide between a high card and a low one.
    edge = 3 if abs(saved) >= _MUCH_DEADWOOD else 2 if safe else 1
    if len(risky) - len(safe) >= edge and not _refused(view, other):
        cause = f", with {listing(gone)} gone" if 0 < len(gone) <= 3 else ""
        ways = counted(len(risky), "way")
        yield (
            weight + 3 * (not safe),
            "danger",
            f"{name} is safer: they could meld {rival} in {ways}, and {name} in "
            + str(len(safe) or "none"),
            f"They have {counted(len(safe), 'way')} to meld it{cause}",
            f"They have {ways} to meld it",
            gone,
        )
    signs = _refused(view, advised)
    if signs and saved < _MUCH_DEADWOOD and not _refused(view, other) and len(safe) <= len(risky):
        said = f"They {'dropped' if _has_dropped(view, signs[0]) else 'passed'} {label(signs[0])}"
        yield (
            weight + (len(safe) + 2 > len(risky)),
            "danger",
            f"{said}, so {'it' if signs[0] == advised else name} looks safer than {rival}",
            f"{said}, so it looks safe",
            "They refused none of its rank",
            signs[:1],
        )


def safe_and_wanted(view: View) -> tuple[list[Card], list[Card]]:
    """Of the view's cards, those that the opponent is unlikely to meld, and those that it may."""
    held = believe(view)[0]
    risks = [(danger(held, card, view.rules.ace), card) for card in listed(view.cards)]
    return [c for risk, c in risks if risk < _SAFE], [c for risk, c in risks if risk >= _WANTED]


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
