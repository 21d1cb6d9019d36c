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

_MUCH_HIGHER = const(5)
# Chances in 1024ths, by the table of belief.
_SAFE = const(70)
_WANTED = const(330)


def facts(view: View, advised: Card, other: Card) -> "Facts":
    """The table of belief says how much the danger weighs, and these say where it comes from."""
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
            f"They took {listing(feeds)}, and {rival} {fits} with that",
            ("Makes no meld with" if known else "Cannot meld with") + " what they took",
            f"It {fits} with the {listing(feeds)} they took",
            feeds,
        )
    if len(known) > len(feeds) or len(known) == 2:
        return  # What they are known to hold outweighs what they might.
    # A small edge in safety is not why a much higher card goes.
    edge = 3 if view.rules.value(advised) >= view.rules.value(other) + _MUCH_HIGHER else 2
    if len(risky) - len(safe) >= edge or (risky and not safe and edge < 3):
        gone = sorted({c for way in mates(advised, ace) for c in way if c in history.pile})[:3]
        cause = f", with {listing(gone)} gone" if gone else ""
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
    if signs and edge < 3 and not _refused(view, other) and len(safe) <= len(risky):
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
