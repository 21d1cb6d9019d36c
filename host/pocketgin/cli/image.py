"""`pocketgin image`."""

from argparse import ArgumentParser, Namespace

from pocketgin import outputs
from pocketgin.cli import options

SUMMARY = "write the one file that installs or updates a device, by drag and drop"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--board", required=True, help=options.BOARD_HELP)
    parser.add_argument(
        "-o", "--output", type=options.output_file, required=True, metavar="OUT.uf2"
    )
    options.add_micropython(parser)


def run(args: Namespace) -> None:
    from pocketgin.flashing import image

    outputs.check(args.output, outputs.IMAGE, args.micropython)
    outputs.write(args.output, outputs.IMAGE, image.for_board(args.board, args.micropython))
    print(
        f"Wrote {args.output}. Hold BOOTSEL, plug the board in, and copy it to the RPI-RP2 drive."
    )
    print("A board that has Pocket Gin already keeps its games, settings and rating.")
