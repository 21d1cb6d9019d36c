"""Shares slow work among the computer's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def mapped(
    function: Callable[[_In], _Out], items: Sequence[_In], least: int, at_a_time: int = 16
) -> Iterator[_Out]:
    """In order. Fewer than `least` items are not worth the time that processes take to start."""
    if len(items) < least or count() == 1:
        yield from map(function, items)
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(count(), signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap(function, items, at_a_time)
