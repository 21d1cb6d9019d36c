import re

import pytest

from gincore import robots
from gincore.cards import DECK, gather, label, listed, parse
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN, DROP, KNOCK, PASS, UP, card_of
from gincore.melds import deadwood, deadwood_without
from gincore.robots.master import network
from gincore.robots.master.position import Position
from gincore.robots.master.v1 import NETWORKS
from gincore.rules import Rules
from pocketgin import quick_network
from tests.gincore import brute_force
from tests.support import legal_moves, play

OPTIONS = ["", "standard", "aces=both layoffs=off", "knock=upcard", "knock=0"]
JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"
CARD = r"(\w+[♣♦♥♠])"
BY_LABEL = {label(card): card for card in DECK}


def positions(rng, hands, scores=(0, 0), stray=0.1):
    """Of master against itself, with some moves made at random."""
    for number in range(hands):
        hand = Hand(Rules(OPTIONS[number % len(OPTIONS)]), number % 2, shuffle(rng.randbytes(32)))
        while not hand.end:
            view = hand.view(hand.history.turn, scores, 100)
            move, reason = robots.choose("master", view, quick_network.run)
            yield hand, view, move, reason
            hand.play(rng.choice(legal_moves(hand)) if rng.random() < stray else move)


def unseen(view):
    history = view.history
    gone = {*listed(view.cards), *history.pile, *listed(history.shown[1 - view.seat])}
    return [card for card in DECK if card not in gone]


def check_take(view, move, reason):
    own, table, up = listed(view.cards), view.rules.table, view.history.pile[-1]
    melds = any(brute_force.is_meld({a, b, up}, view.rules.ace) for a in own for b in own)
    assert label(up) in reason
    if found := re.fullmatch(rf"{CARD} (melds:|cuts) deadwood (\d+) to (\d+)", reason):
        least = min(deadwood_without(table, gather([*own, up]), card) for card in own)
        assert move == UP and melds == (found[2] == "melds:")
        assert deadwood(table, view.cards) == int(found[3]) > int(found[4]) == least
    elif reason.endswith("rates above a draw"):
        assert move == UP
    else:
        assert move != UP and melds == reason.startswith("A draw rates above melding")
        assert melds != reason.endswith("makes no meld")


def check_drop(view, move, reason):
    history, table, card = view.history, view.rules.table, card_of(move)
    own = listed(view.cards)
    left = {c: deadwood_without(table, view.cards, c) for c in own if c != history.taken_up}
    least = min(left.values())
    named = [BY_LABEL[word] for word in re.findall(CARD, reason)]
    assert (reason == "Every card melds") == (not least)
    assert bool(move & KNOCK) == bool(re.search("[Kk]nocks with|Every card", reason))
    if figure := re.search(r"(least deadwood:|with) (\d+)", reason):
        assert int(figure[2]) == left[card] == least
    if "Last turn" in reason or "in a draw" in reason:
        assert history.last_turn()
    elif "for the match" in reason:
        assert view.scores[view.seat] + dict(robots.values(view))[move] / 10 >= view.target
    elif found := re.fullmatch(r"Waits for gin: (\d+) outs?", reason):
        ten = [c for c in own if c != card]
        hands = (gather([*ten, draw]) for draw in unseen(view))
        outs = sum(any(not deadwood_without(table, hand, c) for c in ten) for hand in hands)
        assert least <= history.limit and outs == int(found[1])
    elif reason.startswith("Playing on"):
        assert least <= history.limit
    elif found := re.fullmatch(rf"Keeps {CARD} {CARD}: (\d+) outs?", reason):
        outs = sum(brute_force.is_meld({*named, c}, view.rules.ace) for c in unseen(view))
        assert outs == int(found[3]) and set(named) <= set(own) - {card}
    elif named:
        kept = named[-1]
        assert left[kept] == least < left[card]
        odds = Position(NETWORKS, view, True, network.run).odds
        assert (odds[card * 8 + 2] < odds[kept * 8 + 2]) != reason.startswith("Rates")
        if reason.startswith("Opponent took"):
            taken = named[0]
            assert taken in listed(history.shown[1 - view.seat])
            assert any(brute_force.is_meld({taken, kept, c}, view.rules.ace) for c in DECK)


