"""Runs a snippet on the emulated chip, to measure what the pins cannot show."""

import ast
import re
from typing import Any, NamedTuple

from workshop.emulator.rp2040 import Emulator

_BLOCK_BYTES = 16


class Heap(NamedTuple):
    """In bytes."""

    used: int
    free: int
    largest_block: int


def interrupt(chip: Emulator) -> None:
    """Stops the firmware, keeping its objects, and enters the raw REPL."""
    chip.run_until(lambda: chip.usb.connected)
    chip.usb.send(b"\r\x03")
    chip.run_until(lambda: chip.usb.received.endswith(b">>> "))
    chip.usb.send(b"\x01")
    chip.run_until(lambda: chip.usb.received.endswith(b"exit\r\n>"))
    chip.usb.receive()


def restart(chip: Emulator) -> None:
    """Empties the heap. In the raw REPL, this does not start the firmware."""
    chip.usb.send(b"\x04")
    chip.run_until(lambda: chip.usb.received.endswith(b"exit\r\n>"))
    chip.usb.receive()


def execute(chip: Emulator, code: str, most_ms: float = 60_000) -> str:
    """What the code prints. Call `interrupt` first."""
    chip.usb.send(code.encode() + b"\x04")
    chip.run_until(lambda: chip.usb.received.endswith(b"\x04>"), most_ms)
    output, error, _ = chip.usb.receive().removeprefix(b"OK").decode().split("\x04")
    if error:
        raise RuntimeError(error)
    return output


def value(chip: Emulator, expression: str) -> Any:
    return ast.literal_eval(execute(chip, f"print(repr({expression}))"))


def heap(chip: Emulator) -> Heap:
    """After a collection."""
    said = execute(chip, "import gc, micropython; gc.collect(); micropython.mem_info()")
    used, free, blocks = re.findall(r"(?:used|free|max free sz): (\d+)", said)
    return Heap(int(used), int(free), int(blocks) * _BLOCK_BYTES)


def play_on(chip: Emulator) -> None:
    """After `interrupt`, the game goes on where it was. `pause` stops it again."""
    chip.usb.send(b"from handheld import start; start.loop.redraw(); start.loop.run()\x04")
    chip.run_until(lambda: chip.usb.received == b"OK")
    chip.usb.receive()
    chip.settle()


def pause(chip: Emulator) -> None:
    chip.usb.send(b"\x03")
    chip.run_until(lambda: chip.usb.received.endswith(b"\x04>"))
    chip.usb.receive()
