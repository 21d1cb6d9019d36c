"""The last uncaught error, and how many have come in a row."""

import io
import sys

from handheld import __version__
from handheld.storage import files

_PATH = "/data/crash"


def in_a_row() -> int:
    words = files.read(_PATH).split()
    return int(words[1]) if len(words) > 1 and words[0] == b"1" and words[1].isdigit() else 0


def save(error: Exception, count: int) -> bool:
    """False if the flash would not take it."""
    trace = io.StringIO()
    sys.print_exception(error, trace)
    return _write(f"1 {count} {__version__}\n{trace.getvalue()[-1500:]}".encode())


def forgive() -> None:
    """Ends the run of crashes, and keeps the last one for `pocketgin doctor`."""
    _write(b"1 0 " + files.read(_PATH).split(b" ", 2)[-1])


def _write(data: bytes) -> bool:
    try:
        files.write(_PATH, data)
    except OSError:
        return False
    return True
