import re

import pytest

from gincore import robots
from gincore.cards import DECK, add, gather, label, listed, parse
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN, KNOCK, PASS, UP, card_of
from gincore.melds import deadwood_without
from gincore.robots.belief import SURE, believe, danger
from gincore.rules import Rules
from tests.gincore import brute_force
from tests.support import play

JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"


def decisions(level, rng, hands, options=""):
    for _ in range(hands):
        hand = Hand(Rules(options), 0, shuffle(rng.randbytes(32)))
        while not hand.end:
            view = hand.view(hand.history.turn, (0, 0), 100)
            move, reason = robots.choose(level, view)
            yield view, move, reason
            hand.play(move)


def gin_outs(view, dropped):
    table, history = view.rules.table, view.history
    gone = {*listed(view.cards), *history.pile, *listed(history.shown[1 - view.seat])}
    ten = [card for card in listed(view.cards) if card != dropped]
    draws = (gather([*ten, card]) for card in DECK if card not in gone)
    return sum(any(not deadwood_without(table, hand, card) for card in ten) for hand in draws)


@pytest.mark.parametrize("options", ["", "aces=both"])
@pytest.mark.parametrize("level", ["beginner", "club"])
def test_reasons_are_true(level, options, rng):
    checked = set()
    for view, move, reason in decisions(level, rng, 25, options):
        own, table, history = listed(view.cards), view.rules.table, view.history
        if move >= PASS:
            up = history.pile[-1]
            melds = any(brute_force.is_meld({a, b, up}, view.rules.ace) for a in own for b in own)
            if "Both passed" not in reason:
                assert label(up) in reason
                assert ("makes no meld" in reason) == (not melds)
            continue
        left = {c: deadwood_without(table, view.cards, c) for c in own if c != history.taken_up}
        if figure := re.search(r"(least deadwood:|with) (\d+)", reason):
            assert int(figure[2]) == left[card_of(move)] == min(left.values())
        elif reason.startswith("Waits for gin"):
            assert min(left.values()) <= history.limit and not move & KNOCK
            assert int(re.sub(r"\D", "", reason) or 0) == gin_outs(view, move)
        elif reason.startswith("Safer than"):
            other = next(card for card in own if reason.endswith(" " + label(card)))
            held, _ = believe(view)
            assert danger(held, move, view.rules.ace) < danger(held, other, view.rules.ace)
        assert (reason == "Every card melds") == (left[card_of(move)] == 0)
        checked.add(reason.split()[0])
    assert checked >= ({"Waits", "Safer", "Leaves"} if level == "club" else {"Knocks", "Leaves"})


def test_club_knocks_early_and_otherwise_only_with_gin(rng):
    for view, move, _ in decisions("club", rng, 40):
        if move < PASS:
            own = [card for card in listed(view.cards) if card != view.history.taken_up]
            least = min(deadwood_without(view.rules.table, view.cards, card) for card in own)
            early = view.history.discards[view.seat] < 4
            assert bool(move & KNOCK) == (least == 0 or (early and least <= 9))


def test_only_beginner_takes_a_card_that_melds_without_gain(stack):
    hand = Hand(
        Rules(), 1, stack("3C 4C 5C 3D 4D 5D 2S 2H AH AS", "KH KS KC QH QS QC JH JS JC TS", "5S")
    )
    view = hand.view(0, (0, 0), 100)
    assert [robots.choose(level, view)[0] for level in ("beginner", "club")] == [UP, PASS]


def test_beginner_never_makes_the_same_swap_twice(stack):
    hand = Hand(Rules(), 1, stack("2H 3H 4H 9S 9C 9D 5S 8C KC 3S", JUNK, "QH"))
    play(hand, "up drop:KC up drop:AD down")
    drawn = hand.draws[0][-1]
    hand.play(drawn)
    play(hand, "down drop:KC up")
    # Having taken QH for KC, it may not now give QH for KC, though that leaves the least.
    assert robots.choose("beginner", hand.view(0, (0, 0), 100)) == (
        parse("8C"),
        "Avoids repeating a swap",
    )


def test_belief_follows_what_the_opponent_takes_and_drops(stack):
    hand = Hand(Rules(), 0, stack(JUNK, "2H 3H 4H 9S 9C 9D JC QC 5S 3S", "8C"))
    hand.play(UP)
    play(hand, "drop:KD")
    hand.play(DOWN)
    view = hand.view(0, (0, 0), 100)
    held, draws = believe(view)
    assert held[parse("8C")] == SURE and draws[parse("8C")] == draws[parse("KD")] == 0
    assert held[parse("8H")] > 2 * held[parse("JH")] > 3 * held[parse("KH")] > 0
    assert sum(held) == pytest.approx(10 * SURE, rel=0.01)
    add(view.cards, parse("8H"))
    assert believe(view)[0][parse("8H")] == 0
