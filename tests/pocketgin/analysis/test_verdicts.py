"""A sentence about luck, a trend or bias is wrong no more often than it claims.

`make bench ARGS=verdicts` does the same with more hands, and with the coach's real costs.
"""

from dataclasses import replace
from functools import cache, partial
from statistics import fmean

import pytest

from gincore.hand import Hand
from gincore.history import DOWN
from gincore.record import unpack
from pocketgin import intervals
from pocketgin.analysis import coaching, luck, stats
from pocketgin.analysis.grading import Grade
from pocketgin.report import answers
from tests.support import records
from workshop.bench import verdicts
from workshop.bench.figures import LAZY, played

SIZES = pytest.mark.parametrize("hands", verdicts.SIZES)
SAMPLES = 150


@cache
def pool():
    """Fair hands. The draws' luck is real, but nothing slow is asked of the coach."""
    graded = []
    for record in map(unpack, records(600)):
        draws = luck.of_the_draws(record.replay(0), record.moves)
        split = luck.split(0, draws, 0, 0, stats.gain(record))
        graded.append((verdicts.stored(record), Grade([], split, [], [], [], None)))
    return graded


def assert_holds(is_wrong, among, hands, claim=0.05):
    assert verdicts.share_wrong(is_wrong, among, hands, SAMPLES) <= verdicts.allowed(claim, SAMPLES)


def test_students_intervals_match_the_tables():
    for freedom, t in ((1, 12.706), (2, 4.303), (4, 2.776), (29, 2.045), (100_000, 1.960)):
        assert intervals.chance_beyond(t, freedom) == pytest.approx(0.05, abs=2e-4)
    assert intervals.mean([0, 2]) == "+1.0" and intervals.mean([0, 2] * 15) == "+1.0 ± 0.4"


def test_luck_net_points_and_bias_hold_on_fair_deals_at_every_size():
    gains = [stats.gain(hand.record) for hand, _ in pool()]
    deals = [hand.record.replay(0) for hand, _ in pool()]
    for hands in verdicts.SIZES:
        assert_holds(verdicts.blames_luck, pool(), hands)
        assert_holds(partial(verdicts.misses, fmean(gains)), gains, hands)
        assert_holds(verdicts.sees_bias, deals, hands, 1 / 500)
    assert verdicts.blames_luck([pair for pair in pool()[:60] if pair[1].split.draws > 0])


@SIZES
def test_steady_play_is_seldom_called_a_trend(rng, hands):
    hand = verdicts.stored(unpack(records(1)[0]))
    costed = [(hand, dict.fromkeys(range(4), round(rng.expovariate(1 / 100)))) for _ in range(3000)]
    assert_holds(verdicts.sees_a_trend, costed, hands)


def test_a_real_trend_is_told_but_a_change_of_opponent_is_none(rng):
    easy = verdicts.stored(unpack(records(1)[0]))
    hard = replace(easy, record=unpack(records(1)[0]))
    hard.record.robot = (2, 2)

    def spell(hand, cost):
        return [
            (hand, dict.fromkeys(range(4), round(rng.expovariate(1 / cost)))) for _ in range(150)
        ]

    def verdict(costed):
        return answers.improving(coaching.changes(costed), coaching.losses(costed), None).verdict

    assert "getting better" in verdict(spell(easy, 200) + spell(easy, 80))
    assert "getting worse" in verdict(spell(easy, 80) + spell(easy, 200))
    assert "no clear change" in verdict(spell(easy, 80) + spell(hard, 200))


def test_the_luck_of_a_deal_is_the_opposite_with_the_hands_swapped():
    for record in map(unpack, records(4)):
        hand = record.replay(0)
        swapped = Hand(hand.history.rules, 1 - hand.history.dealer, hand.deck)
        assert luck.of_the_deal(hand, 100) == -luck.of_the_deal(swapped, 100) != 0


def test_the_luck_of_a_draw_adds_up_to_nothing_over_the_cards_that_could_come():
    (record,) = played(1, "beginner", person=LAZY)
    hand, lucks = record.replay(record.moves.index(DOWN, 6)), []
    top = 52 - hand.history.stock
    for _ in range(hand.history.stock):
        hand.deck = hand.deck[:top] + hand.deck[top + 1 :] + hand.deck[top : top + 1]
        lucks.append(luck.of_the_next_draw(hand))
    assert sum(lucks) == pytest.approx(0) and max(lucks) - min(lucks) > 3
