"""The standard streams, which may be redirected, closed or full."""

import codecs
import errno
import io
import os
import sys
from typing import TextIO

# For a terminal that lacks our signs, such as one in Latin-1.
_PLAIN_SIGNS = dict(zip("♣♦♥♠▲▼◀▶·", "CDHS^v<>-", strict=True)) | {"≤": "<=", "±": "+/-"}
_IN_PLAIN_SIGNS = "plain signs"


def prepare() -> None:
    """A pipe or a file is UTF-8 on every system. Windows would use a code page with no suits."""
    codecs.register_error(_IN_PLAIN_SIGNS, _plain_signs)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8-sig" if name == "stdin" else "utf-8"
            errors = "replace" if name == "stdin" else _IN_PLAIN_SIGNS
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors=errors)


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacked = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in lacked), error.end


def flush(stream: TextIO) -> None:
    """If it fails, the rest is dropped. Python would otherwise fail again, loudly, as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def is_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to one an invalid argument. A bad path is that too, but has a name."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return not error.filename and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)
