"""Keeps a virtual handheld's flash in a file: the littlefs image, then the device's 8-byte id."""

import mmap
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from littlefs import LittleFSError

from pocketgin.errors import Failure
from pocketgin.littlefs_layout import BLOCK, SIZE, filesystem
from pocketgin.simulator.flash import Chip, Files

_ID = 8


@contextmanager
def opened(path: Path) -> Iterator[tuple[Chip, bytes, bool]]:
    """Each write lands in the file at once, so a killed process is no worse than a power cut.

    The last value is whether damage has emptied it. A copy is then kept, as `NAME.damaged`.
    """
    try:
        lock = FileLock(f"{path}.lock").acquire(timeout=0)
    except Timeout:
        raise Failure("that virtual handheld is already running: close it, or use --db") from None
    with lock:
        if not path.exists():
            blank = Chip()
            Files(blank)
            fresh = path.with_name(path.name + ".new")
            fresh.write_bytes(bytes(blank.memory) + os.urandom(_ID))
            fresh.replace(path)
        damaged = Failure(
            f"the virtual handheld's flash is damaged: move {path} away to start anew"
        )
        if path.stat().st_size != SIZE + _ID:
            raise damaged
        with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as memory:
            try:
                volume = filesystem(Chip(memory))
                volume.mount()
                has_data = "data" in volume.listdir("/")
            except LittleFSError:
                raise damaged from None
            # With a damaged root, littlefs goes back to the empty one that it was formatted with.
            is_emptied = not has_data and b"journal-name" in memory[2 * BLOCK : SIZE]
            if is_emptied:
                copy = path.with_name(path.name + ".damaged")
                if copy.exists():
                    raise damaged
                shutil.copyfile(path, copy)
                memory[2 * BLOCK : SIZE] = b"\xff" * (SIZE - 2 * BLOCK)
            yield Chip(memory), memory[SIZE:], is_emptied
