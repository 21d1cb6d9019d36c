"""Reads and writes files, and sets damaged ones aside."""

import os

DAMAGED = "/data/damaged"
ENOENT = 2
_ENOTDIR = 20
ENOSPC = 28
_MOST_READ = 2000


def read(path: str) -> bytes:
    """The start of a file, which is all of a small one; or nothing, if it cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(_MOST_READ)
    except OSError:
        return b""


def names_in(folder: str) -> list[str]:
    """An empty list, if it cannot be read."""
    try:
        return os.listdir(folder)
    except OSError:
        return []


def is_folder(path: str) -> bool:
    return bool(os.stat(path)[0] & 0x4000)


def write(path: str, data: bytes, mode: str = "wb") -> None:
    """littlefs commits at close, so a power cut leaves the file as it was or as it should be."""
    try:
        _write(path, data, mode)
    except OSError as error:
        if error.errno not in (ENOENT, _ENOTDIR):
            raise
        make_folders(path)
        _write(path, data, mode)


def _write(path: str, data: bytes, mode: str) -> None:
    # Ctrl-C between these lines would leave the file empty. It can also land inside littlefs, which
    # then commits nothing more.
    with open(path, mode) as file:
        file.write(data)


def make_folders(path: str) -> None:
    """Makes the folders that lead to `path`. A file that is in the way of one is renamed."""
    end = path.find("/", 1)
    while end > 0:
        folder = path[:end]
        try:
            if not is_folder(folder):
                os.rename(folder, folder + ".damaged")
                os.mkdir(folder)
        except OSError:
            os.mkdir(folder)
        end = path.find("/", end + 1)


def aside(path: str) -> str:
    """A free name under which to keep a damaged file."""
    make_folders(DAMAGED + "/")
    taken = os.listdir(DAMAGED)
    number = len(taken)
    while True:
        name = f"{number}-{path[path.rfind('/') + 1 :]}"
        if name not in taken:
            return f"{DAMAGED}/{name}"
        number += 1


def set_aside(path: str) -> None:
    try:
        os.rename(path, aside(path))
    except OSError:
        pass  # The flash is failing; the next save tells the player.
