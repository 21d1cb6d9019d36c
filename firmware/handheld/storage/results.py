"""The first try at each challenge. A file holds those of 200 numbers."""

from collections import namedtuple

from gincore.native import const
from handheld.storage import files
from handheld.storage.notices import Notices
from handheld.storage.rows import Rows

# `lost` is in tenths of a point, or GIVEN_UP. Both scores are net of the robot's.
Result = namedtuple("Result", "number coach lost points masters")

GIVEN_UP = const(0xFFFF)
_FOLDER = "/data/challenges/results"
_A_FILE = const(200)


def between(first: int, last: int, notices: Notices) -> dict[int, Result]:
    """By number."""
    found = {}
    for number in range(first - first % _A_FILE, last + 1, _A_FILE):
        rows = _file_of(number, notices)
        for place in range(len(rows)):
            row = rows.row(place)
            if first <= row[0] <= last:
                found[row[0]] = Result(*row)
    return found


def nearest(number: int, most: int, notices: Notices) -> dict[int, Result]:
    """So many of those whose numbers are near to this one."""
    found: dict[int, Result] = {}
    firsts = [int(name) * _A_FILE for name in files.names_in(_FOLDER) if name.isdigit()]
    for first in sorted(firsts, key=lambda first: abs(first + _A_FILE // 2 - number)):
        if len(found) < most:
            found.update(between(first, first + _A_FILE - 1, notices))
    return {n: found[n] for n in sorted(found, key=lambda n: abs(n - number))[:most]}


def keep(result: Result, notices: Notices) -> None:
    """Unless that challenge has a result already."""
    rows = _file_of(result.number, notices)
    if rows.find(result.number) == len(rows):
        rows.put(len(rows), *result)
        rows.save()


def _file_of(number: int, notices: Notices) -> Rows:
    return Rows(f"{_FOLDER}/{number // _A_FILE}", "", "HBHhh", notices)
