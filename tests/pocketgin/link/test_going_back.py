"""`log` notices a journal that has gone back, and fetches the hands that reuse its numbers."""

import pytest

from gincore.record import unpack
from pocketgin.cli.log_printers import JsonLines
from pocketgin.history import database
from pocketgin.history.verify import verify
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from pocketgin.simulator.loader import firmware_module
from tests.pocketgin.history.support import counts, log
from tests.support import chip_with, finish_hand, next_hand, put, records

frames = firmware_module("handheld.storage.frames")


@pytest.fixture
def fetch(switch_on, db, capsys):
    def call(chip):
        log(switch_on(chip=chip, unique_id=bytes(8)), db, JsonLines())
        return capsys.readouterr()

    return call


@pytest.mark.parametrize("played_since", [0, 1, 3, 5])
def test_it_is_told_of_once_and_no_later_hand_is_passed_over(fetch, db, played_since):
    """`chip_with` gives every journal the same name."""
    assert not fetch(chip_with(records(7))).err
    later = records(9, seed=5)[4 : 4 + played_since]
    out, err = fetch(chip := chip_with(records(7)[:4] + later))
    assert "went back: it has lost 3 hands" in err and '"went_back"' in out
    assert not fetch(chip).err
    fetch(chip_with(records(10, seed=5)[4 + played_since :], chip))
    kept = database.read(db)
    assert [entry.data for entry in kept.entries] == records(7) + records(10, seed=5)[4:]
    assert not kept.lost


def test_a_flash_that_has_been_emptied_is_told_of_once(fetch):
    fetch(chip_with(records(5)))
    assert "has none of the hands" in fetch(chip := Chip()).err
    assert not fetch(chip).err


def named(hands, name):
    """A flash with these hands, whose journal has a name of its own."""
    put(chip := chip_with(hands), {"data/journal-name": frames.frame(name)})
    return chip


def test_a_renamed_journal_that_has_only_its_first_hands_has_gone_back(fetch):
    fetch(named(records(5), b"aaaa"))
    assert "it has lost 3 hands" in fetch(named(records(5)[:2], b"bbbb")).err


def test_two_boards_with_one_id_are_never_called_damaged_and_each_hand_holds(fetch, run, db):
    boards = {b"aaaa": records(30), b"bbbb": records(30, seed=5)}
    said = ""
    for name, count in (
        (b"aaaa", 3),
        (b"bbbb", 1),
        *((n, c) for c in range(4, 31, 2) for n in boards),
    ):
        out, err = fetch(named(boards[name][:count], name))
        said += err
        assert '"went_back"' not in out
    assert said.count("\n") == 1 and "another board with the same id" in said
    assert "damage" not in said and "lost" not in said
    assert counts(run, "verify", db, "held", "failed", "missing", "lost") == (60, 0, 0, 0)
    ended = sum(unpack(data).match.number == 1 for hands in boards.values() for data in hands[1:])
    assert ended <= counts(run, "stats", db, "rated_matches")[0] <= ended + 2


def test_a_journal_that_only_has_a_new_name_has_not_gone_back(fetch, switch_on):
    fetch(chip := chip_with(records(5)))
    switch_on(chip=chip).game.store.journal.rename()
    assert not fetch(chip).err


def test_a_deal_that_the_device_has_lost_is_not_held_against_it(switch_on, db):
    device = switch_on(unique_id=bytes(8))
    fingers.press_label(device, "Start 300")
    earlier = bytearray(device.chip.memory)
    finish_hand(device)
    next_hand(device)
    log(device, db)
    device = switch_on(seed=2, chip=Chip(earlier), unique_id=bytes(8))
    log(device, db)
    fingers.press_label(device, "Resume")
    finish_hand(device)
    next_hand(device)
    finish_hand(device)
    log(device, db)
    entries = database.read(db).entries
    assert [unpack(entry.data).serial for entry in entries] == [1, 2]
    assert not verify(entries).faults
