"""Clears away the files of version 0.1.0, which ran from the filesystem, to give the journal room.

It removes only what that version installed. After a power cut it goes on at the next start.
"""

import os
from hashlib import sha256

from handheld.storage import files

_PACKAGES = ("gincore", "handheld")
_ENDINGS = ("mpy", "pack", "bin")
_MAIN_SHA256 = "2b0e29ef25742cbb7be6665dcd9e91d31a4565ab70c5f66a428d47cd0ca1a853"


def is_there() -> bool:
    names = os.listdir("/")
    return all(package in names for package in _PACKAGES)


def clear() -> None:
    if sha256(files.read("/main.py")).digest().hex() == _MAIN_SHA256:
        _remove("/main.py")
    _empty("/pocketgin-update", whatever_its_ending=True)
    for package in _PACKAGES:
        _empty("/" + package, whatever_its_ending=False)
    # The two packages' folders go last, since they are what shows that there is more to do.
    for name in ("pocketgin-update", "board.json", "installed.json") + _PACKAGES:
        _remove("/" + name)


def _empty(folder: str, whatever_its_ending: bool) -> None:
    for name in files.names_in(folder):
        path = f"{folder}/{name}"
        if files.is_folder(path):
            _empty(path, whatever_its_ending)
            _remove(path)
        elif whatever_its_ending or name.rpartition(".")[2] in _ENDINGS:
            _remove(path)


def _remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError:
        pass  # It has gone already, or it is a folder that holds a file of somebody else's.
