"""Reads hands from a file: an export in JSON or CSV, or another database."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from pocketgin.errors import Failure
from pocketgin.history import database
from pocketgin.history.entry import Entry
from pocketgin.history.imports import from_csv, from_json, hands
from pocketgin.history.sieve import Sieve
from pocketgin.printable import shown

MOST_FILE_BYTES = 256 << 20
_SQLITE = b"SQLite format 3\0"
# An export is all ASCII, so Latin-1 can stand for any code page that a title was typed in.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS += ["latin_1"]
_ACCEPT_ODD_TEXT = 100.0  # The checks of each field say what is wrong better than the decoder can.


def read(path: Path, sieve: Sieve, dates: str | None = None) -> Iterator[tuple[str, Entry]]:
    """Each hand with its place, such as `line 3`. Raises Failure at an export's first bad line.

    A user cannot edit a database's rows, so there the bad ones are only left out, by the sieve.
    """
    data = _bytes_of(path)
    if data.startswith(_SQLITE):
        yield from _from_database(path, sieve)
        return
    if zipfile.is_zipfile(io.BytesIO(data)):
        fix = "save it as CSV, or unpack it"
        raise Failure(f"{shown(path)} is a spreadsheet's workbook or a zip file: {fix}")
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ACCEPT_ODD_TEXT)
    text = io.StringIO(str(decoded.best()), newline=None).getvalue()  # With one kind of line end.
    try:
        above = from_csv.find_header(text)
        lines = from_json.read(text) if above is None else from_csv.read(text, above, dates)
        for line, fields in lines:
            try:
                yield f"line {line}", hands.parse(fields)
            except (ValueError, RecursionError) as error:
                raise hands.BadLine(line, error) from None
    except hands.BadLine as bad:
        raise refusal(path, f"line {bad.line}", bad.why, bad.fix) from None


def refusal(path: Path, place: str, why: str, fix: str) -> Failure:
    return Failure(f"{shown(path)}, {place}: {shown(why[:300])}. Nothing was imported: {fix}")


def _bytes_of(path: Path) -> bytes:
    try:
        if path.stat().st_size <= MOST_FILE_BYTES:
            with path.open("rb") as file:
                # A pipe has no size to ask for.
                if len(data := file.read(MOST_FILE_BYTES + 1)) <= MOST_FILE_BYTES:
                    return data
    except OSError as error:
        raise Failure(f"cannot read {shown(path)} ({error.strerror}): check its name") from None
    raise Failure(f"{shown(path)} is over the limit of {MOST_FILE_BYTES >> 20} MiB: split it")


def _from_database(path: Path, sieve: Sieve) -> Iterator[tuple[str, Entry]]:
    for number, entry, _, _ in sieve.sound(database.read(path, is_ours=False).entries):
        if entry.keeps_commitment():
            yield f"hand {number}", entry
        else:
            sieve.damaged.append(number)
