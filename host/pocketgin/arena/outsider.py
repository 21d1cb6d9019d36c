"""An outside program at the arena's table."""

import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from gincore.cards import Cards, listed, name
from gincore.history import DOWN
from gincore.notation import parse_move
from gincore.view import View
from pocketgin.arena.engine import spoken
from pocketgin.arena.players import Forfeit, Player
from pocketgin.errors import Failure
from pocketgin.printable import shown

PREFIX = "engine:"
_LONGEST_LINE = 1000
_START_SECONDS = 10  # More time for an engine's first answer, which includes its start.


class Outsider(Player):
    """A program that speaks the engine protocol. It is told only what its seat may know."""

    def __init__(self, command: str, patience: float) -> None:
        try:
            # Windows takes a command line whole, and its paths have backslashes.
            self._command = command if sys.platform == "win32" else shlex.split(command)
        except ValueError as error:
            raise Failure(
                f"cannot read the command '{shown(command)}' ({error}): check its quotes"
            ) from None
        if not command.strip():
            raise Failure(f"the engine has no command: write {PREFIX}COMMAND")
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: queue.Queue[bytes] = queue.Queue()
        self._is_new_match = False
        self._hears_showdowns: bool | None = None  # Until it has been tried.

    def meet(self) -> None:
        self._is_new_match = True

    def deal(self, view: View) -> None:
        self._ready(view)
        if self._is_new_match and self._hears_showdowns is None:
            self._hears_showdowns = self._understands_match()
            self._ready(view)
        elif self._is_new_match and self._hears_showdowns:
            self._tell("match")
        self._is_new_match = False
        cards = " ".join(map(name, listed(view.cards)))
        order = "second" if view.history.dealer == view.seat else "first"
        scores = f"{view.scores[view.seat]} {view.scores[1 - view.seat]} {view.target}"
        self._tell(f"deal {cards} / {name(view.history.upcard)} {order} {scores}")

    def move(self, view: View) -> int:
        answer = self._ask("go")
        try:
            return parse_move(":".join(answer.split()))
        except ValueError:
            raise Forfeit(f"answered {answer[:80]!a} to 'go', which is not a move") from None

    def see(self, view: View, mover: int, move: int) -> None:
        if mover != view.seat:
            self._tell(f"opp {spoken(move)}")
        elif move == DOWN:
            self._tell(f"drew {name(view.draws[-1])}")

    def shown(self, cards: Cards, knocked: bool) -> None:
        if self._hears_showdowns:
            names = " ".join(map(name, listed(cards)))
            self._tell(f"opp shows {names} {'knocked' if knocked else 'defended'}")

    def close(self) -> None:
        process, self._process = self._process, None
        if not process or not process.stdin:
            return
        with suppress(OSError):
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
        if sys.platform != "win32":
            # The engine may be a script that started the real program.
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()

    def _ready(self, view: View) -> None:
        if not self._process:
            self._start()
            self._tell(f"rules {view.rules}", _START_SECONDS)

    def _understands_match(self) -> bool:
        """It is optional. An engine without it may answer anything or exit, so it is restarted."""
        try:
            self._tell("match")
        except Forfeit:
            self.close()
            return False
        return True

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            why = f"{error.filename or self._command}: {error.strerror}"
            raise Failure(f"cannot start the engine ({shown(why)}): check the command") from None
        self._answers = queue.Queue()
        threading.Thread(target=_read, args=(self._process, self._answers), daemon=True).start()

    def _ask(self, request: str, grace: float = 0) -> str:
        assert self._process and self._process.stdin
        verb = request.split()[0]
        # An engine that has gone shows as the end of its answers.
        with suppress(OSError):
            self._process.stdin.write(request.encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=self._patience + grace)
        except queue.Empty:
            raise Forfeit(f"did not answer '{verb}' in {self._patience + grace:g} s") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                raise Forfeit(f"exited with status {self._process.wait(1)} at '{verb}'")
            raise Forfeit(f"closed its output at '{verb}'")
        return line.decode(errors="replace").strip()

    def _tell(self, request: str, grace: float = 0) -> None:
        answer = self._ask(request, grace)
        if answer != "ok":
            verb = "opp shows" if request.startswith("opp shows") else request.split()[0]
            raise Forfeit(f"answered {answer[:80]!a} to '{verb}', not 'ok'")


def _read(process: "subprocess.Popen[bytes]", answers: "queue.Queue[bytes]") -> None:
    """Runs in a thread, because pipes have no portable timeout. An empty line marks the end."""
    assert process.stdout
    with process.stdout:
        # One answer is due at a time: an engine that floods must not fill the memory.
        while answers.qsize() < 100 and (line := process.stdout.readline(_LONGEST_LINE)):
            answers.put(line)
    answers.put(b"")
