"""Terminal output that several commands share."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

T = TypeVar("T")
_SUIT_STYLES = {"♣": "green", "♦": "bright_blue", "♥": "red", "♠": "bold"}


def plain(stderr: bool = False) -> Console:
    """Text from devices and files is never taken for markup."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def coloured(line: str, style: str = "") -> Text:
    text = Text(line, style)
    for suit, colour in _SUIT_STYLES.items():
        text.highlight_regex(re.compile(f"(10|[2-9AJQK]){suit}"), colour)
    return text


def progress() -> Progress:
    """On standard error, only in a terminal, and gone when done."""
    console = Console(stderr=True)
    return Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
    )


def tracked(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    with progress() as bar:
        yield from bar.track(items, total, description=doing)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
