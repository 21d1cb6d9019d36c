"""The `pocketgin` command: one module for each command's arguments and what it prints.

It may import any other part, and none imports it.
"""

import argparse
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import NoReturn, Protocol

from gincore.history import IllegalMove
from pocketgin import compiled, packages
from pocketgin.cli import (
    arena,
    demo,
    doctor,
    engine,
    export,
    flash,
    image,
    import_,
    log,
    play,
    replay,
    report,
    score,
    stats,
    streams,
    verify,
)
from pocketgin.errors import Failure
from pocketgin.printable import shown


class _Command(Protocol):
    SUMMARY: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> None: ...


_COMMANDS: dict[str, _Command] = {
    "play": play,
    "demo": demo,
    "flash": flash,
    "image": image,
    "doctor": doctor,
    "log": log,
    "verify": verify,
    "export": export,
    "import": import_,
    "stats": stats,
    "replay": replay,
    "report": report,
    "score": score,
    "arena": arena,
    "engine": engine,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message}: see '{self.prog} --help'")
        self.exit(2)


@cache
def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="pocketgin", description="Pocket Gin, a Gin Rummy handheld.")
    top.add_argument("--version", action="version", version=f"pocketgin {version('pocketgin')}")
    choices = top.add_subparsers(metavar="COMMAND", required=True)
    for name, command in _COMMANDS.items():
        sub = choices.add_parser(name, help=command.SUMMARY, description=command.SUMMARY)
        sub.set_defaults(module=command)
        command.add_arguments(sub)
    return top


def main(argv: list[str] | None = None) -> int:
    streams.prepare()
    compiled.switch(False)
    try:
        try:
            arguments = parser().parse_args(argv)
            arguments.module.run(arguments)
        finally:
            streams.flush(sys.stdout)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if streams.is_closed_pipe(error):
            return 1  # The reader has had enough.
        if not (message := _explain(error)):
            if os.environ.get("POCKETGIN_TRACEBACK"):
                raise
            message = (
                f"a fault in pocketgin itself ({type(error).__name__}: {error}): please report it, "
                "with what it prints when POCKETGIN_TRACEBACK=1 is set"
            )
        _complain(message)
        return 1
    finally:
        with suppress(OSError):
            streams.flush(sys.stderr)
    return 0


def _explain(error: Exception) -> str | None:
    """The cause and the next step, unless it is a fault of our own."""
    if isinstance(error, Failure):
        return str(error)
    if isinstance(error, IllegalMove):
        return f"a stored hand has an illegal move ({error}): 'pocketgin verify' names it"
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        # Systems differ in their words for a missing file.
        absent = isinstance(error, FileNotFoundError)
        cause = "No such file or directory" if absent else error.strerror or error
        return f"{where}{cause}: check the path, its permissions and free space"
    if isinstance(error, MemoryError):
        return "there is not enough memory for so many hands: close other programs, and try again"
    if isinstance(error, ImportError):
        module = (error.name or "").partition(".")[0]
        if module in packages.COMPILED:
            return packages.lack(module)
    return None


def _complain(message: str) -> None:
    with suppress(OSError):
        print("pocketgin:", shown(" ".join(message.splitlines())), file=sys.stderr)
