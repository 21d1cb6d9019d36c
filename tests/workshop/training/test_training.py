"""The compiled players and the trainer. The trainer is slow, so it waits for `make soak`."""

import inspect
import runpy

import pytest

from gincore import habits, robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import card_of
from gincore.match import Match
from gincore.robots.master import inputs, v1
from gincore.robots.master.v2 import NETWORKS
from gincore.rules import Rules
from pocketgin.arena import seating
from pocketgin.arena.referee import CHALLENGE
from workshop.training import ramps

RULES = [
    CHALLENGE,
    "classic",
    "aces=both biggin=31",
    "standard knock=upcard layoffs=off",
    "knock=0",
]


@pytest.fixture
def soak_only(size):
    if not size(False, True):
        pytest.skip("the trainer is tested by 'make soak'")


def hands(rng, count):
    for number in range(count):
        scores = (rng.randrange(100), rng.randrange(100)) if number % 3 else (0, 0)
        match = Match(Rules(RULES[number % len(RULES)]), dealer=rng.randrange(2), scores=scores)
        yield match, shuffle(rng.randbytes(32))


def laid_out(deal, match, deck):
    from workshop.training import table

    hand = Hand(match.rules, match.dealer, deck)
    table.lay_out(deal, deck, [hand.view(seat, match.scores, 100) for seat in (0, 1)])
    return hand


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["beginner", "seeker", "club", "master@1"])
def test_a_sparring_partner_plays_as_the_real_one_and_shows_the_same_habits(name, rng, size):
    from workshop.training import flat, sparring, table

    deal, mind, real = table.empty(), flat.empty_mind(v1.NETWORKS), seating.seat(name, 1)
    for match, deck in hands(rng, size(10, 100)):
        hand = laid_out(deal, match, deck)
        while not hand.end:
            move = real.move(hand.view(hand.history.turn, match.scores, 100))
            assert sparring.choose(deal, sparring.NAMED[name], mind) == move
            hand.play(move)
            table.play(deal, move)
        dealt = Hand(match.rules, match.dealer, deck).history
        expected = [habits.after(b"", hand, seat) for seat in (0, 1)]
        assert table.habits_after(deal, dealt, [b"", b""]) == expected


def test_the_table_of_inputs_has_the_places_that_the_released_weights_read():
    for net in (v1.NETWORKS, NETWORKS):
        for start, table in ((2, ramps.GUESS), (int.from_bytes(net[:2], "little"), ramps.JUDGE)):
            places = [byte & 127 for byte in net[start + 1 :: 5][: net[start]]]
            assert places == [ramp.fact for ramp in table][: len(places)]
    assert inputs.COUNT <= 128


def test_training_never_overwrites_a_released_robot(capsys):
    from workshop.training.__main__ import main

    assert main(["-o", v1.__file__]) == 1 and "released" in capsys.readouterr().err


def test_the_trainers_showdown_nearly_always_scores_as_the_real_one(rng, soak_only):
    from workshop.training import table

    deal, agreed = table.empty(), []
    for match, deck in hands(rng, 3000):
        hand = laid_out(deal, match, deck)
        while not hand.end:
            seat = hand.history.turn
            move = robots.move(("beginner", "regular")[seat], hand.view(seat, (0, 0), 100))
            hand.play(move)
            table.play(deal, move)
        if hand.showdown:
            points = hand.points if hand.winner == seat else -hand.points
            agreed.append(table.knock_points(deal.table, seat, card_of(move)) == points)
    assert len(agreed) > 2000 and sum(agreed) > 0.995 * len(agreed)


def test_the_packed_network_agrees_with_floating_point(soak_only):
    import numpy as np

    from gincore.robots.master.judge import ZERO
    from gincore.robots.master.network import WORK_SIZE, run
    from workshop.training import packing
    from workshop.training.trainer import Trainer

    trainer = Trainer(1, 3000)
    while trainer.played < trainer.hands:
        trainer.round()
    net = trainer.networks()
    start = int.from_bytes(net[:2], "little") + 1 + 5 * len(ramps.JUDGE)
    for row in trainer.books.values.sample(50, np.random.default_rng(1))[0]:
        work = [int(level * 256) for level in row] + [0] * (WORK_SIZE - len(row))
        inspect.unwrap(run)(net, start, work)  # The chip's own.
        for weights, biases in trainer.value.layers():
            row = np.maximum(outputs := row @ weights + biases, 0)
        assert (np.array(work[:3]) - ZERO) / 80 == pytest.approx(
            outputs[:3] * packing.POINTS, abs=1
        )


def test_a_short_run_learns_and_its_seed_gives_the_same_weights(tmp_path, capsys, soak_only):
    from workshop.training.__main__ import main

    def train(name, *more):
        paths = ("--folder", str(tmp_path), "-o", str(tmp_path / name))
        return main(["--seed", "3", "--hands", "6000", *paths, *more])

    assert train("one.py") == train("two.py") == 0
    assert (tmp_path / "one.py").read_text() == (tmp_path / "two.py").read_text()
    assert len(runpy.run_path(tmp_path / "one.py")["NETWORKS"]) == len(NETWORKS)
    curve = [line.split(",") for line in (tmp_path / "curve.csv").read_text().split()[1:]]
    assert float(curve[-1][1]) > float(curve[0][1]) + 10

    assert train("resumed.py", "--resume") == 0 and (tmp_path / "resumed.py").exists()
    assert train("other.py", "--resume", "--seed", "4") == 1
    assert "it is of --seed 3 --hands 6000" in capsys.readouterr().err
