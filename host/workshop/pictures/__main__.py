"""Remakes the pictures in docs/screens, from the real firmware on the virtual handheld."""

import argparse

from pocketgin import compiled
from workshop.pictures import FOLDER, PICTURES


def _picture(name: str) -> str:
    if name not in PICTURES:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(PICTURES)}")
    return name


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m workshop.pictures", description=__doc__)
    text = "such as play.gif (default: all)"
    parser.add_argument("names", nargs="*", type=_picture, metavar="NAME", help=text)
    names = parser.parse_args().names or list(PICTURES)
    compiled.switch(False)
    for name in names:
        PICTURES[name](FOLDER / name)
        print(FOLDER / name, flush=True)


if __name__ == "__main__":
    main()
