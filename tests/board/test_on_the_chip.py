"""The firmware on the emulated RP2040, under the official MicroPython image."""

import itertools

import pytest

from pocketgin import littlefs_layout
from pocketgin.boards import BOARDS
from pocketgin.history import database
from pocketgin.link.client import seal
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from tests.support import SAMPLES, chip_with, journalled, records
from workshop.bench.chip import BLOCK_KB, FREE_KB, STACK_BYTES
from workshop.emulator import chips, repl
from workshop.emulator.rp2040 import Emulator


def welcome_presses(device, label):
    presses, tap = [], device.tap
    device.tap = lambda button: (presses.append(button), tap(button))
    fingers.press_label(device, label)
    return presses


@pytest.mark.parametrize("board", [*BOARDS, "a loose module"])
def test_it_boots_and_plays_with_the_same_pixels_as_cpython(boot, switch_on, board):
    """The boards that differ from another only at their pins play fewer moves."""
    moves = 9 if board in ("pocket", "pico-lcd-1.3", "pico-lcd-2") else 4
    board = board if board in BOARDS else str(SAMPLES / "profile-1-module.toml")
    chip = boot(board)
    assert chip.spi_hz == chip.board["spi_hz"]
    assert chip.panel.picture() == switch_on(board, level="beginner").panel.picture()
    # See Opp's, where nothing moves without a press. The twin takes the deal from the chip's flash.
    for button in welcome_presses(switch_on(board), "See Opp's"):
        chip.press(button)
    twin = chips.twin(chip, board)
    if chip.board["power_hold"] is None:
        fingers.press_label(twin, "Resume")
    assert chip.panel.picture() == twin.panel.picture()
    chip.run(700)
    twin.run(700)
    chip.settle()
    chips.join(chip, twin)
    while len(twin.game.record.moves) < moves and twin.scene.kind == "table":
        fingers.play_step(twin)
        assert chip.panel.picture() == twin.panel.picture(), twin.scene.name
    twin.switch_off()
    repl.interrupt(chip)
    heap = repl.heap(chip)
    print(f"{board}, on the emulated chip: {heap}")
    assert heap.free >= FREE_KB * 1024 and heap.largest_block >= BLOCK_KB * 1024


def test_log_fetches_hands_and_an_unread_port_never_delays_a_press(boot, tmp_path):
    chip = boot("pocket", chip_with(records(6)))
    ran = chips.run_command(chip, "log", "--once", "--db", str(tmp_path / "games.db"))
    assert ran.returncode == 0, ran.stderr
    with database.opened(tmp_path / "games.db") as hands:
        assert [entry.data for entry in hands.entries()] == records(6)

    chip.usb.set_reading(False)
    for request in (b"help\r", seal("?1 - record 1 0"), seal("?2 - record 2 0"), b"help\r"):
        chip.usb.send(request)
        chip.settle()
    delays = []
    for button in ("left", "right"):
        chip.usb.send(seal("?3 - hello"))
        pressed = chip.now_ms
        chip.tap(button)
        delays.append(chip.pixel_times[-1] - pressed)
    # One press may meet the chores, whose timing here follows the PC's. A blocked write takes 1 s.
    assert 0 < min(delays) < 60 and max(delays) < 250
    chip.usb.set_reading(True)
    chip.settle()
    assert 256 <= len(chip.usb.receive()) <= 330, "the buffer should have filled"


def test_cards_move_and_come_to_rest_on_the_same_pixels_as_on_cpython(boot, switch_on):
    twin = switch_on(level="beginner")
    fingers.press_label(twin, "Start 100")
    twin.run(700)
    assert twin.scene.name == "offer"
    chip = boot("pocket", Chip(bytearray(twin.chip.memory)), "quick")
    chip.press("drop_knock")
    chip.pixel_times.clear()
    chip.press("take_up")
    twin.press("take_up")
    assert chip.panel.picture() == twin.panel.picture()
    assert chip.pixel_times[-1] - chip.pixel_times[0] > 170


def test_on_batteries_it_sleeps_and_a_button_or_usb_wakes_it(boot, tmp_path):
    chip = boot("pocket", chip_with(records(1)))
    chip.power(3900)
    chip.run(2500)
    picture, light = chip.panel.picture(), chip.panel.backlight
    assert chip.rest(4000)[0] < 1.5 and chip.pll.hz == 18e6 and light == pytest.approx(0.2, 0.05)
    chip.run(120_000)
    busy, stopped = chip.rest(20_000)
    assert busy < 0.05 and stopped > 99 and not chip.panel.backlight

    chip.hold("take_up")
    chip.run_until(lambda: chip.panel.showing, 200)
    chip.hold("take_up", False)
    chip.settle()
    assert (chip.panel.picture(), chip.panel.backlight) == (picture, light)
    chip.press("menu")
    assert chip.panel.picture() != picture and chip.spi_hz == BOARDS["pocket"]["spi_hz"]

    chip.run(125_000)
    assert not chip.pll.hz
    chip.power(0)
    chip.run_until(lambda: chip.panel.backlight > 0.99, 200)
    chip.run(125_000)
    assert not chip.panel.showing and chip.rest(5000)[1] == 0 and chip.pll.hz == 125e6
    ran = chips.run_command(chip, "log", "--once", "--db", str(tmp_path / "games.db"))
    assert ran.returncode == 0, ran.stderr
    with database.opened(tmp_path / "games.db") as hands:
        assert [entry.data for entry in hands.entries()] == records(1)


