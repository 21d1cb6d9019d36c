"""For every way that a hand can end, the cards shown add up to the deadwood and points stated."""

import re
from functools import cache

from playwright.sync_api import expect

from gincore.cards import label, listed
from gincore.history import UP
from gincore.record import ABANDONED
from gincore.spread import Spread
from tests.pocketgin.report.support import first_hand, new_history
from workshop.bench.figures import LAZY
from workshop.histories import report_of

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
GROUPS = """seat => [...seat.querySelectorAll(".group")].map(group => [
    group.classList[1], [...group.querySelectorAll(".card")].map(card => card.ariaLabel)])"""


def regroups(hand):
    """Whether the defender's best melds, taken alone, are not those that were scored."""
    alone = Spread(hand.history.rules, hand.cards[1 - hand.history.turn])
    laid = [card for card, _ in hand.showdown.layoffs]
    left = sum(hand.history.rules.value(card) for card in alone.loose if card not in laid)
    return left != hand.showdown.defender.deadwood


def breaks_a_meld(hand):
    """Whether the defender gives up a meld to lay its cards off."""
    alone = Spread(hand.history.rules, hand.cards[1 - hand.history.turn])
    return regroups(hand) and len(hand.showdown.defender.melds) < len(alone.melds)


# The rules, and what makes a hand an example.
KINDS = {
    "knock": ("", lambda hand: hand.end == "knock" and not hand.showdown.layoffs),
    "lay-offs": ("", lambda hand: hand.end == "knock" and len(hand.showdown.layoffs) > 1),
    "other melds": ("", lambda hand: hand.showdown and regroups(hand)),
    "broken meld": ("", lambda hand: hand.showdown and breaks_a_meld(hand)),
    "undercut": ("", lambda hand: hand.end == "undercut" and hand.showdown.layoffs),
    "your undercut": ("undercut=10", lambda hand: hand.end == "undercut" and hand.winner == 0),
    "tie": ("", lambda hand: hand.end == "tie"),
    "gin": ("", lambda hand: hand.end == "gin"),
    "big gin": ("knock=0 biggin=31", lambda hand: hand.showdown and hand.showdown.is_big),
    "doubled": ("oklahoma", lambda hand: hand.end == "gin" and hand.showdown.times == 2),
    "high aces": ("aces=both", lambda hand: hand.showdown and 0 in hand.showdown.defender.loose),
}


@cache
def examples():
    """A hand of each kind, by its name; and a report that has them all."""
    history, found = new_history(), {}
    for name, (rules, is_one) in KINDS.items():
        while True:
            record = history.play_hand(first_hand(history, rules), "beginner", "beginner")
            if is_one(record.replay()):
                found[name] = record
                break
            history.records.pop()
    found["stock"] = history.play_hand(first_hand(history), LAZY, LAZY)
    found["given up"] = given_up = history.play_hand(first_hand(history), LAZY, LAZY)
    given_up.moves, given_up.state = given_up.moves[:5], ABANDONED
    found["turns"] = endless = history.play_hand(first_hand(history), LAZY, LAZY)
    hand = endless.replay(0)
    while not hand.end:
        drop = listed(hand.cards[hand.history.turn])[0]
        hand.play(UP)
        hand.play(drop)
    endless.follow(hand)
    return found, report_of(history.entries())


def is_meld(cards, aces_high):
    ranks, suits = sorted(RANKS.index(card[:-1]) for card in cards), {card[-1] for card in cards}
    orders = [ranks, sorted(rank or 13 for rank in ranks)][: 1 + aces_high]
    is_run = len(suits) == 1 and any(order[-1] - order[0] == len(cards) - 1 for order in orders)
    return len(cards) > 2 and (is_run or len(set(ranks)) == 1)


def assert_adds_up(page, record):
    hand, ace = record.replay(), record.match.rules.ace
    deadwood, laid_off = [], []
    for seat in (0, 1):
        groups = page.locator(f"#seat{seat}").evaluate(GROUPS)
        of_kind = {
            kind: [card for name, cards in groups if name == kind for card in cards]
            for kind in ("meld", "laid-off", "loose")
        }
        shown = sorted(card for cards in of_kind.values() for card in cards)
        assert shown == sorted(map(label, listed(hand.cards[seat])))
        assert all(is_meld(cards, ace > 1) for name, cards in groups if name == "meld")
        values = [
            min(RANKS.index(c[:-1]) + 1, 10) if c[0] != "A" else ace for c in of_kind["loose"]
        ]
        assert page.locator(f"#seat{seat} .loose .tag").all_inner_texts() == list(map(str, values))
        assert page.inner_text(f"#seat{seat} > p").endswith(f": deadwood {sum(values)}")
        deadwood.append(sum(values))
        laid_off += of_kind["laid-off"]
    if not hand.showdown:
        assert not laid_off and not page.locator("#deadwood, #sum").count()
        return
    knocker = hand.history.turn
    knocked, defended = deadwood[knocker], deadwood[1 - knocker]
    who, said = ("You", "Robot"), page.inner_text("#deadwood").replace("\ufe0e", "")
    assert said.startswith(
        f"{who[knocker]} " + (f"knocked with deadwood {knocked}." if knocked else "melded")
    )
    assert re.search(rf"{who[1 - knocker]} had deadwood {defended}\b", said)
    named = re.findall(r"(?:off|and) (.+?) on (.+?)[,.]", said)
    assert sorted(" ".join(cards for cards, _ in named).split()) == sorted(laid_off)
    assert all(is_meld(f"{cards} {meld}".split(), ace > 1) for cards, meld in named)
    if hand.end == "tie":
        assert knocked == defended and not page.locator("#sum").count()
        return
    working, total = page.inner_text("#sum").split(" = ")
    numbers = list(map(int, re.findall(r"\d+", working)))
    terms = [max(deadwood), min(deadwood)] if knocked else [defended]
    assert numbers[: len(terms)] == terms
    bonus = sum(map(int, re.findall(r"\+ (\d+)", working)))
    times = numbers[-1] if " x " in working else 1
    assert (abs(knocked - defended) + bonus) * times == int(total) == record.points
    assert re.fullmatch(rf"{who[record.winner]} .* {total}\.", page.inner_text("#result"))


def test_the_cards_add_up_to_what_is_stated(visit):
    found, html = examples()
    page, sums = visit(html, screen=(320, 568)), {}
    for name, record in found.items():
        page.evaluate(f"location.hash = '#hand/{record.serial}/999'")
        expect(page).to_have_url(re.compile(f"#hand/{record.serial}/{len(record.moves)}$"))
        assert_adds_up(page, record)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        sums[name] = page.inner_text("#comment")
    for name, words in {
        "undercut": "+ 25 for the undercut",
        "your undercut": "+ 10 for the undercut",
        "gin": "+ 25 for gin",
        "big gin": "+ 31 for Big Gin",
        "doubled": "x 2 for the spade",
        "stock": "the stock used up",
        "turns": "after 100 discards",
        "given up": "The match was given up",
    }.items():
        assert words in sums[name]
    assert "dropping" not in sums["big gin"].splitlines()[0]
