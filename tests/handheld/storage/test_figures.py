"""The lifetime figures."""

import struct

import pytest

from gincore.record import unpack
from gincore.tally import GROUPS
from pocketgin.analysis.stats import Figures
from pocketgin.simulator import fingers
from tests.handheld.support import (
    choose,
    open_from_menu,
    write,
)
from tests.support import SAMPLES, chip_with, finish_hand, records


@pytest.mark.parametrize("trouble", [None, "cuts", "damage"])
def test_lifetime_figures_count_each_hand_once_and_agree_with_the_desktop(switch_on, trouble):
    device = switch_on(chip=chip_with(records(30)))
    if trouble == "cuts":
        device.files.remove("/data/figures")
    for hands in (3, 17, 5) if trouble == "cuts" else ():
        counting = figures(device)  # Each begins from the flash, as after a power cut.
        assert all(counting.step() for _ in range(hands))
    device.switch_on()
    if trouble == "damage":
        write(device, "/data/figures", b"rubbish")
        device.switch_on()
    assert bool(device.scene.warning) == (trouble == "damage")
    open_from_menu(device, "Figures")
    desktop = Figures()
    for record in map(unpack, records(30)):
        desktop.add(record, record.replay())
    counts = desktop.groups["Against beginner"].counts
    assert counts["hands won"] + counts["hands lost"] + counts["hands drawn"] == 30
    assert counts["matches won"] + counts["matches lost"] == (
        sum(unpack(data).match.number == 1 for data in records(31)) - 1
    )
    assert device.loop.context.figures.of("beginner") == counts
    assert fingers.rows(device)[2] == f"Hands\t{counts['hands won']}\t{counts['hands lost']}"


def test_see_opps_and_two_players_are_counted_apart(switch_on):
    device = switch_on()
    fingers.press_label(device, "See Opp's")
    finish_hand(device)
    device.switch_on()
    choose(device, "Players", "2")
    for label in ("Start 100", "Give up"):
        fingers.press_label(device, label)
    finish_hand(device)
    fingers.press_label(device, "Home")
    open_from_menu(device, "Figures")
    counts = [device.loop.context.figures.of(group) for group in GROUPS]
    assert [sum(list(group.values())[2:6]) for group in counts] == [0, 0, 0, 2, 1, 0, 0]


def figures(device):
    return device.loader.load("handheld.storage.figures").Figures(device.game.store)


def count_all(device):
    counting = figures(device)
    while counting.step():
        pass


def test_figures_of_format_1_open_whole_though_their_hands_are_gone(switch_on):
    sample = (SAMPLES / "device-2/figures").read_bytes()
    numbers = struct.unpack("<60I", sample[6:-4])
    assert sample[1] == 1 and sum(numbers) > 3
    device = switch_on()
    write(device, "/data/figures", sample)
    for _ in range(2):
        assert tuple(n for name in GROUPS[:5] for n in figures(device).of(name).values()) == numbers
        assert frames_of(device).read("/data/figures")[0] == 2
    assert not device.game.store.notices.current()


def frames_of(device):
    return device.loader.load("handheld.storage.frames")


def test_groups_and_counts_from_a_later_version_are_kept(switch_on):
    device = switch_on(chip=chip_with(records(2)))
    unknown = b"\x06\x0dwizard" + struct.pack("<13I", *range(13))
    longer = b"\x08\x0dbeginner" + struct.pack("<13I", *[0] * 12, 77)
    write(device, "/data/figures", frames_of(device).frame(b"\x02\x01\0\0\0" + longer + unknown))
    count_all(device)
    data = frames_of(device).read("/data/figures")
    assert struct.pack("<I", 77) + b"\x06\x09rating" in data and data.endswith(unknown)
    assert sum(figures(device).of("beginner")[f"hands {n}"] for n in ("won", "lost", "drawn")) == 2


def test_figures_that_make_no_sense_are_set_aside(switch_on):
    device = switch_on(chip=chip_with(records(2)))
    count_all(device)
    whole = frames_of(device).read("/data/figures")
    for data in (whole[:-1], whole + b"\0", b"\x03" + whole[1:5], b"\x01" + whole[1:], whole[:3]):
        write(device, "/data/figures", frames_of(device).frame(data))
        assert figures(device).behind() == 2
        assert device.game.store.notices.current() == "Damaged figures set aside"
        device.game.store.notices.clear_shown()
