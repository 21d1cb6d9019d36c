"""Someone's own robot at the arena's table: a Python file with a function `choose(view)`."""

import copy
import sys
import traceback
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from gincore.history import Move, is_move
from gincore.view import View
from pocketgin.arena.players import Forfeit, Player
from pocketgin.errors import Failure
from pocketgin.printable import shown

PREFIX = "python:"


class OwnRobot(Player):
    """What it prints goes to standard error, so that it cannot spoil the arena's JSON."""

    def __init__(self, file: str) -> None:
        self._path = path = Path(file).resolve()
        file = shown(file)
        if not path.is_file():
            raise Failure(f"there is no file '{file}': write {PREFIX}FILE, with your robot's file")
        module = ModuleType(f"robot_in_{path.stem}")
        module.__file__ = str(path)
        # Like a script, it can be found by its name and can import the files beside it.
        sys.modules[module.__name__] = module
        sys.path.append(str(path.parent))
        try:
            with redirect_stdout(sys.stderr):
                SourceFileLoader(module.__name__, str(path)).exec_module(module)
        except (Exception, SystemExit) as error:
            raise Failure(f"{file} does not load, since it {self._tell(error)}: mend it") from None
        if not callable(getattr(module, "choose", None)):
            raise Failure(f"{file} has no function choose(view): see docs/reference/library.md")
        self._choose = module.choose

    def move(self, view: View) -> Move:
        # A view shares its history with the referee's hand, so the robot gets a copy to play with.
        own = copy.deepcopy(view, {id(view.rules): view.rules})
        try:
            with redirect_stdout(sys.stderr):
                answer = self._choose(own)
        except (Exception, SystemExit) as error:
            raise Forfeit(self._tell(error)) from None
        # It may give a reason too, as our robots do.
        move = answer[0] if isinstance(answer, tuple) and answer else answer
        if not isinstance(move, int) or not is_move(move):
            raise Forfeit(f"returned {answer!a:.80}, which is not a move")
        return move

    def _tell(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
        said = f"{type(error).__name__}: {error}".removesuffix(": ")
        return f"raised {ascii(said)[1:-1]:.200}" + (f" at line {lines[-1]}" if lines else "")
