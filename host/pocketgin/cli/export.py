"""`pocketgin export`."""

import sys
from argparse import ArgumentParser, Namespace

from pocketgin import console
from pocketgin.cli import options
from pocketgin.errors import Failure
from pocketgin.history import exports

SUMMARY = "write the stored hands to standard output"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument(
        "--format", choices=("jsonl", "csv"), default="jsonl", help="default: jsonl"
    )


def run(args: Namespace) -> None:
    entries, _ = options.stored(args)
    write = exports.write_csv if args.format == "csv" else exports.write_jsonl
    readable = [entry for entry in entries if not entry.is_too_new()]
    write(console.tracked(readable, "Exporting"), sys.stdout)
    if len(readable) < len(entries):
        raise Failure(f"the export {options.left_out(len(entries) - len(readable))}")
