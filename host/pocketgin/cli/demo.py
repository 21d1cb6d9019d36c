"""`pocketgin demo`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from pocketgin import outputs
from pocketgin.cli import options
from pocketgin.cli.log_printers import Readable

SUMMARY = "watch whole matches play themselves"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_database(parser)
    text = "default: 1, or none with --film alone"
    parser.add_argument("--matches", type=options.amount, metavar="N", help=text)
    parser.add_argument("--screens", type=Path, metavar="DIR", help="save each kind of screen here")
    text = "film the first hand as an animation"
    parser.add_argument("--film", type=options.output_file, metavar="FILE.gif", help=text)
    options.add_setup(parser)


def run(args: Namespace) -> None:
    from pocketgin.simulator import demo, desk  # An install may lack littlefs.
    from pocketgin.simulator.handheld import VirtualHandheld

    camera, setup = demo.Camera(args.screens), options.setup(args)
    if args.film:
        from pocketgin.simulator import film  # Pillow would slow the start of every command.

        film.check(args.film)
        outputs.check(args.film, outputs.FILM, options.database_path(args))
        print(f"Saved {film.make(setup, args.film):.0f} seconds of play in {args.film}")
        if not args.matches and not args.screens:
            return
    setup = replace(setup, paints=bool(args.screens))
    with desk.opened(setup, options.database_path(args), Readable(), keep=False) as handheld:
        demo.play_matches(handheld, args.matches or 1, camera)
    if args.screens:
        with VirtualHandheld(setup.board, setup.seed) as device:
            setup.apply(device)
            demo.tour(device, camera)
        print(f"Saved {len(camera.taken)} screens in {args.screens}")
