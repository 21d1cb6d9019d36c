"""Emulated chips with the firmware on them, and ways to work with one."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import cache
from typing import TYPE_CHECKING

from pocketgin import littlefs_layout
from pocketgin.flashing import image
from pocketgin.simulator.cable import Pty
from pocketgin.simulator.flash import Chip
from pocketgin.simulator.handheld import VirtualHandheld
from workshop.emulator import repl
from workshop.emulator.rp2040 import Emulator, flashed

if TYPE_CHECKING:
    from handheld.hal.profiles import Button


@cache
def _flash(board: str) -> bytes:
    return bytes(flashed(image.for_board(board)))


def flash_with(board: str, data_from: Chip | None = None) -> bytearray:
    """What `pocketgin image` installs, with the filesystem of another flash or a blank one."""
    flash = bytearray(_flash(board))
    if data_from:
        flash[littlefs_layout.OFFSET :] = data_from.memory
    return flash


def booted(board: str, data_from: Chip | None = None) -> Emulator:
    """At its Welcome page."""
    emulator = Emulator(flash_with(board, data_from), board)
    emulator.boot()
    return emulator


def with_options(flash: Chip | None = None, **options: str) -> Chip:
    """The flash, or a new one, with these options set."""
    with VirtualHandheld(chip=flash) as device:
        device.game.options.change(options)
    return device.chip


def at_the_repl() -> Emulator:
    """With the firmware frozen in it, an empty heap, and the raw REPL waiting."""
    emulator = Emulator(flash_with("pocket"), "pocket")
    emulator.run(100)
    repl.interrupt(emulator)
    repl.restart(emulator)
    return emulator


def twin(chip: Emulator, board: str = "") -> VirtualHandheld:
    """A virtual handheld switched on with a copy of the chip's flash. It can tell what to press."""
    device = VirtualHandheld(board or chip.board["name"], chip=chip.filesystem())
    device.switch_on()
    return device


def join(chip: Emulator, device: VirtualHandheld) -> None:
    """From now on, the chip gets every press that the virtual handheld does."""
    tap = device.tap

    def both(button: "Button") -> None:
        chip.press(button)
        tap(button)

    device.tap = both  # type: ignore[method-assign]


class Port:
    """What a link's client needs, to talk to the chip in the chip's own time."""

    def __init__(self, chip: Emulator) -> None:
        self._chip = chip

    def write(self, data: bytes) -> None:
        self._chip.usb.send(data)

    def read(self) -> bytes:
        self._chip.run(1)  # A USB frame.
        return self._chip.usb.receive()

    def now(self) -> float:
        return self._chip.now_ms / 1000


def run_command(chip: Emulator, *arguments: str) -> "subprocess.CompletedProcess[str]":
    """Runs the real `pocketgin` command with `--port` on a pty that leads to the chip."""
    with (
        closing(Pty()) as pty,
        tempfile.TemporaryFile("w+") as out,
        tempfile.TemporaryFile("w+") as err,
    ):
        command = (sys.executable, "-m", "pocketgin", *arguments, "--port", pty.name)
        slow = os.environ | {"POCKETGIN_TIME_SCALE": "100"}
        with subprocess.Popen(
            command, env=slow, stdin=subprocess.DEVNULL, stdout=out, stderr=err
        ) as host:
            try:
                while host.poll() is None:
                    pty.carry(chip.usb)
                    chip.run(1)
            finally:
                host.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(command, host.returncode, out.read(), err.read())
