import pytest

from gincore import robots
from gincore.cards import add, gather, listed, parse
from gincore.counting.belief import SURE, believe
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN, KNOCK, MUST_DRAW, PASS, UP, card_of
from gincore.melds import deadwood_without
from gincore.rules import Rules
from tests.gincore import brute_force
from tests.support import play

JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"


def decisions(level, rng, hands, options=""):
    for _ in range(hands):
        hand = Hand(Rules(options), 0, shuffle(rng.randbytes(32)))
        while not hand.end:
            view = hand.view(hand.history.turn, (0, 0), 100)
            move = robots.move(level, view)
            yield view, move
            hand.play(move)


def test_club_knocks_early_and_otherwise_only_with_gin(rng):
    for view, move in decisions("club", rng, 40):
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
    assert robots.move("beginner", hand.view(0, (0, 0), 100)) == parse("8C")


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


@pytest.mark.parametrize("options", ["", "aces=both knock=0", "biggin=31"])
@pytest.mark.parametrize("level", ["novice", "regular"])
def test_a_weak_level_never_breaks_a_meld_or_misses_gin(level, options, rng):
    gins = 0
    for view, move in decisions(level, rng, 12, options):
        own, history, ace = listed(view.cards), view.history, view.rules.ace

        def left(cards, dropped):
            return deadwood_without(view.rules.table, gather(cards), dropped)  # noqa: B023

        if move >= PASS:
            gives_gin = any(not left([*own, history.pile[-1]], card) for card in own)
            assert move == UP or not gives_gin or history.phase == MUST_DRAW
            continue
        least = min(left(own, card) for card in own if card != history.taken_up)
        after = left(own, card_of(move))
        is_loose = after + brute_force.value(card_of(move), ace) == brute_force.deadwood(own, ace)
        assert is_loose or after == least
        assert least or (move & KNOCK and not after)
        gins += not least
    assert gins or "knock=0" not in options


def test_novice_takes_on_hope_and_clings_to_a_pair_whose_outs_are_gone(stack):
    deck = stack("2H 3H 4H 9S 9C 9D KC KS 5C AD", "KH KD 6D 6S 7H 7C TD TH QS JD", "5S", "8H 2S")
    hand = Hand(Rules(), 1, deck)
    view = hand.view(0, (0, 0), 100)
    assert [robots.move(level, view) for level in ("novice", "regular")] == [UP, PASS]
    play(hand, "pass up drop:KH down drop:8H up drop:KD down")
    view = hand.view(0, (0, 0), 100)
    assert robots.move("novice", view) == parse("5C")
    assert robots.move("regular", view) in (parse("KC"), parse("KS"))


def test_regular_forgets_all_but_the_last_few_discards(stack):
    own = "2H 3H 4H 9S 9C 9D QC QS TD AD"
    moves = {}
    for order in ("QH QD 5C 6S", "5C 6S QH QD"):
        hand = Hand(
            Rules(), 0, stack("QH QD 5C 6S 7H 7C 3D 8D KH 4S", own, "AS", "2C KS 6H 8C 3C 7S 2D 5H")
        )
        play(hand, "pass pass")
        for card in order.split():
            play(hand, f"down drop:{card} down")
            if card != order[-2:]:
                hand.play(hand.draws[0][-1])
        moves[order] = robots.move("regular", hand.view(0, (0, 0), 100))
    assert moves["QH QD 5C 6S"] == parse("TD") and moves["5C 6S QH QD"] in (
        parse("QC"),
        parse("QS"),
    )
