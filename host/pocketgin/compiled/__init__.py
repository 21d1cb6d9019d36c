"""Makes gincore's robots quicker on the desktop, without changing a move.

With the extra `fast`, numba compiles the firmware's own source. Only this module can be imported
without numba. See docs/contributing.md.
"""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from gincore.robots.master import network
from pocketgin import cores, packages, quick_network

_In = TypeVar("_In")
_Out = TypeVar("_Out")

_ENTRIES = f"{__name__}.entries"
_FEW = 20  # Hands. These take less time than loading numba does.
_MANY = 100


def switch(is_compiled: bool) -> None:
    """From now on, this process runs the robots compiled, or else as quickly as CPython can."""
    network.run = quick_network.run
    if is_compiled or sys.modules.get(_ENTRIES):
        for module, compiled in _entries().REPLACEMENTS:
            setattr(module, compiled.__name__, compiled if is_compiled else compiled.__wrapped__)


def is_worth_it(hands: int) -> bool:
    """Whether to compile for this many hands of a slow robot. If a long job cannot, it says why."""
    if (hands < _FEW and _ENTRIES not in sys.modules) or os.environ.get("POCKETGIN_PLAIN") == "1":
        return False
    if packages.lacks("numba"):
        why = """run 'pip install ".[fast]"' in your copy of Pocket Gin"""
    else:
        try:
            _entries()
            return True
        except ImportError as error:
            why = f"mend numba, which does not load ({error!r:.200})"
    if hands >= _MANY:
        print(f"Note: to make this many times quicker, {why}.", file=sys.stderr)
    return False


def mapped(
    function: Callable[[_In], _Out], items: Sequence[_In], is_compiled: bool, least: int
) -> Iterator[_Out]:
    """`cores.mapped`, with the robots switched alike in every process."""
    return cores.mapped(partial(_switched, function, is_compiled), items, least)


def _entries() -> ModuleType:
    """numba makes so many lasting objects that looking for garbage among them would add a half."""
    if _ENTRIES not in sys.modules:
        gc.disable()
        try:
            import_module(_ENTRIES)
            gc.freeze()
        finally:
            gc.enable()
    return import_module(_ENTRIES)


def _switched(function: Callable[[_In], _Out], is_compiled: bool, item: _In) -> _Out:
    switch(is_compiled)
    return function(item)
