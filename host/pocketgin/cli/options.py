"""The options that several commands share, and what they lead to."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from gincore import robots
from gincore.rules import HOUSE_RULES, Rules
from pocketgin import paths, typed
from pocketgin.analysis.selection import Filter, Selection
from pocketgin.boards import BOARDS, DEFAULT_BOARD
from pocketgin.errors import Failure
from pocketgin.history import database
from pocketgin.history.sieve import Sieve
from pocketgin.printable import shown

if TYPE_CHECKING:
    from pocketgin.simulator.desk import Setup

BOARD_HELP = ", ".join(BOARDS) + ", or a profile file"
RULES_HELP = "such as standard, oklahoma, classic, or 'aces=both knock=5'"
_MOST = 999_999_999


def add_database(parser: ArgumentParser) -> None:
    text = "the database of hands (default: in your user data folder)"
    parser.add_argument("--db", type=Path, metavar="FILE", help=text)


def database_path(args: Namespace) -> Path:
    path: Path = args.db or paths.default_database()
    return path


def stored(args: Namespace) -> database.Contents:
    """Reading never makes a database, and never changes one."""
    path = database_path(args)
    if path.exists():
        return database.read(path)
    if args.db:
        raise Failure(f"there is no database {shown(path)}: check the name, or log hands to it")
    return database.Contents()


def selected(args: Namespace) -> Selection:
    """The hands that pass the filters."""
    wanted = Filter(args.since, args.until, args.device.lower(), args.level, args.rules)
    chosen = Selection(stored(args), wanted)
    note_left_out(chosen.sieve)
    return chosen


def note_left_out(sieve: Sieve) -> None:
    if what := sieve.left_out():
        print(f"Note: {what}.", file=sys.stderr)


def amount(text: str) -> int:
    """How many of something, or which."""
    if not text.isdecimal() or len(text) > 20 or not 1 <= int(text) <= _MOST:
        raise ArgumentTypeError(f"'{shown(text[:40])}' is not a whole number from 1 to {_MOST:,}")
    return int(text)


def add_setup(parser: ArgumentParser) -> None:
    """For a virtual handheld."""
    parser.add_argument(
        "--board", default=DEFAULT_BOARD, help=BOARD_HELP + " (default: %(default)s)"
    )
    text = "a temporary device whose deals depend on N alone"
    parser.add_argument("--seed", type=int, metavar="N", help=text)
    text = "the opponent in the next match"
    parser.add_argument("--level", type=str.lower, choices=robots.LADDER, help=text)
    text = f"the rules of the next match, {RULES_HELP}"
    parser.add_argument("--rules", type=_rules, metavar="TEXT", help=text)


def setup(args: Namespace) -> "Setup":
    from pocketgin.simulator.desk import Setup  # An install may lack littlefs.

    return Setup(args.board, args.seed, args.level, args.rules)


def add_filters(parser: ArgumentParser) -> None:
    parser.add_argument("--since", type=_day, metavar="DATE", help="logged on or after this day")
    parser.add_argument("--until", type=_day, metavar="DATE", help="logged on or before this day")
    parser.add_argument(
        "--device", type=_device, default="", metavar="ID", help="a device's id, or its start"
    )
    text = "against this robot"
    parser.add_argument("--level", type=str.lower, choices=robots.LADDER, help=text)
    parser.add_argument("--rules", type=_wanted_options, default={}, help=RULES_HELP)


def output_file(text: str) -> Path:
    """Path would drop a last slash, and so make a file where a folder was meant."""
    if text.endswith(("/", os.sep)):
        raise ArgumentTypeError(f"{shown(text)} is a folder: add a name for the file")
    return Path(text)


def add_micropython(parser: ArgumentParser) -> None:
    text = "a copy of the official MicroPython image, in place of the download"
    parser.add_argument("--micropython", type=Path, metavar="FILE.uf2", help=text)


def add_port_or_drive(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help="the serial port or boot drive (default: find it)")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"'{shown(text)}' is not a date like 2026-12-31") from None


def _rules(text: str) -> Rules:
    try:
        return typed.rules(text)
    except ValueError as error:
        raise ArgumentTypeError(shown(error)) from None


def _device(text: str) -> str:
    """It may be pasted from a CSV export."""
    return text.strip().lower().removeprefix("id:")


def _wanted_options(text: str) -> dict[str, str]:
    """With a preset, all of the rules must agree; without, only the options that are named."""
    rules, words = _rules(text), typed.rule_words(text)
    names = [word.partition("=")[0] for word in words]
    if words and "=" not in words[0]:
        names = [name for name, _ in HOUSE_RULES]
    return {name: rules.option(name) for name in names}
