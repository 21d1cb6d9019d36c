"""The real `image`, `flash` and `doctor` commands, with the emulated chip."""

import random

import pytest

from gincore.record import PLAYING, unpack
from pocketgin import freezer, littlefs_layout
from pocketgin.flashing import compiler, image
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip, Files
from tests.board.bench import Bench
from tests.pocketgin.flashing import boot_rom
from tests.pocketgin.flashing.pretend_board import backup
from tests.support import chip_with, contents, journalled, put, records
from workshop.emulator import chips
from workshop.emulator.rp2040 import Emulator

LEFT_OVER = {
    "boot.py": b"while True: pass",
    "main.py": b"import machine; machine.reset()",
    "struct.py": b"1/0",
    "lib/os.py": b"1/0",
}
TIMER = "machine.Timer(period=20, callback=lambda _: print('tick >>> OK\\x04>'))"
WATCHDOG = "dog = machine.WDT(timeout=2000)\nwhile True: dog.feed(); time.sleep(1)"


def flash_of(program, filesystem):
    return bytearray(program.ljust(littlefs_layout.OFFSET, b"\xff")) + filesystem.memory


def with_files(files, filesystem=None):
    put(filesystem := filesystem or Chip(), files)
    return filesystem


def twin_of(chip):
    twin = chips.twin(chip)
    twin.switch_off()
    return twin


@pytest.fixture
def plug_in(official, tmp_path, monkeypatch):
    return lambda chip: Bench(chip, tmp_path, monkeypatch)


# This is much the longest, so it comes first.
def test_flash_updates_each_release_which_resumes_its_match_and_keeps_its_journal(
    official, each_release, plug_in, run
):
    old = with_files(each_release.device_files("picosystem"), chip_with(records(3)))
    put(old, contents(chips.with_options(pace="instant")))
    Files(old).remove("/data/board.json")
    chip = Emulator(flash_of(official, old), "picosystem")
    chip.boot()
    # The release itself gives up the journal's match, starts See Opp's, and plays to your turn.
    chip.press("drop_knock")
    chip.press("drop")
    chip.run(700)
    chip.settle()
    while twin_of(chip).game.on_turn().is_robot:
        chip.press("drop_knock")
    chip.press("drop_knock")
    before, kept = contents(chip.filesystem()), journalled(chip.filesystem())
    saved = unpack(before["data/match"][1:-4])
    assert saved.state == PLAYING and saved.moves and kept[:3] == records(3)

    bench = plug_in(chip)
    ran = run("flash")
    assert ran.code == 0 and "as board 'picosystem'" in ran.out, ran.err
    chip, after = bench.chip, contents(bench.chip.filesystem())
    assert all(path.startswith("data/") for path in after) and journalled(chip.filesystem()) == kept
    assert all(after[path] == before[path] for path in ("data/match", "data/settings"))
    chip.run(2000)
    chip.settle()
    twin = chips.twin(chip)
    chips.join(chip, twin)
    fingers.press_label(twin, "Resume")
    twin.switch_off()
    assert twin.game.record.pack() == saved.pack() and twin.scene.kind == "table"
    assert chip.panel.picture() == twin.panel.picture()


def test_a_dragged_file_keeps_the_games_and_runs_nothing_that_was_left(official, switch_on):
    used = with_files(LEFT_OVER, chip_with(records(3)))
    old = flash_of(random.Random(0).randbytes(littlefs_layout.OFFSET), used)
    chip = Emulator(boot_rom.drop(image.for_board("picosystem"), old), "picosystem")
    chip.boot()
    twin = switch_on("picosystem", level="beginner", chip=used)
    twin.run(500)
    chip.run(500)
    assert chip.panel.picture() == twin.panel.picture()
    assert journalled(chip.filesystem()) == records(3)
    assert contents(chip.filesystem()).items() > LEFT_OVER.items()


def test_from_bootsel_flash_finds_out_which_board_it_is(boot, plug_in, run):
    bench = plug_in(boot("pico-lcd-2"))
    bench.chip.in_bootsel = True
    bench.wait(0)
    ran = run("flash", "--yes")
    assert ran.code == 0 and "as board 'pico-lcd-2'" in ran.out, ran.err


