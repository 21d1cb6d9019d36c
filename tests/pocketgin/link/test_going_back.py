"""`log` notices a journal that has gone back, and fetches the hands that reuse its numbers."""

import pytest

from gincore.record import unpack
from pocketgin.cli.log_printers import JsonLines
from pocketgin.history import database
from pocketgin.history.verify import verify
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.pocketgin.history.support import log
from tests.support import chip_with, finish_hand, next_hand, records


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
    assert "it has lost 5 hands" in fetch(chip := Chip()).err
    assert not fetch(chip).err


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
