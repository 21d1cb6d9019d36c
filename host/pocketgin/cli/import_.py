"""`pocketgin import`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryFile

from pocketgin import console
from pocketgin.cli import options
from pocketgin.errors import Failure
from pocketgin.history import database
from pocketgin.history.sieve import Sieve
from pocketgin.printable import shown

SUMMARY = "merge an export, in JSON or CSV, or another database"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument("file", type=Path, metavar="FILE")
    text = "the order of day, month and year in a CSV file, if it leaves that in doubt"
    parser.add_argument("--dates", type=str.lower, choices=("dmy", "mdy", "ymd"), help=text)


def run(args: Namespace) -> None:
    from pocketgin.history import imports

    path, name, sieve = options.database_path(args), shown(args.file), Sieve()
    if path.exists() and args.file.exists() and path.samefile(args.file):
        raise Failure(f"{name} is the database to import into: name another with --db")
    with TemporaryFile() as file:
        found = console.tracked(imports.read(args.file, sieve, args.dates), "Checking")
        batch = imports.Batch(found, file)
        if not batch.count and not sieve.left_out():
            print(f"{name} holds no hands: was the export that made it empty?", file=sys.stderr)
        with database.opened(path) as hands:
            try:
                new = hands.merge(batch)
            except database.Conflict:
                why = "it differs from another copy of the same hand"
                fix = "leave that hand out, or import into another database with --db"
                raise imports.refusal(args.file, batch.place, why, fix) from None
    print(f"Imported {console.count(new, 'new hand')}; {batch.count - new:,} already there.")
    if hands.mended:
        print(f"It mended {console.count(hands.mended, 'damaged hand')} among those.")
    if what := sieve.left_out():
        raise Failure(f"the import from {name} {what}")