@pytest.mark.parametrize("program", [TIMER, WATCHDOG], ids=["a timer", "a watchdog"])
def test_another_program_is_stopped_and_its_files_are_saved(official, plug_in, run, program):
    theirs = {"main.py": f"import machine, time\n{program}".encode(), "lib/os.py": b"1/0"}
    bench = plug_in(Emulator(flash_of(official, with_files(theirs)), "pocket"))
    bench.wait(0.2)
    ran = run("flash", "--yes", "--board", "pocket")
    assert ran.code == 0 and "is running" in ran.out and backup() == theirs, ran.err


def test_a_program_that_ignores_ctrl_c_is_named_and_bootsel_gets_past_it(
    official, plug_in, run, monkeypatch
):
    source = b"import micropython, time\nmicropython.kbd_intr(-1)\nwhile True: time.sleep(9)"
    bench = plug_in(Emulator(flash_of(official, with_files({"main.py": source})), "pocket"))
    bench.wait(0.2)

    def say(text, **_):
        print(text)
        bench.chip.in_bootsel |= text.startswith("Unplug")

    monkeypatch.setattr("pocketgin.flashing.flash.print", say, raising=False)
    ran = run("flash", "--yes", "--board", "pocket")
    assert ran.code == 0 and "does not stop at Ctrl-C" in ran.out, ran.err
    assert contents(bench.chip.filesystem())["main.py"] == source


def test_doctor_finds_all_well_and_then_one_flipped_bit_of_the_image(boot, plug_in, run):
    chip = boot("picosystem")
    ran = chips.run_command(chip, "doctor")
    print(ran.stdout)
    assert ran.returncode == 0 and "All is well" in ran.stdout, ran.stderr
    chip.chip.flash[chip.flash().index(b"Give up ends")] ^= 1
    chip.settle()
    plug_in(chip)
    assert run("doctor").failed_saying("damaged", "pocketgin flash")


@pytest.mark.parametrize("damage", ["it does not mount", "its top folder is lost"])
def test_damaged_flash_is_left_alone_and_copied_until_erase_is_held(
    official, switch_on, plug_in, run, damage
):
    damaged = chip_with(records(3))
    if damage == "it does not mount":
        damaged.memory[:8192] = bytes(8192)
    else:
        damaged.memory[damaged.memory.index(b"data")] ^= 1
    chip = Emulator(chips.flash_with("pocket", damaged), "pocket")
    chip.run_until(lambda: chip.panel.showing)
    assert chip.panel.picture() == switch_on(chip=damaged).panel.picture()
    if damage == "it does not mount":
        plug_in(chip)
        assert run("doctor").failed_saying("cannot be mounted")
        assert backup() == {"filesystem.bin": damaged.memory}
        chip.run(1000)
    assert chip.filesystem().memory == damaged.memory
    chip.hold("drop")
    chip.run(3200)
    chip.hold("drop", False)
    chip.run(1000)
    chip.settle()
    assert chip.panel.picture() == switch_on(level="beginner").panel.picture()


def test_a_crash_is_saved_with_its_file_and_line_and_is_shown_and_survived(official):
    path = "handheld/screens/settings/options.py"
    faulty = compiler.compiled(b"def OptionsScreen(_):\n\n    raise ValueError", path)
    modules = compiler.firmware({"like": "pocket"}) | {path: faulty}
    program = freezer.freeze(official, modules, littlefs_layout.OFFSET)
    chip = Emulator(flash_of(program, chips.with_options(pace="instant")), "pocket")
    chip.boot()
    chip.press("take_up")
    chip.run(700)
    # Take Down moves up the menu and wraps round, and Options is its last row but one.
    for button in ("menu", "take_down", "take_down", "drop_knock"):
        chip.press(button)
    crash = contents(chip.filesystem())["data/crash"].decode()
    assert f'File "{path}", line 3, in OptionsScreen' in crash and "ValueError" in crash
    crash_page = chip.panel.picture()
    chip.hold("right")
    chip.run_until(lambda: not chip.panel.showing)
    chip.hold("right", False)
    chip.boot()
    twin = chips.twin(chip)
    assert twin.scene.kind == "table" and chip.panel.picture() == twin.panel.picture() != crash_page
    twin.switch_off()
