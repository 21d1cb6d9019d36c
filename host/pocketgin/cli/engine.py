"""`pocketgin engine`."""

import sys
from argparse import ArgumentParser, Namespace

from pocketgin.arena.engine import serve

SUMMARY = "speak the engine protocol on standard input"


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> None:
    serve(sys.stdin.buffer, sys.stdout)
