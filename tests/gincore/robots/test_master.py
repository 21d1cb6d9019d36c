import random

import pytest

from gincore import robots
from gincore.cards import parse
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN, DROP, KNOCK, PASS, UP
from gincore.robots.master import choice
from gincore.robots.master.position import Position
from gincore.robots.master.v2 import NETWORKS
from gincore.rules import Rules
from tests.support import legal_moves, play
from workshop.fact_check.table import Table

OPTIONS = [
    "",
    "standard",
    "aces=both layoffs=off",
    "knock=upcard",
    "knock=0",
    "biggin=31 spades=double",
]
JUNK = "AD 4D 6D 6S 7H 7C TD TH QS KD"


def positions(hands, stray):
    """Of master against itself, with some moves made at random. The tests share the deals."""
    deals, rng = random.Random(1), random.Random(2)
    for number in range(hands):
        hand = Hand(Rules(OPTIONS[number % len(OPTIONS)]), number % 2, shuffle(deals.randbytes(32)))
        while not hand.end:
            view = hand.view(hand.history.turn, (0, 0), 100)
            move = robots.move("master", view)
            yield hand, view, move
            hand.play(rng.choice(legal_moves(hand)) if rng.random() < stray else move)


def test_every_legal_move_has_a_value_and_it_chooses_the_best(size):
    for hand, view, move in positions(size(6, 300), stray=0.1):
        values = robots.values(view)
        assert sorted(move for move, _ in values) == sorted(legal_moves(hand))
        assert all(type(value) is int and abs(value) < 3000 for _, value in values)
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


def test_it_takes_a_knock_that_wins_the_match_where_it_would_otherwise_wait():
    waits = knocks = 0
    for hand, view, move in positions(6, stray=0):
        if hand.history.phase == DROP and not move & KNOCK:
            best = next((pair for pair in robots.values(view) if KNOCK <= pair[0] < PASS), None)
            if best and best[1] >= 50:
                waits += 1
                scores = (0, 95) if view.seat else (95, 0)
                knocks += bool(robots.move("master", hand.view(view.seat, scores, 100)) & KNOCK)
    assert knocks == waits > 0


def test_a_score_far_past_the_target_is_still_played(stack):
    """The engine protocol allows one."""
    hand = Hand(Rules(), 1, stack(JUNK, "2H 3H 4H 9S 9C 9D JC QC 5S 3S", "7S"))
    assert robots.choose("master", hand.view(0, (999_999_999, 5), 1))[0] == UP


def test_its_belief_is_close_to_the_truth():
    """The cards that it rates likely to be in the stock mostly are, and the others mostly not."""
    rated = {True: [], False: []}
    for hand, view, move in positions(6, stray=0):
        if move == DOWN and hand.history.discards[0] > 3:
            position = Position(NETWORKS, view, True)
            choice.study(position)
            odds = position.odds
            stock = hand.deck[52 - hand.history.stock :]
            for card in Table(view).unseen:
                rated[odds[card * 8] > 600].append((odds[card * 8] / 1024, card in stock))
    for pairs in rated.values():
        said, found = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        assert said == pytest.approx(found, abs=0.1)
