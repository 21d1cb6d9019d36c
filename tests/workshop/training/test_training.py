"""The compiled players and the trainer. The trainer is slow, so it waits for `make soak`."""

import runpy

import pytest

from gincore.deal import shuffle
from gincore.history import KNOCK
from gincore.match import Match
from gincore.robots.master import inputs, v1
from gincore.robots.master.v1 import NETWORKS
from gincore.rules import Rules
from pocketgin.arena import referee, seating
from pocketgin.arena.referee import CHALLENGE
from workshop.training import ramps

RULES = [CHALLENGE, "pocket", "aces=both", "standard knock=upcard layoffs=off", "knock=0"]


@pytest.fixture
def soak_only(size):
    if not size(False, True):
        pytest.skip("the trainer is tested by 'make soak'")


def hands(rng, count):
    for number in range(count):
        scores = (rng.randrange(100), rng.randrange(100)) if number % 3 else (0, 0)
        match = Match(Rules(RULES[number % len(RULES)]), dealer=rng.randrange(2), scores=scores)
        yield match, shuffle(rng.randbytes(32)), rng.randrange(2)


@pytest.mark.compiled
def test_the_compiled_players_make_the_same_moves(rng, size):
    from workshop.training import contest

    for opponent in ("beginner", "seeker", "club"):
        names = ("master", opponent)
        fast = contest.between(names, NETWORKS)
        shipped = referee.between([seating.seat(name, 1) for name in names])
        for hand in hands(rng, size(10, 100)):
            assert fast(*hand).history.moves == shipped(*hand).history.moves


def test_the_table_of_inputs_has_the_places_that_the_released_weights_read():
    for start, table in ((2, ramps.GUESS), (int.from_bytes(NETWORKS[:2], "little"), ramps.JUDGE)):
        places = [byte & 127 for byte in NETWORKS[start + 1 :: 5][: NETWORKS[start]]]
        assert places == [ramp.fact for ramp in table][: len(places)]
    assert inputs.COUNT <= 128


def test_training_never_overwrites_a_released_robot(capsys):
    from workshop.training.__main__ import main

    assert main(["-o", v1.__file__]) == 1 and "released" in capsys.readouterr().err


def test_the_trainers_showdown_nearly_always_scores_as_the_real_one(rng, soak_only):
    from workshop.training import contest, table

    play, flat, agreed = contest.between(("beginner", "club"), NETWORKS), table.empty(), []
    for match, deck, seat in hands(rng, 3000):
        hand = play(match, deck, seat)
        if hand.showdown:
            table.deal(flat, match.rules, match.dealer, deck, (100, 100))
            for move in hand.history.moves:
                table.play(flat, move)
            knocker = hand.history.turn
            assert hand.history.moves[-1] & KNOCK
            points = hand.points if hand.winner == knocker else -hand.points
            agreed.append(table.knock_points(flat, knocker) == points)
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
    for row in trainer.values.sample(50, np.random.default_rng(1))[0]:
        work = [int(level * 256) for level in row] + [0] * (WORK_SIZE - len(row))
        run(net, start, work)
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
