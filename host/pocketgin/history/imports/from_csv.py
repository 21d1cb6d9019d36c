"""Finds the hands in our CSV, as `export` wrote it or as a spreadsheet saved it again."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, TextIO

from pocketgin.history import exports
from pocketgin.history.imports import spellings, times
from pocketgin.history.imports.hands import MOST_CHARACTERS, TOO_LONG, BadLine

_SEPARATORS = ",;\t|"
_MOST_BEFORE_HEADER = 16_384  # Characters of titles and notes.
_MOST_IN_A_ROW = 65_536  # A spreadsheet may add a separator for each of its 16,384 columns.
_HEADER_WORDS = {"serial", "moves", "seed", "dealer", "upcard"}
_OPTIONAL = ("players", "hints", "games", "additions")  # Format 1 lacks the first two.
_KEYS = tuple(dict.fromkeys((*exports.FIELDS, *_OPTIONAL)))
_COLUMNS = {column: key for key in _KEYS for column in exports.columns(key)}

Row = dict[str, str]


def find_header(file: TextIO) -> int | None:
    """How many lines come before the header; or None if this is not our CSV."""
    lines = file.read(_MOST_BEFORE_HEADER).split("\n")
    rows = (re.split(f"[{_SEPARATORS}]", line) for line in lines)
    return next((place for place, cells in enumerate(rows) if _is_header(cells)), None)


def read(file: TextIO, above: int, dates: str | None) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each hand's fields as JSON would give them, with its line. Raises BadLine.

    `above` is what `find_header` gave, and `dates` is one of `times.ORDERS` if the user chose it.
    """
    order = _order_of_dates(_rows(file, above), dates)
    for line, row in _rows(file, above):
        try:
            yield line, _fields(row, order)
        except ValueError as error:
            raise BadLine(line, error) from None


def _is_header(cells: list[str]) -> bool:
    # Three are enough, so that a header that lacks a column is found, and the column is named.
    return len(_HEADER_WORDS.intersection(map(_name, cells))) >= 3


def _name(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", cell.lower()))


def _separator(header: str) -> str:
    """The commonest in it. A comma or a quote in an added column's name must not decide."""
    sniffer = csv.Sniffer()
    sniffer.preferred = []
    return sniffer.sniff(re.sub("['\"\n]", "", header), _SEPARATORS).delimiter


def _rows(file: TextIO, above: int) -> Iterator[tuple[int, Row]]:
    """Each hand's cells, by column. A second header, from joining two files, takes over."""
    names: list[str] = []
    for line, cells in _cells(file, above):
        if sum(map(len, cells)) > MOST_CHARACTERS:
            raise BadLine(line, TOO_LONG)
        cells = [" ".join(unicodedata.normalize("NFKC", cell).lower().split()) for cell in cells]
        if _is_header(cells):
            names = _names(line, cells)
        elif "".join(cells).strip("`\x1a"):
            if any(cells[len(names) :]):
                raise BadLine(line, "it has more cells than the header has names")
            # Some spreadsheets leave the separators off after a row's last value.
            yield line, dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))


def _cells(file: TextIO, above: int) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, from the header on, with the line that it starts on."""
    file.seek(0)
    header = [file.readline(_MOST_BEFORE_HEADER) for _ in range(above + 1)][-1]
    line, room = above + 1, _MOST_IN_A_ROW

    def lines() -> Iterator[str]:
        """`csv` itself would read a row of any length into memory."""
        nonlocal room
        yield header
        while text := file.readline(room):
            room -= len(text)
            if not room:
                raise BadLine(line, TOO_LONG)
            yield text

    try:
        reader = csv.reader(lines(), delimiter=_separator(header), skipinitialspace=True)
        for cells in reader:
            if any(cells):
                yield line, cells
            line, room = above + reader.line_num + 1, _MOST_IN_A_ROW
    except csv.Error as error:
        raise BadLine(line, f"it is not CSV, perhaps for a stray quote ({error})") from None


def _names(line: int, header: list[str]) -> list[str]:
    names = list(map(_name, header))
    for column, key in _COLUMNS.items():
        if names.count(column) > 1:
            raise BadLine(line, f"the header has two columns called '{column}'", "rename one")
        if column not in names and key not in _OPTIONAL:
            raise BadLine(line, f"the header lacks the column '{column}'", "put it back")
    return names


def _order_of_dates(rows: Iterator[tuple[int, Row]], chosen: str | None) -> str:
    """One order must fit the whole file, so a single 25/12 settles every 01/02."""
    unclear: dict[tuple[str, str], tuple[int, str]] = {}  # The first date that tells two apart.
    orders = {chosen} if chosen else set(times.ORDERS)
    for line, row in rows:
        readings = times.readings(row["logged"])
        if not readings:
            continue  # `read` reports it, after any fault on an earlier line.
        if not orders & readings.keys():
            against = f"--dates {chosen}" if chosen else "the order of day and month above it"
            raise BadLine(line, f"the date '{row['logged']}' does not fit {against}")
        orders &= readings.keys()
        for one, other in combinations(sorted(orders), 2):
            if readings[one] != readings[other]:
                unclear.setdefault((one, other), (line, row["logged"]))
    for pair, (line, text) in unclear.items():
        if orders.issuperset(pair):
            readings = times.readings(text)
            days = (f"--dates {order} for {readings[order][:10]}" for order in sorted(orders))
            raise BadLine(line, f"the date '{text}' is ambiguous", "add " + ", or ".join(days))
    return min(orders)


def _fields(row: Row, order: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key in _KEYS:
        values = [
            _value(key, name, row[name], order) for name in exports.columns(key) if name in row
        ]
        if values:
            fields[key] = values if key in exports.PAIRS else values[0]
    # These columns are empty for a hand that lacks the field.
    for key in ("games", "additions"):
        if not fields.get(key):
            fields.pop(key, None)
    return fields


def _value(key: str, column: str, cell: str, order: str) -> Any:
    try:
        if key == "logged":
            return times.in_order(cell, order)
        return _READERS.get(key, str)(cell.removeprefix(exports.CSV_PREFIXES.get(key, "")))
    except ValueError as error:
        what = f"'{cell[:40]}'" if cell else "empty"
        raise ValueError(f"'{column}' is {what}, which {error}") from None


def _moves(cell: str) -> str:
    return re.sub(r":\w+", lambda card: card[0].upper(), cell)


def _tagged(cell: str, pattern: str, example: str) -> list[tuple[str, ...]]:
    found = [re.fullmatch(pattern, word, re.ASCII) for word in cell.split()]
    if not all(found):
        raise ValueError(f"is not like {example}")
    return [match.groups() for match in found if match]


def _hints(cell: str) -> list[int]:
    return [int(number) for (number,) in _tagged(cell, r"move:(\d{1,9})", "move:2")]


def _games(cell: str) -> list[list[int]]:
    games = _tagged(cell, "game" + r":(\d{1,10})" * 4, "game:0:0:0:0")
    return [list(map(int, game)) for game in games]


def _additions(cell: str) -> dict[str, str]:
    return {tag: data for tag, data in _tagged(cell, r"tag:(\d+):(\w*)", "tag:129:")}


_WHOLE_NUMBERS = "format serial hand target robot_version scores hands_won points totals players"
_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(_WHOLE_NUMBERS.split(), spellings.whole_number),
    **dict.fromkeys(("open", "witnessed"), spellings.truth),
    **dict.fromkeys(("upcard", "dealt"), str.upper),
    "stake": spellings.money,
    "moves": _moves,
    "hints": _hints,
    "games": _games,
    "additions": _additions,
}
