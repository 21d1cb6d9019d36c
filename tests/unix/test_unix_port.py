"""Whole matches under the real interpreter, pressed exactly as they were on CPython."""

import platform
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from pocketgin.boards import pins_of
from pocketgin.flashing import compiler
from pocketgin.simulator import fingers
from pocketgin.simulator.flash import Chip
from pocketgin.simulator.handheld import VirtualHandheld
from pocketgin.simulator.panel import Panel
from tests.support import ROOT, contents, journalled
from workshop.bench.learning_tour import LearningTour
from workshop.emulator.chips import with_options

# Here the code is in the heap too, and words are 64 bits, so only growth means anything.
HEAP = 1_000_000
WRAP_US = 1000 << 30


@pytest.fixture(scope="session")
def micropython(missing_tier):
    program = shutil.which("micropython", path=ROOT / ".tools/bin") or shutil.which("micropython")
    if not program or platform.machine() != "x86_64":
        missing_tier("MicroPython's Unix port, on x86-64, is needed: run 'make unix-port'")
    return program, "-X", f"heapsize={HEAP}", Path(__file__).with_name("board.py")


class Recording(VirtualHandheld):
    """Notes its presses, its random bytes, and a checksum of its picture at each look."""

    shows_motion = True  # As it is under MicroPython.

    def __init__(self, board, start_us, pace="instant", is_compared=True):
        super().__init__(board, seed=11, chip=with_options(pace=pace))
        self.paints = self.grades = is_compared  # Under MicroPython it always does both.
        self.now_us = self.start_us = start_us
        self.script, self.pictures, self.randoms = [], [], bytearray()
        urandom = self._urandom
        self._urandom = lambda count: self.randoms.extend(data := urandom(count)) or data
        self.switch_on()
        self.blank = bytes(self.chip.memory)

    def hold(self, button, down=True):
        self.script += [
            f"{self.now_us} {pin} {int(not down)}" for pin in pins_of(self.board, button)
        ]
        super().hold(button, down)

    def look(self):
        self.script.append(f"{self.now_us} -1 0")
        self.pictures.append(self.paints and zlib.crc32(self.panel.picture()))

    def play_match(self, start, each_step, hands=100):
        fingers.press_label(self, start)
        while self.scene.name != "match-over" and self.game.record.match.number <= hands:
            each_step()
            if self.scene.is_busy:
                self.run(230)
            elif self.scene.kind == "table" or self.scene.name == "note":
                fingers.play_step(self, "beginner")
            else:
                fingers.press_label(self, "Next")
        each_step()
        if self.scene.name == "match-over":
            fingers.press_label(self, "Home")


def replay(micropython, recording, folder):
    """Its pictures and heap at each look, and its flash."""
    recording.switch_off()
    board = recording.board
    inputs = (recording.blank, recording.randoms, "\n".join(recording.script).encode())
    paths = [folder / name for name in ("flash", "random", "script")]
    for path, data in zip(paths, inputs, strict=True):
        path.write_bytes(data)
    for path, data in compiler.firmware({"like": board["name"]}, "x64").items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).with_suffix(".mpy").write_bytes(data)
    command = (*micropython, folder, *paths, recording.start_us, board["dc"], board["reset"])
    now = recording.start_us
    panel = Panel(board, lambda: now)
    panel.backlight = 1
    pictures, heaps = [], []
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        while head := process.stdout.read(13):
            kind, now, size = struct.unpack("<cQI", head)
            assert kind in b"rRcdm", (head + process.stdout.read(2000)).decode(errors="replace")
            data = process.stdout.read(size)
            if kind == b"m":
                pictures.append(recording.paints and zlib.crc32(panel.picture()))
                heaps.append(int(data))
            elif kind in b"rR":
                panel.reset_pin(kind == b"R")
            elif recording.paints:
                panel.write(kind == b"d", data)
    assert process.returncode == 0
    return pictures, heaps, Chip(bytearray(paths[0].read_bytes()))


@pytest.mark.parametrize("board", ["pocket", "pico-lcd-1.3", "pico-lcd-2"])
def test_whole_matches_give_the_same_records_and_pixels(micropython, board, tmp_path):
    recording = Recording(board, 0)
    for start in ("Start 100", "See Opp's"):
        recording.play_match(start, recording.look)
    pictures, _, chip = replay(micropython, recording, tmp_path)
    assert len(set(pictures)) > 100 and pictures == recording.pictures
    assert journalled(chip) == journalled(recording.chip) != []


def test_learning_gives_the_same_files_and_pixels(micropython, tmp_path):
    recording = Recording("pocket", 0)
    tour = LearningTour(recording, recording.look)
    tour.prepare()
    tour.take()
    pictures, _, chip = replay(micropython, recording, tmp_path)
    assert len(set(pictures)) > 25 and pictures == recording.pictures
    kept = contents(chip)
    assert kept == contents(recording.chip) and {"data/drills", "data/course"} <= kept.keys()


def test_the_tick_counter_wrapping_in_mid_hand_changes_nothing(micropython, tmp_path):
    """With the cards moving, and looks at them as they do."""
    plain, wrapping = (Recording("pocket", us, "quick") for us in (0, WRAP_US - 5_407_000))
    for recording in (plain, wrapping):
        recording.play_match("Start 100", recording.look, hands=1)
    plain.switch_off()
    assert wrapping.now_us > WRAP_US
    pictures, _, chip = replay(micropython, wrapping, tmp_path)
    assert pictures == wrapping.pictures == plain.pictures
    assert journalled(chip) == journalled(plain.chip)


def test_the_heap_does_not_grow_from_match_to_match(micropython, tmp_path, size):
    recording = Recording("pico-lcd-1.3", 0, is_compared=False)
    for _ in range(size(4, 200)):
        recording.play_match("Start 100", lambda: None)
        recording.run(4100)  # Long enough to count the figures.
        recording.look()
    _, heaps, chip = replay(micropython, recording, tmp_path)
    assert journalled(chip) == journalled(recording.chip)
    print(f"Heap in use after each of {len(heaps)} matches: {min(heaps)} to {max(heaps)} bytes")
    # The last hand is still held, and hands differ in length by about this much.
    half = len(heaps) // 2
    assert min(heaps[half:]) - min(heaps[:half]) < 1024
