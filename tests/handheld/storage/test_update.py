"""The first start over the files of a version that ran from the filesystem."""

from pocketgin.simulator.flash import Chip, Files
from tests.handheld.support import torn
from tests.support import chip_with, contents, put, records

LEFT_BY_A_MAKER = {"boot.py": b"while True: pass", "lib/x.mpy": b"1", "gincore/notes.txt": b"2"}


def without_the_profile(chip):
    return {path: data for path, data in contents(chip).items() if path != "data/board.json"}


def test_only_its_files_are_cleared_away_and_a_cut_anywhere_is_made_good(
    switch_on, each_release, rng, size
):
    chip = chip_with(records(3))
    switch_on(chip=chip).switch_off()
    put(chip, LEFT_BY_A_MAKER)
    kept, blocks = without_the_profile(chip), Files(chip).volume.used_block_count
    put(chip, each_release.device_files("pocket") | {"pocketgin-update/0": bytes(5000)})
    cuts = []
    chip.on_change = lambda *change: cuts.append((bytes(chip.memory), *change))
    switch_on(chip=chip).switch_off()
    assert without_the_profile(chip) == kept and Files(chip).volume.used_block_count <= blocks + 2
    for cut in cuts[:: size(29, 1)]:
        for memory in torn(*cut, rng):
            device = switch_on(chip=Chip(bytearray(memory)))
            assert device.scene.name == "welcome" and without_the_profile(device.chip) == kept


def test_a_main_py_of_the_makers_own_is_kept(switch_on, first_release):
    chip = Chip()
    put(chip, first_release.device_files("pocket") | {"main.py": b"print('mine')"})
    switch_on(chip=chip)
    assert without_the_profile(chip).keys() - {"data/figures"} == {"main.py"}


def test_files_of_the_same_names_are_kept_where_pocket_gin_never_was(switch_on):
    chip = Chip()
    put(chip, theirs := {"board.json": b"{}", "gincore/cards.mpy": b"M", "main.py": b""})
    switch_on(chip=chip)
    assert without_the_profile(chip) == theirs
