"""Reads hands from a file: an export in JSON or CSV, or another database."""

import io
import pickle
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from charset_normalizer import from_bytes

from pocketgin.errors import Failure
from pocketgin.history import database
from pocketgin.history.entry import Entry
from pocketgin.history.imports import from_csv, from_json, hands
from pocketgin.history.sieve import Sieve
from pocketgin.printable import shown

Found = tuple[str, Entry]  # A hand, and its place in the file, such as `line 3`.

MOST_FILE_BYTES = 256 << 20
_BLOCK = 1 << 16
_SQLITE = b"SQLite format 3\0"
# An export is all ASCII, so Latin-1 can stand for any code page that a title was typed in.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS += ["latin_1"]
_ACCEPT_ODD_TEXT = 100.0  # The checks of each field say what is wrong better than the decoder can.


def read(path: Path, sieve: Sieve, dates: str | None = None) -> Iterator[Found]:
    """Holds one hand in memory at a time. Raises Failure at an export's first bad line.

    A user cannot edit a database's rows, so there the bad ones are only left out, by the sieve.
    """
    with _opened(path) as file:
        if file.read(len(_SQLITE)) == _SQLITE:
            yield from _from_database(path, sieve)
        elif zipfile.is_zipfile(file):
            fix = "save it as CSV, or unpack it"
            raise Failure(f"{shown(path)} is a spreadsheet's workbook or a zip file: {fix}")
        else:
            try:
                yield from _from_export(file, dates)
            except hands.BadLine as bad:
                raise refusal(path, f"line {bad.line}", bad.why, bad.fix) from None


class Batch:
    """Keeps hands in a temporary file, and gives them back. `place` is that of the latest given.

    So a bad file is refused before the database is opened, and no writer waits while it is checked.
    """

    def __init__(self, found: Iterable[Found], file: BinaryIO) -> None:
        self._file = file
        self.count, self.place = 0, ""
        for each in found:
            pickle.dump(each, file)
            self.count += 1

    def __iter__(self) -> Iterator[Entry]:
        self._file.seek(0)
        for _ in range(self.count):
            self.place, entry = pickle.load(self._file)
            yield entry


def refusal(path: Path, place: str, why: str, fix: str) -> Failure:
    return Failure(f"{shown(path)}, {place}: {shown(why[:300])}. Nothing was imported: {fix}")


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """The file has to be read more than once, so a pipe is copied first."""
    with ExitStack() as stack:
        try:
            file: BinaryIO = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise Failure(f"cannot read {shown(path)} ({error.strerror}): check its name") from None
        if not path.is_file():
            pipe, file = file, stack.enter_context(TemporaryFile())
            while file.tell() <= MOST_FILE_BYTES and file.write(pipe.read(_BLOCK)):
                pass
        if file.seek(0, io.SEEK_END) > MOST_FILE_BYTES:
            limit = f"{MOST_FILE_BYTES >> 20} MiB"
            raise Failure(f"{shown(path)} is over the limit of {limit}: split it")
        file.seek(0)
        yield file


def _from_export(file: BinaryIO, dates: str | None) -> Iterator[Found]:
    guess = from_bytes(_sample(file), cp_isolation=_ENCODINGS, threshold=_ACCEPT_ODD_TEXT).best()
    file.seek(0)
    with io.TextIOWrapper(file, guess.encoding if guess else "utf-8", errors="replace") as text:
        above = from_csv.find_header(text)
        text.seek(0)
        lines = from_json.read(text) if above is None else from_csv.read(text, above, dates)
        for line, fields in lines:
            try:
                yield f"line {line}", hands.parse(fields)
            except (ValueError, RecursionError) as error:
                raise hands.BadLine(line, error) from None


def _sample(file: BinaryIO) -> bytes:
    """The first part of the file that is not plain ASCII, since only that shows its encoding."""
    file.seek(0)
    for block in iter(partial(file.read, _BLOCK), b""):
        if b"\0" in block:
            return block
        if not block.isascii():
            return block + file.readline(_BLOCK)  # So as not to end in the middle of a character.
    return b""


def _from_database(path: Path, sieve: Sieve) -> Iterator[Found]:
    for number, entry, _, _ in sieve.sound(database.each_entry(path)):
        if entry.keeps_commitment():
            yield f"hand {number}", entry
        else:
            sieve.damaged.append(number)
