"""Writes a command's file, so that a mistake in its name cannot destroy games or other files."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import safer

from pocketgin.errors import Failure
from pocketgin.printable import shown


@dataclass(frozen=True)
class Kind:
    """`start` is a pattern for the first bytes of such a file."""

    name: str
    start: bytes


REPORT = Kind("report", rb"<!doctype html>.*<title>Pocket Gin report</title>")
IMAGE = Kind("UF2 image", rb"UF2\n")
FILM = Kind("GIF", rb"GIF8")
PICTURE = Kind("PNG", rb"\x89PNG")
_HOLDS_GAMES = rb'SQLite format 3\0|.{8}littlefs|\{"format"|format,device,'
# SQLite's own files beside a database, and the virtual handheld's flash.
_BESIDE_A_DATABASE = ("-wal", "-shm", "-journal", ".flash")


def check(path: Path, kind: Kind, source: Path | None = None) -> None:
    """Raises Failure unless the file can be written, and is new, empty or an earlier one of its
    kind. `source` is what the command reads. Call this before any slow work.
    """
    with _errors_explained(path):
        if not _is_stream(path) and (why := _why_refused(_real(path), kind, source)):
            raise Failure(f"{shown(path)} {why}: choose another name")


def write(path: Path, kind: Kind, data: bytes) -> None:
    """Replaces the file in one step, so that a failure leaves any earlier file as it was."""
    check(path, kind)
    with _errors_explained(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
        with safer.open(path, "wb", temp_file=_draft(_real(path))) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # type: ignore[attr-defined]  # safer's types lack it.


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout or NUL, which hold nothing and cannot be replaced."""
    return path.is_char_device() or path.is_fifo()


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _why_refused(path: Path, kind: Kind, source: Path | None) -> str:
    if source and path == _real(source):
        return "is what this command reads"
    for ending in _BESIDE_A_DATABASE:
        owner = Path(str(path).removesuffix(ending))
        if owner != path and (owner.is_file() or (source and owner == _real(source))):
            return f"is kept for the games of {shown(owner.name)}"
    if not path.parent.is_dir():
        return "is in a folder that is not there"
    if os.path.lexists(path):
        if not path.is_file():
            return "is a folder or a device"
        with path.open("rb") as file:
            start = file.read(1024)
        if start and not re.match(kind.start, start, re.DOTALL):
            holds_games = re.match(_HOLDS_GAMES, start, re.DOTALL)
            return ("holds games, and " if holds_games else "") + f"is not an earlier {kind.name}"
        if not os.access(path, os.W_OK):
            return "is read-only"
    # Only making a file tells, on every system, whether the folder and the name will do.
    trial = _draft(path) if path.exists() else path
    trial.touch(exist_ok=False)
    trial.unlink()
    return ""


def _draft(path: Path) -> Path:
    return path.with_name(f".pocketgin-{os.urandom(6).hex()}")


@contextmanager
def _errors_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "check its folder, the free space and what has it open, or choose another name"
        raise Failure(f"cannot write {shown(path)} ({error.strerror}): {fix}") from None
