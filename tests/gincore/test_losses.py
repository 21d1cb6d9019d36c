"""Points lost, and whom a player played like."""

import pytest

from gincore import coach
from gincore.losses import Losses
from gincore.record import unpack
from gincore.rules import Rules
from tests.support import records
from workshop.bench import placing
from workshop.bench.figures import LAZY


def choices(record):
    hand, found = record.replay(0), []
    for number, move in enumerate(record.moves):
        found += [number] * coach.is_own_choice(record, hand)
        hand.play(move)
    return found


def losses(record, cost):
    found = Losses()
    found.add(record, dict.fromkeys(range(len(record.moves)), cost))
    return found


def test_it_adds_up_the_persons_own_choices_that_cost_a_point_or_more():
    for record in map(unpack, records(30)):
        assert losses(record, 10).a_hand() == 10 * len(choices(record))
    assert losses(record, 9).words() == "0.0 lost a hand: like master"
    assert losses(record, 40).words().endswith(".0 lost a hand: below novice")


def test_hints_do_not_flatter_it():
    record = unpack(records(1)[0])
    plain = losses(record, 20)
    record.hints = choices(record)[1:]
    assert losses(record, 20).a_hand() == pytest.approx(plain.a_hand(), rel=0.1)
    record.hints = choices(record)
    assert losses(record, 20).hands == losses(record, 20).decisions == 0


def test_doubled_points_are_lost_twice_over_but_are_no_worse_play():
    record = next(r for r in map(unpack, records(30)) if r.replay(0).history.upcard >> 4 == 3)
    plain = losses(record, 15)
    record.match.rules = Rules("spades=double")
    doubled = losses(record, 30)
    assert (doubled.a_hand(), doubled.like()) == (2 * plain.a_hand(), plain.like())


@pytest.mark.parametrize("player", [LAZY, "novice", "beginner", "club"])
def test_one_match_places_a_player_within_a_rung(player, size):
    """`make bench ARGS=placing` measures the shares, against every opponent."""
    matches = placing.matches(player, "beginner", 0, size(4 if player == LAZY else 11, 1000))
    placed = sum(placing.is_placed_well(player, match) for match in matches)
    assert placed >= (0.8 if player == LAZY else 0.9) * len(matches) > 0
