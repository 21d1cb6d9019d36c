import argparse
import json
import os
import random
import shlex
import subprocess
import sys

import pytest

from gincore.rules import Rules
from pocketgin.arena import players, referee, summary
from pocketgin.cli import arena as command
from pocketgin.errors import Failure

# The real engine, playing beginner, until its third move.
ENGINE = """
import os, sys, time
from pocketgin import compiled
from pocketgin.arena.engine import Engine
compiled.switch(False)
engine, fault, moves = Engine(), sys.argv[1], 0
engine.answer("level master" if fault == "master" else "level beginner")
with open(sys.argv[2], "a") as file:
    print(os.getpid(), file=file)
for line in sys.stdin:
    answer = engine.answer(line)
    moves += line == "go\\n"
    if moves == 3 and fault == "hang":
        time.sleep(600)
    if moves == 3 and fault == "die":
        sys.exit(3)
    if moves == 3 and fault == "flood":
        while True:
            print("x" * 5000, end="")
    if moves == 3 and fault in ("pass", "drop ZZ"):
        answer = fault
    if fault == "refuse" and line.startswith("deal"):
        answer = "error no"
    if fault.startswith("old") and line.startswith("opp shows"):
        sys.exit(4)
    if fault.startswith("old") and line == "match\\n":
        with open(sys.argv[2] + "-match", "a") as file:
            print("asked", file=file)
        time.sleep(600 * (fault == "old and silent"))
        answer = sys.exit(5) if fault == "old and frail" else "error what?\\nTry again."
    print(answer, flush=True)
"""


@pytest.fixture
def arena(capsys):
    def run(*words):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        command.run(parser.parse_args(["--jobs", "1", "--target", "30", *words]))
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def engine(tmp_path):
    """Names an engine with a fault. Afterwards, none may still be running."""
    script, started = tmp_path / "an engine.py", tmp_path / "started"
    script.write_text(ENGINE)
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    yield lambda fault: "engine:" + join([sys.executable, str(script), fault, str(started)])
    if sys.platform != "win32":
        for number in started.read_text().split():
            with pytest.raises(ProcessLookupError):
                os.kill(int(number), 0)


def test_mirrored_deals_leave_a_level_even_with_itself(arena):
    figures = arena("beginner", "beginner", "--matches", "9", "--json")
    assert figures["matches"] == 10 and figures["win_rate"] == 0.5
    assert figures["points_a_hand"] == 0 and figures["players"][0] == figures["players"][1]


def test_the_figures_depend_on_the_seed_and_not_on_the_processes(arena):
    words = ("seeker", "beginner", "--matches", "10", "--json")
    alone = arena(*words)
    assert alone == arena(*words, "--jobs", "3")
    assert alone["players"] != arena(*words, "--seed", "1")["players"]
    assert alone["players"] == arena(words[1], words[0], *words[2:])["players"][::-1]
    seeker, beginner = alone["players"]
    assert seeker["wins"] + beginner["wins"] == 10 and alone["win_rate"] == seeker["wins"] / 10
    assert seeker["gins"] + seeker["undercuts"] > beginner["gins"] + beginner["undercuts"]


def test_it_prints_the_figures(arena):
    words = ("master", "club", "--matches", "2", "--target", "1")
    figures, text = arena(*words, "--json"), arena(*words)
    assert f"master won {figures['win_rate']:.1%} of 2 matches against club (95% interval" in text
    assert f"{figures['points_a_hand']:+.2f} points a hand" in text
    assert f"{figures['players'][1]['gins']} gin" in text.splitlines()[-1]


def test_the_interval_covers_the_true_rate_19_times_in_20():
    rng = random.Random(1)
    covered = 0
    for _ in range(500):
        # The second match of a pair often goes the other way, as mirrored deals make it.
        lucks = [rng.random() for _ in range(60)]
        low, high = summary.interval([((x < 0.7) + (1 - x < 0.7)) / 2 for x in lucks])
        covered += low <= 0.7 <= high
    assert 0.92 < covered / 500 < 0.98
    assert summary.interval([1] * 5) == pytest.approx((0.722, 1), abs=0.001)


def test_players_that_never_score_do_not_play_for_ever(monkeypatch):
    class Idler(players.Player):
        def move(self, view):
            return (0x80, 0x82, 0x82, (view.draws or [0])[-1])[view.history.phase]

    monkeypatch.setattr(referee, "MOST_DRAWS_IN_A_ROW", 3)
    pair = referee.play_pair(referee.between([Idler(), Idler()]), Rules(), 100, 0, 0)
    figures = summary.summarise(("a", "b"), [pair])
    assert (figures["unfinished"], figures["drawn_hands"], figures["win_rate"]) == (2, 6, 0.5)


