"""`flash`, against a pretend board. tests/board runs it on the emulated chip."""

import pytest

from gincore.record import unpack
from pocketgin import paths, profiles
from pocketgin.flashing import drives
from pocketgin.link import ports
from pocketgin.littlefs_layout import BLOCK
from tests.pocketgin.flashing.pretend_board import STOCK, backup
from tests.support import SAMPLES, chip_with, journalled, records, renumbered

THEIRS = {"main.py": b"print(1)", "boot.py": b"pass", "lib/os.py": b"x=1"}
WIRING = profiles.load(str(SAMPLES / "profile-1.toml"))
PICOSYSTEM = {"like": "picosystem"}


@pytest.fixture
def used(board):
    """A PicoSystem with three hands."""
    chip_with(records(3), board.chip)
    board.install("picosystem")
    return board


@pytest.fixture
def obliging(board, monkeypatch):
    """Its owner holds BOOTSEL when `flash` asks for that."""

    def say(text, **_):
        print(text)
        board.in_bootsel |= text.startswith("Unplug the board")

    monkeypatch.setattr("pocketgin.flashing.flash.print", say, raising=False)


def test_a_new_board_gets_the_game_from_one_file(run, board):
    board.in_bootsel = True
    assert run("flash", "--board", "picosystem").failed_saying("--yes") and not board.copies
    ran = run("flash", "--board", "picosystem", typed="y\n")
    assert ran.code == 0 and "is running on PORT, as board 'picosystem'" in ran.out
    assert board.copies == 1 and run("doctor").code == 0


def test_with_no_board_named_it_asks_or_owns_up_to_its_guess(run, board):
    board.in_bootsel = True
    assert run("flash", typed="y\nfour\n3\n").code == 0 and board.changes() == PICOSYSTEM
    board.__init__()
    last = run("flash", "--yes").out.splitlines()[-1]
    assert "is running" in last and "stays dark" in last and "--board NAME" in last
    assert board.changes() == {"like": "pocket"}
    assert "stays dark" not in run("flash", "--board", "picosystem").out


@pytest.mark.parametrize("in_bootsel", [False, True])
def test_an_update_keeps_the_games_and_a_makers_own_wiring(run, used, in_bootsel):
    assert run("flash", "--board", SAMPLES / "profile-1.toml").code == 0
    before, used.in_bootsel = used.contents(), in_bootsel
    assert run("flash", *["--yes"] * in_bootsel).code == 0
    assert used.changes() == WIRING and used.contents() == before
    assert journalled(used.chip) == records(3)


@pytest.mark.parametrize("in_bootsel", [False, True])
def test_a_board_of_either_release_is_updated_and_its_old_files_go(
    run, board, each_release, in_bootsel
):
    chip_with(records(3), board.chip)
    board.put(each_release.device_files("picosystem"))
    board.in_bootsel = in_bootsel
    assert in_bootsel or run("doctor").failed_saying("0.1.0", "pocketgin flash")
    assert run("flash", *["--yes"] * in_bootsel).code == 0 and board.changes() == PICOSYSTEM
    assert all(path.startswith("data/") for path in board.contents())
    assert journalled(board.chip) == records(3) and run("doctor").code == 0


@pytest.mark.parametrize("sample", ["1/board.json", "1/installed.json", "2/installed.json"])
def test_each_file_that_kept_a_profile_still_gives_it(run, board, sample):
    board.put({"board.json": b"{"})
    board.put({sample[2:]: (SAMPLES / f"installed-{sample}").read_bytes()})
    assert run("flash").code == 0 and board.changes() == WIRING


def test_with_no_sound_profile_doctor_says_why_and_flash_does_not_guess(run, board, first_release):
    board.put(
        first_release.device_files("picosystem") | {"board.json": b"{", "installed.json": b""}
    )
    assert run("doctor").failed_saying("lost its profile", "--board")
    assert run("flash", "--yes").failed_saying("--board") and not board.copies
    assert run("flash", "--board", "picosystem").code == 0 and run("doctor").code == 0


def test_a_board_that_the_release_filled_with_hollywood_hands_is_updated(run, board, each_release):
    board.put(each_release.device_files("pocket"))
    record = unpack(records(1)[0])
    record.additions = {0x90: bytes(150)}
    chip_with((renumbered(record.pack(), n) for n in range(1, 4700)), board.chip)
    before = journalled(board.chip)
    assert 3000 < len(before) < 4699, "the flash should have filled"
    assert run("flash").code == 0 and journalled(board.chip) == before


def test_a_newer_game_is_not_replaced(run, used):
    used.version = "0.10.0"
    for command in ("flash", "doctor"):
        assert run(command).failed_saying("0.10.0", "update pocketgin") and not used.copies


