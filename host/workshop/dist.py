"""`python -m workshop.dist FOLDER`: the file of each built-in board, for a release page."""

import argparse
import hashlib
from pathlib import Path

import handheld
from pocketgin.boards import BOARDS
from pocketgin.errors import Failure
from pocketgin.flashing import image


def write(folder: Path, micropython_file: Path | None = None) -> None:
    """SHA256SUMS is as `sha256sum --check` reads it."""
    folder.mkdir(parents=True, exist_ok=True)
    sums = ""
    for board in BOARDS:
        name = f"pocketgin-{handheld.__version__}-{board}.uf2"
        data = image.for_board(board, micropython_file)
        (folder / name).write_bytes(data)
        sums += f"{hashlib.sha256(data).hexdigest()}  {name}\n"
        print(folder / name)
    (folder / "SHA256SUMS").write_bytes(sums.encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--micropython", type=Path, help="a copy of the official image")
    args = parser.parse_args()
    try:
        write(args.folder, args.micropython)
    except (Failure, OSError) as failure:
        parser.exit(1, f"{failure}\n")