def test_reasons_are_true_and_short(rng, size):
    kinds = set()
    for _, view, move, reason in positions(rng, size(15, 500), (90, 30), 0):
        assert len(reason) <= 32 and re.sub("[♣♦♥♠]", "", reason).isascii()
        if move < PASS:
            check_drop(view, move, reason)
        elif not reason.startswith("Both passed"):
            check_take(view, move, reason)
        kinds.add(reason.split()[0])
    assert kinds >= {"Keeps", "Opponent", "Safer", "Leaves", "Knocks", "Waits"}


def test_every_legal_move_has_a_value_and_it_chooses_the_best(rng, size):
    for hand, view, move, _ in positions(rng, size(5, 300)):
        values = robots.values(view, quick_network.run)
        assert sorted(move for move, _ in values) == sorted(legal_moves(hand))
        assert all(type(value) is int and abs(value) < 1500 for _, value in values)
        assert dict(values)[move] == max(value for _, value in values) == values[0][1]


def test_values_ignore_the_match_score(stack):
    hand = Hand(Rules(), 1, stack(JUNK, "2H 3H 4H 9S 9C 9D JC QC 5S 3S", "8C"))
    assert robots.values(hand.view(0, (95, 80), 100)) == robots.values(hand.view(0, (0, 0), 100))


def after_one_draw(stack, own, drawn):
    hand = Hand(Rules(), 1, stack(own, JUNK, "KS", drawn))
    play(hand, "pass pass down")
    return hand


def test_blunders_are_valued_well_below_the_best_move(stack):
    hand = after_one_draw(stack, "2H 3H 4H 9S 9C 9D JC QC 5S 3S", "KH")
    values = dict(robots.values(hand.view(0, (0, 0), 100)))
    for card in ("2H", "3H", "9S"):
        assert values[parse(card)] < values[parse("KH")] - 50

    hand = after_one_draw(stack, "2H 3H 4H 9S 9C 9D JC QC KC 3S", "5H")
    values = dict(robots.values(hand.view(0, (0, 0), 100)))
    gin = values.pop(KNOCK | parse("3S"))
    assert gin > 500 and max(values.values()) < gin - 50


def test_it_takes_a_knock_that_wins_the_match_where_it_would_otherwise_wait(rng):
    waits = knocks = 0
    for hand, view, move, _ in positions(rng, 6, stray=0):
        if hand.history.phase == DROP and not move & KNOCK:
            best = next((pair for pair in robots.values(view) if KNOCK <= pair[0] < PASS), None)
            if best and best[1] >= 50:
                waits += 1
                scores = (0, 95) if view.seat else (95, 0)
                move, reason = robots.choose("master", hand.view(view.seat, scores, 100))
                knocks += bool(move & KNOCK) and reason.endswith("for the match")
    assert knocks == waits > 0


def test_a_score_far_past_the_target_is_still_played(stack):
    """The engine protocol allows one."""
    hand = Hand(Rules(), 1, stack(JUNK, "2H 3H 4H 9S 9C 9D JC QC 5S 3S", "7S"))
    assert robots.choose("master", hand.view(0, (999_999_999, 5), 1))[0] == UP


def test_its_belief_is_close_to_the_truth(rng):
    """The cards that it rates likely to be in the stock mostly are, and the others mostly not."""
    rated = {True: [], False: []}
    for hand, view, move, _ in positions(rng, 6, stray=0):
        if move == DOWN and hand.history.discards[0] > 3:
            odds = Position(NETWORKS, view, True, network.run).odds
            stock = hand.deck[52 - hand.history.stock :]
            for card in unseen(view):
                rated[odds[card * 8] > 600].append((odds[card * 8] / 1024, card in stock))
    for pairs in rated.values():
        said, found = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        assert said == pytest.approx(found, abs=0.1)
