"""`pocketgin import`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pocketgin import console
from pocketgin.cli import options
from pocketgin.history import database

SUMMARY = "merge a JSON Lines export"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: Namespace) -> None:
    from pocketgin.history import imports

    lines = list(console.tracked(imports.read(args.file), "Checking"))
    if not lines:
        print(f"{args.file} holds no hands: was the export that made it empty?", file=sys.stderr)
    with database.opened(options.database_path(args)) as hands:
        try:
            new = hands.merge(entry for _, entry in lines)
        except database.Conflict as conflict:
            why = "it differs from another copy of the same hand"
            raise imports.bad_line(args.file, lines[conflict.args[0]][0], why) from None
    print(f"Imported {console.count(new, 'new hand')}; {len(lines) - new:,} already there.")
