"""Saves a copy of a board's files, or of flash that cannot be mounted, on this computer."""

import re
import tempfile
from datetime import datetime
from pathlib import Path

from pocketgin import console, littlefs_layout, paths
from pocketgin.errors import Failure
from pocketgin.flashing import repl

# The names come from the board, so none may lead out of the folder, or to a device of Windows.
_UNSAFE = re.compile(
    r'[\\:*?"<>|\x00-\x1f]|\.(?=\.*(/|$))|(?<![^/])(?=(con|prn|aux|nul|com\d|lpt\d)([./]|$))', re.I
)
FLASH_COPY = "filesystem.bin"


def files_of(board: repl.Repl, names: list[str]) -> dict[str, bytes]:
    with console.progress() as bar:
        return {name: repl.read(board, name) for name in bar.track(names, description="Copying")}


def flash_of(board: repl.Repl) -> bytes:
    """All the flash that the filesystem has, byte for byte. Blank blocks need not be sent."""
    size = littlefs_layout.BLOCK
    board.exec(f"import rp2\n_block, _blank = bytearray({size}), b'\\xff' * {size}")
    block = "rp2.Flash().readblocks({}, _block, 0) or (b'' if _block == _blank else _block)"
    with console.progress() as bar:
        numbers = bar.track(range(littlefs_layout.BLOCKS), description="Copying")
        return b"".join(repl.fetch(board, block.format(n)) or b"\xff" * size for n in numbers)


def save(files: dict[str, bytes]) -> Path:
    """Returns the new folder that holds them."""
    backups = paths.default_database().parent / "backups"
    try:
        backups.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=backups))
        for name, data in files.items():
            copy = folder / _UNSAFE.sub("_", name).lstrip("/")
            while copy.exists():
                copy = copy.with_name(copy.name + "_")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
    except OSError as error:
        raise Failure(
            f"cannot save the board's files in {backups} ({error.strerror or error}), so none was "
            "changed: check that folder's permissions and free space"
        ) from None
    return folder
