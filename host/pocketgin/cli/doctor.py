"""`pocketgin doctor`."""

from argparse import ArgumentParser, Namespace

from pocketgin.cli import options

SUMMARY = "find out why a device does not work"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_port_or_drive(parser)


def run(args: Namespace) -> None:
    from pocketgin.flashing.doctor import Doctor

    Doctor().examine(args.port)
