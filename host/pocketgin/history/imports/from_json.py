"""Finds the hands in JSON: one a line or spread over many, and in an array or not."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from pocketgin.history.imports.hands import MOST_CHARACTERS, TOO_LONG, BadLine

_BETWEEN = r"\s,\ufeff\x1a"  # Joined files have byte-order marks and Ctrl-Z between them.
_COMMENT = re.compile("(```|//|#).*")


def read(file: TextIO) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each hand's fields, with the line that it starts on. Raises BadLine.

    Even an array is decoded a hand at a time, which bounds the memory and gives each its line.
    """
    text = file.read(MOST_CHARACTERS)
    brackets = r"\[\]" if "[" in text.partition("{")[0] else ""
    gap = re.compile(f"[{_BETWEEN}{brackets}]+")
    line, open_arrays = 1, 0
    while text:
        if passed := gap.match(text):
            size = passed.end()
            open_arrays += passed[0].count("[") - passed[0].count("]")
        elif passed := _COMMENT.match(text):
            size = passed.end()
        elif text[0] == "{":
            fields, size = _decode(text, line)
            yield line, {key: _tidy(value) for key, value in fields.items()}
        else:
            why = "it is neither a hand in JSON nor the header of our CSV, which names its columns"
            raise BadLine(line, why, "give it what 'export' wrote, or a Pocket Gin database")
        line += text.count("\n", 0, size)
        text = text[size:] + file.read(size)
    if open_arrays > 0:
        raise BadLine(line, "the array has no closing ]", "it was cut short, so save it again")


def _decode(text: str, line: int) -> tuple[dict[str, Any], int]:
    try:
        return json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        ran_out = error.pos > len(text) - len("false") or error.msg.startswith("Unterminated")
        cause = f"{error.msg.removesuffix(' at')}, on line {line + error.lineno - 1}"
        is_too_long = ran_out and len(text) == MOST_CHARACTERS
        why = TOO_LONG if is_too_long else f"it is not a whole JSON object ({cause})"
    except (ValueError, RecursionError):
        why = "it is not a hand: it is nested too deeply, or has an endless number"
    raise BadLine(line, why)


def _tidy(value: Any, is_inner: bool = False) -> Any:
    """Some programs write 12 as 12.0, and text from a web page has no-break spaces."""
    if isinstance(value, list) and not is_inner:
        return [_tidy(each, True) for each in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return " ".join(value.split()) if isinstance(value, str) else value
