"""`pocketgin play`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from contextlib import suppress
from dataclasses import replace

from gincore import challenge
from pocketgin.cli import options
from pocketgin.cli.log_printers import Readable
from pocketgin.link.listener import Listener
from pocketgin.printable import shown

SUMMARY = "play the virtual handheld"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument(
        "--terminal", action="store_true", help="play in the terminal, with no window"
    )
    parser.add_argument("--pty", action="store_true", help="offer a serial port instead of logging")
    options.add_setup(parser)
    text = "turn Coach on or off, from the next match: it stops costly moves, and is not rated"
    parser.add_argument("--coach", action=BooleanOptionalAction, help=text)
    text = f"open challenge N, from 1 to {challenge.MOST}: the same three deals on every device"
    parser.add_argument("--challenge", type=_challenge, metavar="N", help=text)


def _challenge(text: str) -> int:
    if not text.isdecimal() or len(text) > 20 or not 1 <= int(text) <= challenge.MOST:
        raise ArgumentTypeError(f"'{shown(text[:40])}' is not a number from 1 to {challenge.MOST}")
    return int(text)


def run(args: Namespace) -> None:
    from pocketgin.simulator import desk, terminal  # An install may lack littlefs.

    in_terminal = args.terminal
    if not in_terminal:
        from pocketgin.simulator.window import app

        if in_terminal := not app.has_display():
            print("There is no display, so the game is in this terminal.", file=sys.stderr)
    listener = Listener() if in_terminal else Readable()
    setup = replace(
        options.setup(args), coach=args.coach, challenge=args.challenge, paints=not in_terminal
    )
    is_changed = args.level or args.rules or args.coach is not None
    path = options.database_path(args)
    with (
        desk.opened(setup, path, listener, keep=args.seed is None, pty=args.pty) as handheld,
        suppress(KeyboardInterrupt),
    ):
        if is_changed and handheld.device.game.unfinished():
            listener.note("Resume keeps the unfinished match as it is. Start begins the new one.")
        if in_terminal:
            terminal.play(handheld)
        else:
            app.play(handheld)
