"""`pocketgin export`."""

import sys
from argparse import ArgumentParser, Namespace

from pocketgin import console
from pocketgin.cli import options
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
    write(console.tracked(entries, "Exporting"), sys.stdout)
