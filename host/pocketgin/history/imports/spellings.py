"""Numbers and truth as spreadsheets write them.

Each ValueError's text follows the word "which", after the cell has been quoted.
"""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

# A spreadsheet saves these in its own language.
_TRUE = "true 1 yes wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda "
_TRUE += "igaz истина"
_FALSE = "false 0 no falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)


def truth(cell: str) -> bool:
    if cell not in _TRUTHS:
        raise ValueError("is neither TRUE nor FALSE")
    return _TRUTHS[cell]


def whole_number(cell: str) -> int:
    return int(_number(cell, 0, "a whole number"))


def money(cell: str) -> float:
    amount = "".join(c for c in cell if unicodedata.category(c) != "Sc").strip()
    return float(_number(amount, 2, "a number with at most two decimal places"))


@lru_cache(4096)
def _number(cell: str, places: int, kind: str) -> Decimal:
    """Either of `.` and `,` may be the point. It must be clear which, given how many `places`."""
    readings = set()
    for point, between in ((".", ","), (",", ".")):
        whole = rf"\d{{1,15}}|[1-9]\d{{0,2}}(?:[{between} '’]\d{{3}}){{1,4}}"
        pattern = rf"\+?({whole}|(?=[{point}]\d))(?:[{point}](\d{{0,20}}))?(e[-+]?\d\d?)?"
        if match := re.fullmatch(pattern, cell, re.ASCII):
            digits = re.sub(r"\D", "", match[1])
            if digits == match[1] or not match[3]:  # Nobody marks thousands before an exponent.
                readings.add(Decimal(f"0{digits}.{match[2] or 0}{match[3] or ''}"))
    fitting = sorted(n for n in readings if n.scaleb(places) == int(n.scaleb(places)))
    if len(fitting) > 1:
        low, high = (f"{number.normalize():f}" for number in fitting)
        raise ValueError(f"is ambiguous: write {low} or {high}")
    if not fitting:
        raise ValueError(f"is not {kind}")
    return fitting[0]
