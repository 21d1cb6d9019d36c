"""The frozen robots, with their Thumb code, on the emulated RP2040."""

import pytest

from gincore.robots.master import v2
from workshop.bench import robot as bench_robot
from workshop.emulator import chips, repl

pytestmark = pytest.mark.usefixtures("boot")  # It skips these if there is no image.


def test_it_decides_as_on_cpython(rng):
    hands = (bench_robot.questions(rng, rules, "beginner") for rules in ("pocket", "aces=both"))
    asked = [question for hand in hands for question, _ in hand]
    asked += [q._replace(asks=asks) for q in asked[::5] for asks in ("choose", "values")]
    chip = chips.at_the_repl()
    repl.execute(chip, bench_robot.PROBE)
    for question in asked:
        assert bench_robot.ask(chip, question)[1] == question.answer()


def test_every_level_plays_a_hand_to_the_same_record_as_on_cpython():
    program = """
from gincore import robots
from gincore.match import Match
from gincore.record import Record
from gincore.rules import Rules
def played(number):
    seats = robots.LADDER[number], robots.LADDER[number - 1]
    match = Match(Rules("classic scoring=hollywood"), 100, 0.25)
    record = Record(1, match, robots.identity(seats[1]), False, bytes([number] * 32))
    hand = record.replay()
    while not hand.end:
        hand.play(robots.move(seats[hand.history.turn], record.view(hand)))
    record.follow(hand)
    return record.pack()
"""
    chip, here = chips.at_the_repl(), {}
    repl.execute(chip, program)
    exec(program, here)
    for number in (0, 2, 3):  # Each meets the level below it, and the weakest meets the strongest.
        assert repl.value(chip, f"played({number})") == here["played"](number)


def test_a_flipped_bit_in_its_weights_leaves_club_to_play():
    chip = chips.at_the_repl()
    chip.chip.flash[chip.flash().index(v2.NETWORKS) + 5000] ^= 4
    repl.execute(chip, "from gincore import robots")
    assert repl.value(chip, "(robots.trouble('master'), robots.ready('club'))") == ("damaged", True)
