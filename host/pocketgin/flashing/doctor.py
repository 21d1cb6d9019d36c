"""Finds out why a device does not connect or work, and says what to do next."""

import platform
import sys
import zlib

import handheld
from pocketgin import console, packages
from pocketgin.errors import Failure
from pocketgin.flashing import backup, drives, finding, image, micropython, repl
from pocketgin.flashing.survey import Survey, survey
from pocketgin.freezer.official import FLASH, OFFICIAL
from pocketgin.littlefs_layout import BLOCK
from pocketgin.printable import shown

_FLASH = "run 'pocketgin flash'"
_LEAST_FREE_FLASH = 64 * 1024


class Doctor:
    """It changes nothing on a board. It does stop the game for a moment, which loses nothing."""

    def __init__(self) -> None:
        self._console = console.plain()
        self._problems: list[str] = []

    def examine(self, named: str | None) -> None:
        system = f"Python {platform.python_version()}, {sys.platform}"
        self._ok(f"pocketgin {handheld.__version__} on {system}")
        cached = "is in the cache" if micropython.cached() else "will be downloaded if needed"
        self._ok(f"MicroPython {OFFICIAL.version} {cached}")
        for module in filter(packages.lacks, packages.COMPILED):
            self._say(f"note  {packages.lack(module)}", "yellow")
        present = [named] if named else finding.boards_present()
        if not present:
            self._problem(finding.no_board())
        for name in present:
            try:
                self._board(name)
            except repl.Stuck as stuck:
                self._problem(f"{stuck}. If nothing else has the port, {_FLASH}")
            except Failure as failure:
                self._problem(str(failure))
        if self._problems:
            raise Failure(
                f"{console.count(len(self._problems), 'problem')}; first, {self._problems[0]}"
            )
        self._console.print("All is well. If the screen or a button is not, hold Menu at power-on.")

    def _board(self, port: str) -> None:
        if drives.is_drive(port):
            raise Failure(f"{port} is a board in BOOTSEL: {_FLASH}")
        status = finding.greeting(port, tries=3)
        with repl.opened(port) as board:
            self._ok(f"{port} opens, and stops at Ctrl-C")
            found = survey(board)
            found.require_an_rp2040()
            self._ok(f"MicroPython {found.micropython} on a {found.machine}")
            if not found.version:
                raise Failure(f"Pocket Gin is not installed on {port}: {_FLASH}")
            self._firmware(board, found)
            self._filesystem(board, found)
        if status:
            self._ok(f"the game answers, as device {status.device}")
        else:
            self._problem("the game was not running, and has been restarted: run this again")

    def _firmware(self, board: repl.Repl, found: Survey) -> None:
        if not found.board:
            raise Failure(
                "the game has lost its profile, so it drives no pin: run "
                "'pocketgin flash --board NAME', which keeps the games"
            )
        name, ours = found.board.get("name", found.board["like"]), handheld.__version__
        installed = f"Pocket Gin {found.version} for board '{name}'"
        if found.version != ours:
            fix = "update pocketgin" if found.is_newer_than(ours) else _FLASH
            self._problem(f"{installed}, but this computer has {ours}: {fix}")
        elif packages.lacks("mpy_cross") or not micropython.cached():
            self._ok(installed)
            self._say("note  checking its bytes takes mpy-cross, and MicroPython in the cache")
        else:
            wanted = image.game(micropython.obtain(None), found.board)
            board.exec("import uctypes")
            crc = board.eval(f"binascii.crc32(uctypes.bytearray_at({FLASH}, {len(wanted)}))")
            fix = f"damaged, or was built from other source than this computer's: {_FLASH}"
            self._check(crc == zlib.crc32(wanted), installed, fix)

    def _filesystem(self, board: repl.Repl, found: Survey) -> None:
        if found.is_unreadable():
            folder = backup.save({backup.FLASH_COPY: backup.flash_of(board)})
            raise Failure(
                "the flash that keeps the games cannot be mounted. Nothing was erased, and a copy "
                f"is in {folder}. To start afresh, run 'pocketgin flash --erase'"
            )
        free = found.free_blocks * BLOCK
        others = [path for path in found.files if not path.startswith("data/")]
        if free < _LEAST_FREE_FLASH and others:
            fix = f"remove files such as {others[0]} with mpremote"
            self._problem(f"only {free // 1024} KB of flash is free: {fix}")
        else:
            self._ok(f"{free // 1024} KB of flash free")
        if aside := sum(path.startswith("data/damaged/") for path in found.files):
            self._ok(f"{console.count(aside, 'damaged file')} set aside in /data/damaged")
        crash = repl.read(board, "data/crash") if "data/crash" in found.files else b""
        self._crash(crash.decode(errors="replace"))

    def _crash(self, text: str) -> None:
        head, _, trace = text.partition("\n")
        if not text:
            self._ok("no crash is on record")
            return
        self._say(f"      The last crash, under firmware {head.split(' ')[-1]}:")
        for line in trace.splitlines():
            self._say(f"        {line}", "yellow")
        self._console.print("      If it comes again after 'pocketgin flash', please report it.")

    def _check(self, passed: bool, fact: str, fix: str) -> None:
        if passed:
            self._ok(fact)
        else:
            self._problem(f"{fact}, which is {fix}")

    def _ok(self, fact: str) -> None:
        self._say(f"ok    {fact}")

    def _problem(self, problem: str) -> None:
        self._problems.append(problem)
        self._say(f"FIX   {problem}", "bold red")

    def _say(self, line: str, style: str = "") -> None:
        """Names and versions come from the board, so they may hold anything."""
        self._console.print(shown(line), style=style)
