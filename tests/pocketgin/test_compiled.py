"""The compiled robots make the firmware's own moves, and give its values."""

import subprocess
import sys

import pytest

from gincore import robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.record import unpack
from gincore.robots.master import choice
from gincore.rules import Rules
from pocketgin import compiled, packages
from pocketgin.analysis import grading
from pocketgin.arena import seating
from pocketgin.history import verify
from tests.pocketgin.history.test_history import entry
from tests.support import legal_moves, records

RULES = [
    "standard",
    "pocket biggin=31",
    "aces=both",
    "oklahoma layoffs=off",
    "knock=0 gin=100",
    "classic",
]


@pytest.fixture
def allowed(monkeypatch):
    monkeypatch.delenv("POCKETGIN_PLAIN")


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETGIN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def both_ways(cache):
    """Calls a function with the robots compiled and then plain, and gives their one answer."""

    def call(function, *arguments):
        compiled.switch(True)
        quick, replaced = function(*arguments), choice.best_move
        compiled.switch(False)
        assert replaced is not choice.best_move and quick == function(*arguments)
        return quick

    yield call
    compiled.switch(False)


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["master", "master@1", "club", "seeker"])
def test_move_for_move(both_ways, name, rng, size):
    player = seating.seat(name, 1)
    for number in range(size(18, 300)):
        hand = Hand(Rules(RULES[number % len(RULES)]), number % 2, shuffle(rng.randbytes(32)))
        scores = (rng.randrange(100), rng.randrange(100)) if number % 5 else (0, 0)
        seen = bytes(rng.choice((0, 0, 1, 3, 255)) for _ in range(4 * bool(number % 4)))
        while not hand.end:
            view = hand.view(hand.history.turn, scores, 100, seen)
            move = both_ways(player.move, view)
            if name.startswith("master"):
                both_ways(robots.values, view, name)
            hand.play(rng.choice(legal_moves(hand)) if rng.random() < 0.1 else move)


@pytest.mark.compiled
def test_grades_and_faults_are_the_same(both_ways):
    for data in records(4, "master"):
        record = unpack(data)
        both_ways(grading.grade, record)
        record.robot, record.additions = robots.identity("club"), {}
        assert both_ways(verify.fault, entry(record.pack()))


@pytest.mark.compiled
def test_a_later_run_compiles_nothing_and_gives_the_plain_figures(both_ways, run, monkeypatch):
    compiled.switch(True)
    words = ("arena", "master", "seeker", "--matches", "4", "--json")
    plain = run(*words, "--jobs", "1").out
    monkeypatch.delenv("POCKETGIN_PLAIN")
    command = (sys.executable, "-X", "importtime", "-m", "pocketgin", *words, "--jobs", "2")
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (
        ran.stdout == plain and "compiled.pointers" in ran.stderr and "Compiling" not in ran.stderr
    )


def test_without_the_extra_only_a_long_job_mentions_it(allowed, monkeypatch, capsys):
    monkeypatch.setattr(packages, "lacks", lambda module: True)
    assert not compiled.is_worth_it(50) and not capsys.readouterr().err
    assert not compiled.is_worth_it(300) and '".[fast]"' in capsys.readouterr().err


def test_a_numba_that_does_not_load_only_slows_things(allowed, monkeypatch, capsys):
    monkeypatch.setattr(packages, "lacks", lambda module: False)
    monkeypatch.setitem(sys.modules, "pocketgin.compiled.entries", None)
    assert not compiled.is_worth_it(300) and "mend numba" in capsys.readouterr().err
