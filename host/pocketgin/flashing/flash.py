"""Takes a board in any state to a running game, by copying one file to its boot drive."""

from pathlib import Path

import handheld
from pocketgin import boards, console, packages, profiles
from pocketgin.errors import Failure
from pocketgin.flashing import backup, drives, finding, image, micropython, questions, repl, uf2
from pocketgin.flashing.survey import Survey, survey
from pocketgin.link import ports
from pocketgin.printable import shown

_GREETINGS = 20  # The first start after an update from 0.1.0 clears away that version's files.
_SIGN_OF_GAMES = b"journal-name"  # As in handheld/hal/flash.py.


class Flasher:
    """`yes` agrees to all but erasing games, which also takes `erase`."""

    def __init__(
        self, board: str | None, micropython_file: Path | None, yes: bool, erase: bool = False
    ) -> None:
        # Bad arguments are refused before any board is touched.
        packages.need("mpy_cross")
        self._changes = profiles.load(board) if board else None
        self._micropython_file = micropython_file
        self._yes = yes
        self._erase = erase
        self._guessed = False
        self._agreed = yes  # To replacing whatever program the board has.
        self._port = self._drive = ""  # Where the board was last seen as each.

    def flash(self, named: str | None) -> None:
        place = named or _choose_board()
        in_bootsel = drives.is_drive(place)
        interpreter = micropython.obtain(self._micropython_file)
        if self._erase and not self._yes and not questions.agrees_to_erase():
            raise Failure("nothing was changed: type erase, or pass --yes too, to go on")
        if in_bootsel:
            self._agree_unseen()
            self._drive = finding.await_drive(set(drives.find()) - {place}, place)
        else:
            self._port = place
            self._send_to_bootsel()
        if self._changes is None:
            # Nothing can be read in BOOTSEL, so the board first gets a firmware that can be asked.
            self._copy(image.no_game(interpreter), "Reading which board this is...")
            self._prepare_and_restart()
        assert self._changes is not None
        game = image.game(interpreter, self._changes)
        answer = self._install(game)
        if not answer and not self._erase and self._is_unreadable():
            self._prepare_and_restart()
            answer = self._install(game)
        if not answer:
            raise Failure("the file was copied, but the game is silent: run 'pocketgin doctor'")
        guess = (
            " That was a guess: if the screen stays dark, run 'pocketgin flash --board NAME' with "
            f"one of {', '.join(boards.BOARDS)}, or a profile file."
        )
        print(answer + guess * self._guessed)

    def _send_to_bootsel(self) -> None:
        try:
            self._prepare_and_restart()
        except repl.Stuck as stuck:
            print(f"{shown(str(stuck))}.")
            self._agree_unseen()
            others = drives.find()
            print(f"Unplug the board, then {drives.BOOTSEL}.", flush=True)
            self._drive = finding.await_drive(others)

    def _prepare_and_restart(self) -> None:
        """Learns its profile and saves what would be lost. Then it restarts as its boot drive."""
        with repl.opened(self._port) as board:
            found = survey(board)
            _refuse_the_unsuited(found)
            changes = self._changes or found.board or self._ask_for_the_profile(found)
            if found.is_unreadable():
                self._save_unreadable(board)
            else:
                self._save_files(board, found)
            self._changes = changes
            others = drives.find()
            board.exec_raw_no_follow("import time; time.sleep_ms(100); machine.bootloader()")
        self._drive = finding.await_drive(others, self._drive)

    def _ask_for_the_profile(self, found: Survey) -> boards.Changes:
        if not self._yes:
            names = list(boards.BOARDS)
            return profiles.load(questions.choose("Which build is it?", names, "--board"))
        if found.version or "data/match" in found.files:
            # Driving another board's pins can short an output to ground.
            raise Failure("the board has lost its profile: run 'pocketgin flash --board NAME'")
        print(f"Taking it for '{boards.DEFAULT_BOARD}'. If wrong, run this with --board.")
        self._guessed = True
        return profiles.load(boards.DEFAULT_BOARD)

    def _save_files(self, board: repl.Repl, found: Survey) -> None:
        is_replacing = found.has_another_program() or found.has_another_layout()
        if is_replacing and found.files and not self._erase:
            fate = "will be erased" if found.has_another_layout() else "stay, but will never run"
            self._agree(
                f"Another program is on this board ({', '.join(found.files[:5])}). Its files "
                f"{fate}, and a copy is saved here first. Replace it?"
            )
        if found.files and (is_replacing or self._erase):
            folder = backup.save(backup.files_of(board, found.files))
            print(f"Saved {console.count(len(found.files), 'file')} from the board in {folder}")
        self._erase |= found.has_another_layout()

    def _save_unreadable(self, board: repl.Repl) -> None:
        flash = backup.flash_of(board)
        copy = backup.save({backup.FLASH_COPY: flash}) / backup.FLASH_COPY
        has_games = _SIGN_OF_GAMES in flash
        holds = "damaged games" if has_games else "another program's data, and no games"
        print(f"The board's flash cannot be mounted. It holds {holds}. A copy is in {copy}")
        if not self._erase and not has_games:
            self._agree("Erase it, to make room for the game?")
        elif not self._erase and (self._yes or not questions.agrees_to_erase()):
            raise Failure("nothing was erased: to start afresh, run 'pocketgin flash --erase'")
        self._erase = True

    def _is_unreadable(self) -> bool:
        with repl.opened(self._port) as board:
            return survey(board).is_unreadable()

    def _install(self, game: bytes) -> str:
        """Returns what the game says of itself, or nothing if it is silent."""
        if self._erase:
            self._copy(image.erasing(game), "Erasing the board's files, and copying the game...")
        else:
            self._copy(game, "Copying the game...")
        if not (status := finding.greeting(self._port, _GREETINGS)):
            return ""
        return shown(
            f"Pocket Gin {status.version} is running on {self._port}, as board '{status.board}'."
        )

    def _copy(self, flash: bytes, doing: str) -> None:
        """The board then restarts by itself, and comes back as a serial port."""
        print(doing, flush=True)
        others = ports.candidates()
        error = drives.copy(uf2.build(flash), self._drive)
        if not (port := finding.await_port(others, self._port)):
            causes = ["ChromeOS or a virtual machine has not been given the port"]
            if error:
                causes.insert(0, f"the last write failed with '{error.strerror or error}'")
            elif drives.is_there(self._drive):  # That is no proof: a mount can outlast its drive.
                causes.insert(0, "BOOTSEL is still down")
            raise Failure(
                f"no serial port came after the file was copied ({'; or '.join(causes)}): "
                "replug the board, and run 'pocketgin doctor'"
            )
        self._port = port

    def _agree_unseen(self) -> None:
        if not self._erase:
            self._agree(
                "A board in BOOTSEL cannot be read. Pocket Gin's games are kept, but any other "
                "program is replaced for good. Install?"
            )

    def _agree(self, question: str) -> None:
        if not self._agreed:
            questions.confirm(shown(question))
            self._agreed = True


def _choose_board() -> str:
    present = finding.boards_present()
    if not present and drives.is_unmounted():
        return finding.await_drive(())
    if not present:
        raise Failure(finding.no_board())
    return present[0] if len(present) == 1 else questions.choose("Which board?", present, "--port")


def _refuse_the_unsuited(found: Survey) -> None:
    found.require_an_rp2040()
    if found.is_newer_than(handheld.__version__):
        raise Failure(
            f"the board has Pocket Gin {found.version}, which is newer than this computer's: "
            "update pocketgin"
        )
