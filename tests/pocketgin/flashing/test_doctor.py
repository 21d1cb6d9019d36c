"""`doctor`, against a pretend board. It changes nothing there."""

from pocketgin.littlefs_layout import BLOCK
from tests.pocketgin.flashing.pretend_board import backup
from tests.support import SAMPLES


def test_it_says_what_a_board_without_the_game_needs(run, board):
    assert run("doctor").failed_saying("not installed", "pocketgin flash")
    board.ignores_ctrl_c = True
    assert run("doctor").failed_saying("Ctrl-C", "pocketgin flash")
    board.in_bootsel = True
    assert run("doctor").failed_saying("in BOOTSEL", "pocketgin flash")


def test_it_names_the_board_and_shows_the_last_crash_as_text(run, board):
    board.install("picosystem")
    board.put({"data/crash": (SAMPLES / "crash-1").read_bytes() + b"\x1b[2J"})
    ran = run("doctor")
    assert ran.code == 0 and "for board 'picosystem'" in ran.out and "KB of flash free" in ran.out
    assert "firmware 0.1.0" in ran.out and "ValueError" in ran.out and "\x1b" not in ran.out


def test_it_finds_a_damaged_image_which_flash_mends(run, board):
    board.install("pocket")
    board.image = board.image.replace(b"game\0", b"game!\0")
    assert run("doctor").failed_saying("damaged", "pocketgin flash")
    assert run("flash").code == 0 and run("doctor").code == 0


def test_it_saves_a_copy_of_flash_that_does_not_mount(run, board):
    board.install("pocket")
    board.chip.memory[: 2 * BLOCK] = bytes(2 * BLOCK)
    damaged = bytes(board.chip.memory)
    assert run("doctor").failed_saying("cannot be mounted", "a copy", "--erase")
    assert backup() == {"filesystem.bin": damaged} and board.chip.memory == damaged


def test_it_names_a_file_that_takes_the_journals_room(run, board):
    board.install("pocket")
    board.put({"film.bin": bytes(340 * (BLOCK - 8))})
    assert run("doctor").failed_saying("flash is free", "film.bin")
