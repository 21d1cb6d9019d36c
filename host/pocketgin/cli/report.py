"""`pocketgin report`."""

from argparse import ArgumentParser, Namespace

from pocketgin import console, outputs
from pocketgin.cli import options
from pocketgin.printable import shown

SUMMARY = "write a page with your progress, and every match and hand to study"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument(
        "-o", "--output", type=options.output_file, required=True, metavar="OUT.html"
    )
    text = "grade and replay only the latest N hands (default: all)"
    parser.add_argument("--recent", type=options.amount, metavar="N", help=text)
    options.add_filters(parser)


def run(args: Namespace) -> None:
    from pocketgin.analysis.gradebook import Gradebook
    from pocketgin.report import build

    outputs.check(args.output, outputs.REPORT, options.database_path(args))
    chosen = options.selected(args)
    book = Gradebook(options.database_path(args), chosen.may_write)
    page = build(chosen, book, args.recent)
    outputs.write(args.output, outputs.REPORT, page.encode())
    hands = f"{console.count(len(chosen.hands), 'hand')} {chosen.filter}".strip()
    print(f"Wrote {shown(args.output)}, with {hands}.")
