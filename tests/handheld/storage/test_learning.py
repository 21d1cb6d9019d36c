"""Drills, the course, Progress and the challenges' results in flash."""

import random

import pytest

from gincore.losses import Losses
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip, Files
from pocketgin.simulator.loader import Loader
from pocketgin.simulator.standins import others
from tests.handheld.support import go, torn
from tests.support import SAMPLES, chip_with, contents, put
from workshop.bench.figures import played

FILES = ("drills", "course", "progress", "challenges/results/0")


class Stored:
    """The firmware's own storage, on this flash, with no screen."""

    def __init__(self, chip=None):
        self.chip = chip or Chip()
        files = Files(self.chip)
        self._loader = Loader(others(files, random.Random(0).randbytes), files.open)
        self.notices = self.module("notices").Notices()

    def module(self, name):
        return self._loader.load("handheld.storage." + name)

    def drills(self, hands=0):
        return self.module("drills").Drills(self.notices, hands)

    def writes(self):
        """One change to each file."""
        lost, results = Losses(), self.module("results")
        lost.decisions, lost.tenths, lost.shares = 9, 120, 128
        yield self.drills().add(0, 7, 1, [(n, 2) for n in range(60)])
        yield self.drills().answer(self.drills().next(), False)
        yield self.module("coursework").Coursework(self.notices).answer(3, 20, True)
        yield self.module("progress").Progress(self.notices).add((0, 7, 1), 1012, lost, [(2, 50)])
        yield results.keep(results.Result(12, 2, 214, -30, 61), self.notices)

    def read(self):
        drills, progress = self.drills(), self.module("progress").Progress(self.notices)
        return (
            (drills.kept, drills.due()),
            self.module("coursework").Coursework(self.notices).solved(3),
            (progress.matches(), progress.costliest_kind(), progress.next),
            self.module("results").between(1, 99, self.notices),
        )


WRITTEN = ((60, 59), 1, (([1012], [120]), 2, [8, 0]), {12: (12, 2, 214, -30, 61)})


def test_the_samples_are_what_is_written_and_still_open():
    stored = Stored()
    list(stored.writes())
    samples = {f"data/{name}": (SAMPLES / "learning-1" / name).read_bytes() for name in FILES}
    assert contents(stored.chip) == samples
    put(chip := Chip(), samples)
    assert Stored(chip).read() == WRITTEN


def test_a_cut_at_any_write_leaves_all_as_before_it_or_after(rng):
    stored, cuts = Stored(), []
    stored.chip.on_change = lambda *operation: cuts.append((bytes(stored.chip.memory), *operation))
    before = stored.read()
    for _ in stored.writes():
        after = stored.read()
        assert cuts and after != before
        for image in (image for cut in cuts for image in torn(*cut, rng)):
            again = Stored(Chip(bytearray(image)))
            assert again.read() in (before, after) and not again.notices.current()
        before = after
        cuts.clear()


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_told_of_and_set_aside_and_the_others_stay(name):
    stored = Stored()
    list(stored.writes())
    data = contents(stored.chip)[f"data/{name}"]
    put(stored.chip, {f"data/{name}": data[:-1] + bytes([data[-1] ^ 1])})
    again = Stored(stored.chip)
    assert sum(a != b for a, b in zip(again.read(), WRITTEN, strict=True)) == 1
    assert again.notices.current() == "Damaged learning set aside"
    assert any(path.startswith("data/damaged/") for path in contents(stored.chip))


def test_more_than_the_latest_hundred_mistakes_are_kept():
    stored = Stored()
    for serial in range(1, 51):
        stored.drills().add(0, serial, 0, [(3, 0), (5, 0), (9, 0)])
    serials, done = [], []
    while drill := stored.drills().next(done=done):
        serials.append(drill.serial)
        done.append(drill[:4])
    assert serials == [serial for serial in range(50, 10, -1) for _ in range(3)]


def test_a_success_comes_back_later_each_time_until_it_is_learned_and_a_miss_starts_again():
    stored, hands, waits = Stored(), 0, []
    stored.drills().add(0, 1, 0, [(3, 0)])
    for is_right in (True, True, False, True, True, True):
        began = hands
        while not stored.drills(hands).due():
            early = stored.drills(hands).next(may_be_early=True)
            assert early and hands < 200
            hands += 1
        waits.append(hands - began)
        is_learned = stored.drills(hands).answer(stored.drills(hands).next(), is_right)
    assert waits == [0, 12, 40, 2, 12, 40] and is_learned
    assert (stored.drills().kept, stored.drills().learned) == (0, 1)


def test_a_success_before_it_is_due_does_not_count_towards_learning_it():
    stored = Stored()
    stored.drills().add(0, 1, 0, [(3, 0)])
    for _ in range(5):
        stored.drills().answer(stored.drills().next(may_be_early=True), True)
    assert stored.drills().next(may_be_early=True).successes == 1


@pytest.mark.grades
def test_a_cut_while_hands_are_studied_counts_each_just_once(switch_on, rng):
    chip, cuts = chip_with(hand.pack() for hand in played(2, "beginner", person="novice")), []
    chip.on_change = lambda *operation: cuts.append((bytes(chip.memory), *operation))
    switch_on(chip=chip)
    chip.on_change = None
    right = {name: contents(chip)[f"data/{name}"] for name in ("drills", "progress")}
    for cut in cuts:
        after = switch_on(chip=Chip(bytearray(rng.choice(list(torn(*cut, rng))))))
        assert {name: contents(after.chip)[f"data/{name}"] for name in right} == right
        after.switch_off()


@pytest.mark.grades
def test_a_cut_at_any_write_of_a_challenge_keeps_its_first_try(switch_on, rng, size):
    device, cuts = switch_on(), []
    chip = device.chip
    chip.on_change = lambda *operation: cuts.append((bytes(chip.memory), *operation))
    go(device, "Learn", "Challenges", "Play")

    def finished(device):
        while device.scene.name != "challenge-over":
            if device.scene.kind == "table":
                fingers.play_step(device, "beginner")
            else:
                go(device, "Next")
        return contents(device.chip)["data/challenges/results/0"]

    right = finished(device)
    chip.on_change = None
    for cut in cuts[:: size(len(cuts) // 4, 1)] + cuts[-12:]:
        after = switch_on(chip=Chip(bytearray(rng.choice(list(torn(*cut, rng))))))
        assert not after.scene.warning
        if not after.loop.context.challenge.first_try(1):
            go(after, "Learn", "Challenges", "Play")
            finished(after)
        assert contents(after.chip)["data/challenges/results/0"] == right
        after.switch_off()