def test_the_latch_is_held_early_and_let_go_by_its_button(boot):
    chip, hold = Emulator(boot("pocket-b").flash(), "pocket-b"), BOARDS["pocket-b"]["power_hold"]
    chip.power(2600)
    chip.unplug()
    chip.hold_power()
    chip.run_until(lambda: chip.is_driving_high(hold))
    held_at = chip.now_ms
    chip.run_until(lambda: chip.panel._is_reset)
    print(
        f"pocket-b: the latch is held at {held_at:.0f} ms, the display reset at {chip.now_ms:.0f}"
    )
    # The module's supervisor may hold the panel in reset for 280 ms, and it then needs 5 more.
    assert held_at < 200 and chip.now_ms > 300
    chip.boot()
    chip.run(1000)
    chip.hold_power(False)
    chip.run(125_000)
    assert chip.is_driving_high(hold) and not chip.pll.hz

    for is_on in (True, False):
        chip.hold_power()
        chip.run(900)
        assert chip.panel.showing == chip.is_driving_high(hold) == is_on
        chip.hold_power(False)
        chip.run(100)

    # The restart after a crash relies on a soft reset's leaving the pin alone.
    chip.power(0)
    chip.plug_in()
    chip.run(1000)
    repl.interrupt(chip)
    assert not chip.is_driving_high(hold)
    repl.execute(chip, f"from machine import Pin; Pin({hold}).value(1)")
    repl.restart(chip)
    assert chip.is_driving_high(hold)


def test_edges_on_every_pin_all_through_the_start_leave_the_stack_a_margin(boot):
    """A handler that ran out of stack would be turned off for good, and Power with it."""
    chip = Emulator(chips.flash_with("pocket-b", chip_with(records(3))), "pocket-b")
    chip.power(2600)
    chip.unplug()
    chip.mark_stack()
    for edge in range(1800):
        chip.hold_power(not edge % 2)
        chip.hold("right", not edge % 2 and chip.now_ms < 450)
        chip.run(0.5)
    chip.boot()
    print(f"pocket-b: the start took {chip.stack_used()} bytes of the stack")
    assert chip.stack_used() <= STACK_BYTES
    chip.hold_power()
    chip.run(900)
    assert not chip.is_driving_high(BOARDS["pocket-b"]["power_hold"])


@pytest.mark.parametrize("unplugged_ms", [0, 125_000])
def test_with_a_usb_pin_that_stays_low_it_never_slows_for_a_computer(boot, unplugged_ms):
    """As on a Pico W. The computer is there from the start, or comes while it sleeps."""
    chip = Emulator(chips.flash_with("pocket"), "pocket")
    chip.power(3900)
    if unplugged_ms:
        chip.unplug()
        chip.run(unplugged_ms)
        assert not chip.pll.hz
        chip.plug_in()
    chip.run(1000)
    for _ in range(26):
        assert chip.pll.hz == 125e6
        chip.run(5003)
    chip.usb.send(seal("?1 - hello"))
    chip.run_until(lambda: b"=1 pocketgin" in chip.usb.received, 100)


def test_flat_batteries_stop_it_before_it_writes(boot):
    chip, writes = boot("picosystem"), []
    welcome, chip.on_flash = chip.panel.picture(), writes.append
    chip.power(3050)
    chip.run(4500)
    chip.tap("take_up")
    assert chip.panel.showing and chip.panel.picture() != welcome
    chip.run(5000)
    assert not chip.pll.hz and not writes


def before_the_last_move(device):
    """Plays a hand. Returns the flash before the last move, and its presses if it is a drop."""
    press = device.tap
    while True:
        memory, presses, name = bytes(device.chip.memory), [], device.scene.name
        device.tap = lambda button, seen=presses: (seen.append(button), press(button))
        fingers.play_step(device, "beginner")
        if device.scene.kind == "showdown":
            return memory, presses if name == "drop" else []


def test_a_sample_of_power_cuts_loses_nothing(boot, switch_on):
    """The hand is played to its last move on CPython, and the chip makes that move."""
    for seed in itertools.count(6):
        twin = switch_on(seed=seed, level="master")
        fingers.press_label(twin, "Start 300")
        memory, presses = before_the_last_move(twin)
        if presses:
            break
    last = twin.game.record
    chip = boot("pocket", Chip(bytearray(memory)))
    chip.press("drop_knock")
    cuts = []
    chip.on_flash = lambda command: cuts.append((chip.flash(), command))
    for button in presses:
        chip.press(button)
    assert journalled(chip.filesystem()) == [last.pack()]
    assert {command[0] for _, command in cuts} == {0x20, 0x02}

    erase = next(cut for cut in cuts if cut[1][0] == 0x20)
    for flash, command in (cuts[0], erase, cuts[-1]):
        address = int.from_bytes(command[1:4], "big")
        assert address >= littlefs_layout.OFFSET
        half = b"\xff" * 2048 if command[0] == 0x20 else command[4:44]
        flash[address : address + len(half)] = half
        after = Emulator(flash, "pocket")
        after.boot()
        resumed = chips.twin(after)
        record = resumed.game.record
        assert after.panel.picture() == resumed.panel.picture() and not resumed.scene.warning
        assert record.seed == last.seed and record.moves in (last.moves, last.moves[:-1])
        assert journalled(after.filesystem()) == [last.pack()] * (record.moves == last.moves)
        resumed.switch_off()