def test_it_asks_before_replacing_another_program_and_saves_its_files(run, board):
    board.put(THEIRS)
    assert run("flash", "--board", "pocket", typed="n\n").failed_saying("nothing was changed")
    assert board.image == STOCK
    assert run("flash", "--board", "pocket", typed="yes\n").code == 0
    assert backup() == THEIRS and board.contents().items() > THEIRS.items()
    assert run("flash").code == 0 and backup() == THEIRS, "it has no need to ask or save again"


def test_a_pico_ws_files_are_saved_and_erased_and_a_pico_2_is_refused(run, board):
    board.put(THEIRS)
    board.machine = "Raspberry Pi Pico2 with RP2350"
    assert run("flash", "--yes").failed_saying("Pico 2", "not supported")
    board.machine, board.blocks = "Raspberry Pi Pico W with RP2040", 212
    assert "will be erased" in run("flash", "--board", "pocket", typed="y\n").out
    assert backup() == THEIRS and "main.py" not in board.contents()
    board.in_bootsel = True
    (board.drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350\n")
    assert run("flash", "--yes", "--port", board.drive).failed_saying("Pico 2")


def test_odd_names_are_saved_on_any_system_and_shown_as_text(run, board):
    board.put({"it's.txt": b"1", "lib/aux.py": b"2", "a:b": b"3", "os/\x1b[2J": b"4"})
    ran = run("flash", "--board", "pocket", typed="y\n")
    assert backup() == {"it's.txt": b"1", "lib/_aux.py": b"2", "a_b": b"3", "os/_[2J": b"4"}
    assert ran.code == 0 and "\\x1b[2J" in ran.out and "\x1b" not in ran.out


def test_with_several_boards_it_asks_which_and_with_none_it_says_what_to_do(
    run, board, monkeypatch
):
    only = ports.candidates
    monkeypatch.setattr(ports, "candidates", lambda: ["OTHER", *only()])
    assert run("flash", "--yes").failed_saying("OTHER, PORT", "--port")
    assert "running on PORT" in run("flash", "--yes", typed="2\n").out
    monkeypatch.setattr(ports, "candidates", list)
    assert run("flash").failed_saying("BOOTSEL") and run("doctor").failed_saying("data cable")


def test_a_program_that_will_not_stop_needs_only_bootsel_and_keeps_its_files(run, board, obliging):
    board.put(THEIRS)
    board.ignores_ctrl_c = True
    ran = run("flash", "--board", "pocket", typed="y\n")
    assert ran.code == 0 and "Ctrl-C" in ran.out and board.contents().items() > THEIRS.items()


def test_another_board_in_bootsel_is_not_the_one_that_is_written(run, board, monkeypatch):
    board.ignores_ctrl_c = True
    monkeypatch.setattr(drives, "places", lambda: [board.drive])
    assert run("flash", "--erase", "--yes", "--port", "PORT").failed_saying("nothing was copied")
    assert not (board.drive / "firmware.uf2").exists()


def test_erasing_takes_the_word_or_both_flags_and_first_saves_the_files(run, used):
    before = used.contents()
    assert run("flash", "--erase", typed="y\n").failed_saying("nothing was changed")
    assert run("flash", "--erase", typed="Erase\n").code == 0
    assert backup() == before and used.changes() == PICOSYSTEM and journalled(used.chip) == []
    chip_with(records(1), used.chip)
    assert run("flash", "--erase", "--yes").code == 0 and journalled(used.chip) == []


def test_nothing_is_erased_if_the_copy_cannot_be_saved(run, used):
    paths.default_database().parent.write_text("a file where the folder should be")
    assert run("flash", "--erase", "--yes").failed_saying("cannot save", "none was changed")
    assert journalled(used.chip) == records(3) and not used.in_bootsel


@pytest.mark.parametrize("in_bootsel", [False, True])
def test_damaged_games_are_copied_and_no_yes_erases_them(run, used, in_bootsel):
    used.chip.memory[: 2 * BLOCK] = bytes(2 * BLOCK)
    damaged, used.in_bootsel = bytes(used.chip.memory), in_bootsel
    flash = ("flash", "--board", "picosystem")
    assert run(*flash, "--yes").failed_saying("nothing was erased", "--erase")
    assert backup() == {"filesystem.bin": damaged} and used.chip.memory == damaged
    assert run(*flash, typed="y\n").code == 1 and used.chip.memory == damaged
    assert run(*flash, typed="erase\n").code == 0 and used.greet()


def test_another_programs_data_in_the_games_flash_is_copied_and_then_erased(run, board, rng):
    board.chip.memory[: 9 * BLOCK] = rng.randbytes(9 * BLOCK)
    theirs, board.in_bootsel = bytes(board.chip.memory), True
    assert run("flash", "--yes", "--board", "picosystem").code == 0
    assert backup() == {"filesystem.bin": theirs} and board.greet()
