"""A frame is data with its length and a CRC, so that damage shows and can be stepped over."""

import os
from binascii import crc32

from gincore.native import const
from handheld.storage.files import ENOENT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

# Longer data has a zero where the byte of length would be, and then two bytes of length.
_MOST_SHORT = const(255)
# A limit keeps a damaged length from asking for more memory than there is.
MOST_BYTES = const(2048)


def frame(data: bytes) -> bytes:
    """Raises ValueError unless there are 1 to MOST_BYTES bytes."""
    size = len(data)
    if not 0 < size <= MOST_BYTES:
        raise ValueError(f"a frame cannot hold {size} bytes")
    head = bytes((size,)) if size <= _MOST_SHORT else b"\0" + size.to_bytes(2, "little")
    return head + data + crc32(data).to_bytes(4, "little")


def each(path: str) -> "Generator[bytes, None, None]":
    """The data of each whole frame in a file, and empty data wherever the file is damaged."""
    try:
        with open(path, "rb") as file:
            at = 0
            while head := file.read(1):
                size = head[0]
                if not size:
                    size = int.from_bytes(file.read(2), "little")
                    size = size if _MOST_SHORT < size <= MOST_BYTES else 0
                rest = file.read(size + 4)
                data = rest[:size]
                if data and rest[size:] == crc32(data).to_bytes(4, "little"):
                    at += size + (5 if head[0] else 7)
                    yield data
                else:
                    at += 1
                    file.seek(at)
                    yield b""
    except OSError as error:
        if error.errno != ENOENT:
            yield b""


def read(path: str) -> bytes | None:
    """The one frame in a file: None if there is no file yet, and empty if it is damaged."""
    found = None
    for data in each(path):
        found = data if found is None else b""
    return found


def last(path: str) -> bytes:
    """The data of the file's last frame, if that is a short one and whole; otherwise nothing.

    It reads only the end of the file.
    """
    try:
        with open(path, "rb") as file:
            file.seek(max(os.stat(path)[6] - _MOST_SHORT - 5, 0))
            tail = file.read()
    except OSError:
        return b""
    end = len(tail) - 4
    for at in range(end - 1):
        if tail[at] == end - at - 1 and tail[at:] == frame(tail[at + 1 : end]):
            return tail[at + 1 : end]
    return b""
