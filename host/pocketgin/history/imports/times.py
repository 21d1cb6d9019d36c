"""Times as spreadsheets and other programs write them.

dateutil reads them, but it guesses at whatever is missing or unclear. So it is given only whole
dates, and where the day and the month could be swapped, it is asked for each order in turn.
"""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from functools import lru_cache

from dateutil import parser

from pocketgin.history.entry import FIRST_YEAR, stamp

ORDERS = ("dmy", "mdy", "ymd")
# A date that does not start with a four-digit year has one of these orders, by its separator.
_ORDERS_WITH = {".": ("dmy",), "/": ("dmy", "mdy"), "-": ORDERS}
_DAY_ZERO = datetime(1899, 12, 30)  # A cell with no date format shows the days since this.
_THEN_CLOCK = r"(?:$|t\d|,? \d+:)"
_LONGEST = 80
_EXAMPLE = "like 2026-12-31T23:59:00Z"


class _Words(parser.parserinfo):
    def convertyear(self, year: int, century_specified: bool = False) -> int:
        """By default the century depends on today's date, and 70 would be 2070."""
        return year if year > 99 else FIRST_YEAR + (year - FIRST_YEAR) % 100


_WORDS = _Words()


def in_order(cell: str, order: str) -> str:
    """The time as it is stored. A ValueError's text follows the word "which"."""
    if order not in readings(cell):
        raise ValueError(f"is not a time from {FIRST_YEAR} on, {_EXAMPLE}")
    return readings(cell)[order]


def with_zone(text: str) -> str:
    """The time as it is stored, from JSON, where no spreadsheet can have dropped its zone."""
    found = set(readings(text.lower(), default_zone=None).values())
    if len(found) != 1:
        raise ValueError(f"'logged' must be a time from {FIRST_YEAR} on, with its zone, {_EXAMPLE}")
    return found.pop()


@lru_cache(16)
def readings(cell: str, default_zone: timezone | None = timezone.utc) -> dict[str, str]:
    """What a lower-case cell means under each of ORDERS that fits it."""
    found = {}
    # A time outside the calendar can overflow as it is read, or as it is moved to UTC.
    with suppress(ValueError, ArithmeticError):
        for order, moment in _moments(cell).items():
            moment = moment.replace(tzinfo=moment.tzinfo or default_zone)
            if moment.tzinfo and moment.astimezone(timezone.utc).year >= FIRST_YEAR:
                found[order] = stamp(moment)
    return found


def _moments(cell: str) -> dict[str, datetime]:
    if len(cell) > _LONGEST:
        return {}
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):
        seconds = round(float(cell.replace(",", ".")) * 86_400)
        return dict.fromkeys(ORDERS, _DAY_ZERO + timedelta(seconds=seconds))
    if re.match(r"(\d{4}[-/.]\d+[-/.]\d+|\d{8})" + _THEN_CLOCK, cell):
        return dict.fromkeys(ORDERS, _parse(cell, "ymd"))
    has_month_name = any(map(_WORDS.month, re.findall("[a-z]+", cell)))
    if has_month_name and re.match(r"\D*\d\d?[^\d:]+(\d\d|\d{4})" + _THEN_CLOCK, cell):
        return dict.fromkeys(ORDERS, _parse(cell, "dmy"))
    if not (date := re.match(r"(\d\d?)([-/.])(\d\d?)\2(\d\d|\d{4})" + _THEN_CLOCK, cell)):
        return {}
    moments = {}
    for order in _ORDERS_WITH[date[2]]:
        with suppress(ValueError):
            moment = _parse(cell, order)
            # Where the order that it was asked for is impossible, dateutil takes another.
            parts = {"d": moment.day, "m": moment.month, "y": moment.year % 100}
            if (parts[order[0]], parts[order[1]]) == (int(date[1]), int(date[3])):
                moments[order] = moment
    return dict.fromkeys(ORDERS, moments["dmy"]) if moments and date[2] == "." else moments


def _parse(cell: str, order: str) -> datetime:
    # In lower case, dateutil knows no zone but z. So it refuses cst, which is several zones, and
    # gmt+3, which it would take for three hours behind.
    cell = re.sub("(utc|gmt)$", "z", cell)
    zones = {"UTC": timezone.utc}
    return parser.parse(
        cell, _WORDS, dayfirst=order == "dmy", yearfirst=order == "ymd", tzinfos=zones
    )
