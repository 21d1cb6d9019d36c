"""Each of a person's decisions is graded once, as the match goes."""

import pytest

from gincore import coach
from gincore.record import unpack
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.handheld.support import (
    go,
    know_every_term,
    open_from_menu,
    read,
    set_options,
    torn,
    write,
)
from tests.support import SAMPLES, chip_with, finish_hand, journalled, records, said

pytestmark = pytest.mark.grades


@pytest.fixture
def graded(monkeypatch):
    """For each grading of a move: its hand's serial number, and its own number."""
    calls, remarking = [], coach.remarking

    def counted(record, hand, *more):
        calls.append((record.serial, len(hand.history.moves)))
        return remarking(record, hand, *more)

    monkeypatch.setattr(coach, "remarking", counted)
    return calls


def costs(device, data):
    return device.loop.context.grades.of(unpack(data)).costs


def test_review_and_the_end_of_a_match_are_ready_at_once_and_nothing_is_graded_twice(
    switch_on, graded
):
    device = switch_on()
    set_options(device, target="40")
    fingers.press_label(device, "Start 40")
    while device.scene.name != "match-over":
        finish_hand(device)
        device.run(5000)
        before = list(graded)
        for label in ("Review", "Back", "Next"):
            fingers.press_label(device, label)
            assert device.scene.kind == "table" or not device.scene.is_busy
    assert graded == before and len(set(graded)) == len(graded) > 10
    told = said(device)
    assert any("lost a hand: " in line for line in told)

    for label in ("Sheet", "Review", "Back", "Back"):
        fingers.press_label(device, label)
    assert said(device) == told
    device.switch_on()
    go(device, "menu", "Result", "Next")
    assert graded == before and said(device) == told


def test_leaving_try_again_grades_nothing_more(switch_on, graded):
    device = switch_on(chip=chip_with(records(3, "novice")))
    open_from_menu(device, "Score sheet")
    fingers.pick(device, "1:")
    rows, before = fingers.rows(device), list(graded)
    go(know_every_term(device), "Open", "menu", "Show the answer", "Try again")
    finish_hand(device)
    go(device, "Next", "Done")
    assert fingers.rows(device) == rows and graded == before != []


def test_the_sample_gives_the_coachs_own_costs_with_nothing_graded(switch_on, graded):
    hands = records(3, "novice")
    device = switch_on(chip=chip_with(hands))
    sample = (SAMPLES / "device-grades-3").read_bytes()
    assert read(device, "/data/grades") == sample
    graded.clear()
    device.switch_on()
    found = [costs(device, data) for data in hands]
    assert not graded and all(found)
    for data, stored in zip(hands, found, strict=True):
        remarks = (remark for remark, _ in coach.review(unpack(data)) if remark.cost)
        assert {n: each[:2] for n, each in stored.items()} == {
            r.number: (r.cost, r.better) for r in remarks
        }


def test_grades_that_are_damaged_or_cut_off_are_only_made_again(switch_on, rng):
    hands, cuts = records(2, "novice"), []
    chip = chip_with(hands)
    chip.on_change = lambda *operation: cuts.append((bytes(chip.memory), *operation))
    device = switch_on(chip=chip)
    chip.on_change = None
    right, stored = [costs(device, data) for data in hands], read(device, "/data/grades")
    images = [image for cut in cuts for image in torn(*cut, rng)]
    for at in (0, 12, len(stored) - 1):
        write(device, "/data/grades", stored[:at] + bytes([stored[at] ^ 1]) + stored[at + 1 :])
        images.append(bytes(chip.memory))
    for image in images:
        after = switch_on(chip=Chip(bytearray(image)))
        assert [costs(after, data) for data in hands] == right and not after.scene.warning
        assert journalled(after.chip) == hands
        after.switch_off()


def test_a_journalled_hand_whose_moves_cannot_be_played_is_left_out(switch_on):
    hands = [unpack(data) for data in records(3, "novice")]
    hands[0].moves = hands[0].moves[:1] * 2 + hands[0].moves[1:]
    device = switch_on(chip=chip_with(hand.pack() for hand in hands))
    assert device.loop.context.grades.counted == 3
    open_from_menu(device, "Score sheet")
    fingers.pick(device, "1:")
    assert device.scene.name == "score-sheet"
    fingers.pick(device, "2:")
    assert device.scene.name == "review"


def test_after_a_match_is_given_up_the_next_is_still_graded_as_it_goes(switch_on, graded):
    device = switch_on()
    go(device, "Start 100", "menu", "Home", "Start 100", "Give up")
    for _ in range(2):
        finish_hand(device)
        device.run(5000)
        go(device, "Next")
    fingers.play_step(device)
    device.run(5000)
    assert graded[-1][0] == device.game.record.serial and device.game.in_play()
