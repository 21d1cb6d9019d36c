"""The one UF2 file that installs or updates a board: MicroPython, with the game frozen into it."""

from pathlib import Path

from pocketgin import boards, freezer, littlefs_layout, packages, profiles
from pocketgin.flashing import compiler, micropython, uf2


def for_board(board: str, micropython_file: Path | None = None) -> bytes:
    packages.need("mpy_cross")
    changes = profiles.load(board)
    return uf2.build(game(micropython.obtain(micropython_file), changes))


def game(interpreter: bytes, changes: boards.Changes) -> bytes:
    """What the flash holds from its start. It stops short of the filesystem, with its games."""
    return freezer.freeze(interpreter, compiler.firmware(changes), littlefs_layout.OFFSET)


def no_game(interpreter: bytes) -> bytes:
    """It stops at the REPL, having run nothing and driven no pin, so it suits any board."""
    modules = compiler.sources() | {"main.py": compiler.compiled(b"", "main.py")}
    return freezer.freeze(interpreter, modules, littlefs_layout.OFFSET)


def erasing(flash: bytes) -> bytes:
    """The same, and then blank flash to the end of the filesystem."""
    return flash.ljust(littlefs_layout.OFFSET + littlefs_layout.SIZE, b"\xff")
