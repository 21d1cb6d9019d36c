"""`pocketgin demo`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pocketgin import typed
from pocketgin.cli import options
from pocketgin.cli.log_printers import Readable
from pocketgin.simulator import demo, desk
from pocketgin.simulator.handheld import VirtualHandheld

SUMMARY = "watch whole matches play themselves"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    parser.add_argument("--matches", type=typed.positive, default=1, metavar="N", help="default: 1")
    parser.add_argument("--screens", type=Path, metavar="DIR", help="save each kind of screen here")
    options.add_setup(parser)


def run(args: Namespace) -> None:
    camera, setup = demo.Camera(args.screens), options.setup(args)
    with desk.opened(setup, options.database_path(args), Readable(), keep=False) as handheld:
        demo.play_matches(handheld, args.matches, camera)
    if args.screens:
        with VirtualHandheld(setup.board, setup.seed) as device:
            setup.apply(device)
            demo.tour(device, camera)
        print(f"Saved {len(camera.taken)} screens in {args.screens}")
