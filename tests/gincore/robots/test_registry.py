"""Levels, their versions, and what is said when one cannot be loaded."""

import sys
from pathlib import Path

import pytest

from gincore import coach, robots
from gincore.deal import shuffle
from gincore.hand import Hand
from gincore.history import DOWN, PASS, UP, IllegalMove
from gincore.record import unpack
from gincore.robots import master
from gincore.robots.master import v1
from gincore.rules import Rules
from tests.support import SAMPLES
from tests.test_layers import imported, modules, within
from workshop.bench.figures import played

WEIGHTS = Path(v1.__file__).read_text()


def test_a_level_has_one_number_and_its_versions_count_up_from_one():
    for number, level in enumerate(robots.LEVELS):
        rows = [row[1:3] for row in robots.REGISTRY if row[0] == level]
        assert rows == [(number, version) for version in range(1, len(rows) + 1)]
        assert robots.identity(level) == rows[-1]
        for robot in rows:
            assert robots.identity(robots.name(robot)) == robot and robots.known(robot)
        assert not robots.known((number, 0)) and not robots.known((number, len(rows) + 1))


def test_only_the_robots_whose_rows_say_so_read_habits():
    reading = [row[1:3] for row in robots.REGISTRY if robots.reads_habits(row[1:3])]
    assert list(map(robots.name, reading)) == ["master@2"] and not robots.reads_habits((2, 99))


@pytest.mark.parametrize("name", ["master@0", "master@99", "master@", "@1", "master@1@1", "god@1"])
def test_a_name_that_was_never_released_is_refused_with_the_choices(name):
    with pytest.raises(ValueError, match=r"use .*master"):
        robots.identity(name)


@pytest.mark.parametrize("robot", [row[1:3] for row in robots.REGISTRY], ids=robots.name)
def test_every_released_robot_still_plays_its_sample_hands_alike(robot):
    """If this fails, put the change in a new version, and add sample hands of that."""
    lines = (SAMPLES / "robots-1.txt").read_text().split()
    records = [unpack(bytes.fromhex(line)) for line in lines]
    records = [record for record in records if record.robot == robot]
    # With none, the message gives some lines to add to that file.
    assert records, "\n".join(record.pack().hex() for record in played(3, robots.name(robot)))
    for record in records:
        hand = record.replay(0)
        for move in record.moves:
            assert robots.move(robots.name(robot), record.view(hand)) == move
            hand.play(move)


@pytest.fixture
def reload_weights_from(monkeypatch, tmp_path):
    """Makes the next import of master's weights read this text, or find nothing."""

    def install(text):
        if text is not None:
            (tmp_path / "v1.py").write_text(text)
        monkeypatch.setattr(master, "__path__", [str(tmp_path)])
        monkeypatch.delitem(sys.modules, v1.__name__)
        monkeypatch.delattr(master, "v1")

    return install


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        (WEIGHTS.replace(r"\x0b\x0e", r"\x0b\x0f", 1), "damaged", "damaged"),
        (WEIGHTS[:4096], "damaged", "damaged"),
        (None, "missing", "missing"),
        ("raise MemoryError", "out of memory", "not enough memory"),
    ],
    ids=["one bit", "cut short", "missing", "no memory"],
)
def test_weights_that_do_not_load_are_noticed_with_the_true_cause(
    reload_weights_from, run, text, cause, words
):
    assert robots.ready("master@1") and not robots.trouble("master@1")
    reload_weights_from(text)
    assert robots.trouble("master@1") == cause
    assert not robots.ready("master@1") and not robots.known((2, 1))
    view = Hand(Rules(), 1, shuffle(bytes(32))).view(0, (0, 0), 100)
    with pytest.raises(ValueError, match=words):
        robots.choose("master@1", view)
    assert robots.ready("club") and robots.choose("club", view)[0] in (UP, PASS)
    assert run("arena", "master@1").failed_saying(words)


@pytest.mark.parametrize("level", robots.LEVELS)
def test_a_robot_asked_out_of_turn_or_after_the_hand_says_so(level):
    record = played(1, "beginner")[0]
    for hand, seat, words in ((record.replay(0), 0, "turn"), (record.replay(), 1, "over")):
        for ask in (lambda view: robots.choose(level, view), robots.values):
            with pytest.raises(ValueError, match=words):
                ask(hand.view(seat, (0, 0), 100))


def test_the_robots_and_the_reasons_know_nothing_of_the_coach():
    for name, tree in modules().items():
        if within(name, "gincore.robots", "gincore.reasons"):
            assert "gincore.coach" not in imported(tree, types=True), name


def test_the_coach_will_not_grade_an_illegal_move():
    view = Hand(Rules(), 1, shuffle(bytes(32))).view(0, (0, 0), 100)
    with pytest.raises(IllegalMove, match="First take the up card"):
        coach.grade(view, DOWN)