def test_an_engine_plays_just_as_its_level_does(arena, engine):
    words = ("--matches", "4", "--rules", "aces=both", "--json")
    outside = arena("club", engine("none"), *words, "--jobs", "2")
    outside["players"][1]["name"] = "beginner"
    assert outside == arena("club", "beginner", *words)


def test_an_engine_learns_habits_just_as_the_built_in_master_does(arena, engine):
    words = ("beginner", "--matches", "2", "--target", "100", "--json")
    outside = arena(engine("master"), *words)
    outside["players"][0]["name"] = "master"
    assert outside == arena("master", *words)


@pytest.mark.parametrize("fault", ["old", "old and frail", "old and silent"])
def test_an_engine_that_does_not_know_match_is_asked_once_and_loses_nothing(
    arena, engine, fault, tmp_path
):
    words = ("--matches", "4", "--timeout", "3", "--json")
    outside = arena("regular", engine(fault), *words)
    outside["players"][1]["name"] = "beginner"
    assert outside == arena("regular", "beginner", *words)
    assert (tmp_path / "started-match").read_text() == "asked\n"
    assert len((tmp_path / "started").read_text().split()) == 2


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("hang", "did not answer 'go' in 1 s"),
        ("die", "exited with status 3 at 'go'"),
        ("pass", "played 'pass', which is illegal ("),
        ("drop ZZ", "answered 'drop ZZ' to 'go', which is not a move"),
        ("flood", "answered 'xxx"),
        ("refuse", "answered 'error no' to 'deal', not 'ok'"),
    ],
)
def test_a_faulty_engine_forfeits_each_match_with_the_reason(arena, engine, fault, reason):
    timeout = "1" if fault == "hang" else "30"
    text = arena(engine(fault), "beginner", "--matches", "2", "--timeout", timeout)
    assert "won 0.0% of 2 matches" in text and f": it {reason}" in text
    assert text.splitlines()[-1].startswith("beginner: 2 wins")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["expert"], "no player 'expert': use novice, beginner, .*master, .* or engine:COMMAND"),
        (["master@9"], "no version 'master@9': use master@1"),
        (["python:no-such.py"], "there is no file 'no-such.py'"),
        (["--rules", "knock=99"], "knock cannot be '99'"),
        (["engine:"], "has no command"),
        (["engine:./no-such-engine"], "cannot start the engine"),
        (["engine:./no-such-engine", "--jobs", "2"], "cannot start the engine"),
    ],
)
def test_a_bad_request_is_one_failure(arena, words, complaint):
    with pytest.raises(Failure, match=complaint):
        arena(*words)


def test_a_version_names_the_same_player_as_its_level(arena):
    words = ("beginner", "--matches", "2", "--json")
    plain, versioned = arena("club", *words), arena("club@1", *words)
    assert versioned["players"][0].pop("name") == "club@1"
    assert plain["players"][0].pop("name") == "club" and plain == versioned


@pytest.fixture
def own(tmp_path):
    def write(text):
        (tmp_path / "my robot.py").write_text(text)
        return f"python:{tmp_path / 'my robot.py'}"

    return write


def test_a_robot_in_a_python_file_plays_on_a_copy_of_its_view_and_may_print(arena, own):
    robot = own("""
from gincore import robots
def choose(view):
    answer = robots.choose("club", view)
    print(answer)
    view.history.pile.clear()
    return answer
""")
    words = ("beginner", "--matches", "4", "--json")
    figures = arena(robot, *words, "--jobs", "2")
    assert figures == arena(robot, *words)
    figures["players"][0]["name"] = "club"
    assert figures == arena("club", *words)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero at line 2"),
        ("raise SystemExit", "raised SystemExit at line 2"),
        ("return 'up'", "returned 'up', which is not a move"),
        ("return 999", "returned 999, which is not a move"),
        ("pass", "returned None, which is not a move"),
        ("return 0", "played 'drop AC', which is illegal"),
    ],
)
def test_a_faulty_python_robot_forfeits_with_the_reason(arena, own, body, reason):
    text = arena(own(f"def choose(view):\n    {body}\n"), "beginner", "--matches", "2")
    assert f"forfeited 2: it {reason}" in text


@pytest.mark.parametrize(
    ("text", "complaint"), [("def choose(", "SyntaxError"), ("x = 1", "no function choose")]
)
def test_a_python_file_that_is_no_robot_is_one_failure(arena, own, text, complaint):
    with pytest.raises(Failure, match=complaint):
        arena(own(text))
