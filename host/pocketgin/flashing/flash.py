"""Takes a board in any state to a running game."""

import re
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from pocketgin import console, littlefs_layout, paths, profiles
from pocketgin.errors import Failure
from pocketgin.flashing import drives, micropython, questions, release, repl, uf2, update
from pocketgin.flashing.survey import Survey
from pocketgin.link import ports
from pocketgin.link.client import Client, LinkDown, Status

_RETURN_S = 30
_MPY = 0x306  # Format 6.3, as the low bits of sys.implementation._mpy give it.
NO_PROFILE = (
    "board.json and installed.json are both damaged or missing, so the game does not know its "
    "pins and drives none: run 'pocketgin flash --board NAME', which keeps the games"
)
_PICO_W = (
    "This is a Pico W. The game has not been tested on one. It runs on the plain Pico's "
    "MicroPython, with no radio and no battery gauge."
)


def boards_present() -> list[str]:
    return ports.candidates() + drives.find()


def no_board() -> str:
    return f"no board was found: {drives.advice()}; {ports.fix('absent')}"


def greeting(port: str, tries: int) -> Status | None:
    with closing(ports.SerialPort(port)) as line, suppress(LinkDown):
        return Client(line).hello(tries)
    return None


class Flasher:
    def __init__(self, board: str | None, micropython_file: Path | None, yes: bool) -> None:
        # Bad arguments are refused before any board is touched.
        self._changes = profiles.load(board) if board else None
        self._image = micropython.obtain(micropython_file) if micropython_file else None
        self._yes = yes
        self._fresh = False  # MicroPython has just been installed.
        self._backed_up = False
        self._known: set[str] = set()

    def flash(self, named: str | None) -> None:
        present = [named] if named else boards_present()
        if not present:
            raise Failure(no_board())
        port = (
            present[0] if len(present) == 1 else questions.choose("Which board?", present, "--port")
        )
        if chip := drives.chip(Path(port)):
            if chip != "RP2040":
                raise Failure(drives.PICO_2)
            self._interpreter()
            print("A board in BOOTSEL cannot be read, and a Pico W looks like a Pico there.")
            print(
                "MicroPython's files on a plain Pico are kept. Any other program is lost for good."
            )
            self._confirm(f"Install MicroPython on {port}?")
            port = self._install_micropython(port)
        while not self._visit(port):
            port = self._install_micropython(self._await(drives.find, "its boot drive"))
        status = greeting(port, tries=15)
        if not status:
            raise Failure(
                "the files are installed but the game does not answer: run 'pocketgin doctor'"
            )
        print(f"Pocket Gin {status.version} is running on {port}, as board '{status.board}'.")

    def _visit(self, port: str) -> bool:
        """Installs the game; or sends the board to its boot drive, and returns False."""
        with repl.opened(port) as board:
            found = update.settled(board)
            if "RP2040" not in found.machine:
                other = f"'{found.machine}' is not supported: use a Raspberry Pi Pico"
                raise Failure(drives.PICO_2 if "RP2350" in found.machine else other)
            files = release.files(self._profile(found))
            if self._suits(found):
                self._install(board, found, files)
                return True
            self._interpreter()
            print(f"Replacing MicroPython {found.release} on a {found.machine}.")
            wiped = found.blocks != littlefs_layout.BLOCKS
            if wiped or found.foreign() or not found.has_the_game():
                lost = " Its files will be erased, after a copy is saved here." * wiped
                self._confirm(f"Replace this board's MicroPython and its program?{lost}")
                self._back_up(board, sorted(found.files) if wiped else found.foreign())
            self._known = set(boards_present()) - {port}
            board.exec_raw_no_follow(
                "import machine, time; time.sleep_ms(100); machine.bootloader()"
            )
        return False

    def _suits(self, found: Survey) -> bool:
        if self._fresh:
            if found.mpy & 0x3FF != _MPY:
                raise Failure(
                    f"MicroPython {found.release} cannot load the game: get {micropython.URL}"
                )
            return True
        if self._image:
            return all(
                micropython.contains(self._image, text) for text in (found.build, found.machine)
            )
        return (found.release, found.machine) == (micropython.VERSION, micropython.MACHINE)

    def _profile(self, found: Survey) -> profiles.Changes:
        if self._changes is None:
            if found.board:
                self._changes = found.board
            elif self._yes and found.has_the_game():
                raise Failure(f"{NO_PROFILE}. Nothing was changed")
            elif self._yes:
                print(f"Taking it for '{profiles.DEFAULT_BOARD}'. If wrong, run this with --board.")
                self._changes = profiles.load(profiles.DEFAULT_BOARD)
            else:
                names = list(profiles.BOARDS)
                self._changes = profiles.load(
                    questions.choose("Which build is it?", names, "--board")
                )
        assert self._changes is not None
        if "Pico W" in found.machine:
            print(_PICO_W)
            self._changes |= {"battery": None, "usb_power": None}
        return self._changes

    def _install(self, board: repl.Repl, found: Survey, files: dict[str, bytes]) -> None:
        doomed = {*update.changed(found, files), *update.unwanted(found, files)}
        if (theirs := sorted(doomed.intersection(found.foreign()))) and not self._backed_up:
            self._confirm(
                f"Another program is on this board ({', '.join(theirs[:5])}). Replace it?"
            )
            self._back_up(board, found.foreign())
        with console.progress() as bar:
            task = bar.add_task("Copying bytes", total=None)
            count = update.install(
                board,
                found,
                files,
                lambda done, total: bar.update(task, completed=done, total=total),
            )
        print(f"Changed {console.count(count, 'file')}; all {len(files)} match their SHA-256.")

    def _back_up(self, board: repl.Repl, names: list[str]) -> None:
        if not names:
            return
        backups = paths.default_database().parent / "backups"
        backups.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=backups))
        with console.progress() as bar:
            for name in bar.track(names, description="Saving a copy"):
                # The names come from the board, so none may be allowed to lead out of the folder.
                safe = re.sub(r'[\\:*?"<>|\x00-\x1f]|\.(?=\.*(/|$))', "_", name).lstrip("/")
                copy = folder / safe
                while copy.exists():
                    copy = copy.with_name(copy.name + "_")
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(board.fs_readfile(f"/{name}", 2048))
        self._backed_up = True
        print(f"Saved {console.count(len(names), 'file')} from the board in {folder}")

    def _interpreter(self) -> bytes:
        self._image = self._image or micropython.fetch()
        return self._image

    def _install_micropython(self, drive: str) -> str:
        print("Installing MicroPython...")
        self._known = set(boards_present())
        drives.copy(uf2.build(uf2.pages(self._interpreter())), drive)
        self._fresh = True
        port = self._await(ports.candidates, "its serial port")
        time.sleep(1)  # Linux sets a new port's permissions a moment after it appears.
        return port

    def _await(self, find: Callable[[], list[str]], what: str) -> str:
        """The first to appear that was not there before the board restarted."""
        deadline = time.monotonic() + _RETURN_S
        while time.monotonic() < deadline:
            if new := set(find()) - self._known:
                return min(new)
            time.sleep(0.2)
        fix = drives.advice() if find is drives.find else "replug it"
        raise Failure(f"the board restarted but {what} did not appear: {fix}, and run this again")

    def _confirm(self, question: str) -> None:
        if not self._yes:
            questions.confirm(question)
