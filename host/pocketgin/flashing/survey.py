"""What is on a board, as its REPL tells."""

import ast
import re
from dataclasses import dataclass

from mpremote.transport import TransportError

from pocketgin import boards, littlefs_layout, profiles
from pocketgin.errors import Failure
from pocketgin.flashing.drives import PICO_2
from pocketgin.flashing.repl import Repl, read

# Where a profile is kept among the files: by this version, and then by 0.1.0.
_PROFILE_FILES = ("data/board.json", "board.json", "installed.json")

# It imports nothing from the filesystem, so nothing that is there gets to run.
_LOOK = """
def _files(folder):
    for name in os.listdir(folder or '/'):
        path = folder + '/' + name
        if os.stat(path)[0] & 0x4000: yield from _files(path)
        else: yield path[1:]
def _frozen():
    sys.path[:] = ['.frozen']
    try: import handheld
    except ImportError: return '', b''
    try: from handheld.built import BOARD_JSON
    except ImportError: return '', b''
    return handheld.__version__, BOARD_JSON
print((os.uname().machine, os.uname().release, os.statvfs('/')[2:4], list(_files('')), _frozen()))
"""


@dataclass(frozen=True)
class Survey:
    """`version` is that of Pocket Gin, and `board` its profile. Each is empty if there is none.

    `blocks` is the size of the filesystem, or 0 if none could be mounted.
    """

    machine: str
    micropython: str
    blocks: int
    free_blocks: int
    files: list[str]
    version: str
    board: boards.Changes

    def require_an_rp2040(self) -> None:
        if "RP2040" not in self.machine:
            other = f"'{self.machine}' is not supported: use a Raspberry Pi Pico"
            raise Failure(PICO_2 if "RP2350" in self.machine else other)

    def is_newer_than(self, version: str) -> bool:
        mine, other = (list(map(int, re.findall(r"\d+", v))) for v in (self.version, version))
        return mine > other

    def is_unreadable(self) -> bool:
        return not self.blocks

    def has_another_layout(self) -> bool:
        """Whether its filesystem is one that the game's MicroPython will not mount."""
        return self.blocks not in (0, littlefs_layout.BLOCKS)

    def has_another_program(self) -> bool:
        return bool(self.files) and not self.version and not self.board


def survey(repl: Repl) -> Survey:
    try:
        machine, micropython, (blocks, free), files, (version, frozen) = ast.literal_eval(
            repl.exec(_LOOK).decode()
        )
    except (ValueError, SyntaxError):
        raise TransportError("something else was printed amid its answer") from None
    board = profiles.stored_changes(frozen)
    for path in _PROFILE_FILES:
        if not board and path in files:
            board = profiles.stored_changes(read(repl, path))
    if not version and "handheld/start.mpy" in files:
        version = "0.1.0"  # That is the one version that ran from files.
    return Survey(machine, micropython, blocks, free, sorted(files), version, board or {})
