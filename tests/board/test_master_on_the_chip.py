"""`master` as Thumb code, on the emulated RP2040."""

from workshop.bench import robot as bench_robot
from workshop.emulator import repl


def test_it_decides_as_on_cpython_within_its_heap(boot, rng):
    hands = (bench_robot.questions(rng, rules, "beginner") for rules in ("pocket", "aces=both"))
    asked = [pair for hand in hands for pair in hand]
    valued = asked[-1][0]._replace(valued=True)
    chip = boot("pocket")
    playing = bench_robot.probed(chip)
    assert playing <= bench_robot.HEAP
    for question, expected in [*asked, (valued, valued.answer())]:
        assert bench_robot.ask(chip, question)[1] == expected


def test_a_damaged_weights_file_leaves_club_to_play(boot):
    chip = boot("pocket")
    repl.interrupt(chip)
    damage = """
with open("gincore/robots/master/v1.mpy", "r+b") as file:
    file.seek(5000)
    byte = file.read(1)[0]
    file.seek(5000)
    file.write(bytes([byte ^ 4]))
import sys
for name in [name for name in sys.modules if name.startswith("gincore.robots")]:
    del sys.modules[name]
robots = __import__("gincore.robots", None, None, ("ready",))
print(robots.trouble("master"), robots.ready("master"), robots.ready("club"))
"""
    assert repl.execute(chip, damage).split() == ["damaged", "False", "True"]


def test_a_lack_of_memory_is_not_taken_for_damage(boot):
    chip = boot("pocket")
    repl.interrupt(chip)
    repl.restart(chip)
    crowd = """
import gc
from gincore import robots
gc.collect()
ballast = bytearray(gc.mem_free() - 40_000)
print(robots.trouble("master"))
del ballast
print(robots.ready("master"))
"""
    assert repl.execute(chip, crowd).splitlines() == ["out of memory", "True"]
