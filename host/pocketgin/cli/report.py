"""`pocketgin report`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pocketgin import console, typed
from pocketgin.cli import options

SUMMARY = "write a self-contained HTML page"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.html")
    text = "how many of the latest hands to replay and grade (default: %(default)s)"
    parser.add_argument("--recent", type=typed.positive, default=100, metavar="N", help=text)
    options.add_filters(parser)


def run(args: Namespace) -> None:
    from pocketgin.analysis.report import build

    options.refuse_to_overwrite(args.output, options.database_path(args))
    hands = list(filter(options.filters(args).passes, options.readable(args, "Reading")))
    args.output.write_text(build(hands, args.recent), encoding="utf-8")
    print(f"Wrote {args.output}, about {console.count(len(hands), 'hand')}.")
