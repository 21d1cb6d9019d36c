"""`pocketgin stats`."""

from argparse import ArgumentParser, Namespace

from rich.table import Table

from pocketgin import console
from pocketgin.analysis.stats import NO_HANDS, Figures
from pocketgin.cli import options

SUMMARY = "show the figures, with intervals"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    options.add_filters(parser)


def run(args: Namespace) -> None:
    figures = Figures()
    for hand in filter(options.filters(args).passes, options.readable(args, "Counting")):
        figures.add(hand.record, hand.record.replay())
    out = console.plain()
    if not figures.groups:
        out.print(f"No hands, or none that pass the filters. {NO_HANDS}")
        return
    for name, group in figures.groups.items():
        table = Table(show_header=False, box=None, padding=(0, 2))
        for row in group.rows():
            table.add_row(*row)
        out.print(name, style="bold")
        out.print(table, soft_wrap=False)
    out.print("Ranges are 95% intervals.", style="dim")
