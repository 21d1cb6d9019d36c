"""The firmware's functions that the desktop replaces with compiled ones.

numba keeps them on disk, so only the first run compiles.
"""

import sys
from array import array
from collections.abc import Callable
from functools import cache, wraps
from hashlib import sha256
from operator import attrgetter
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, get_args

import numba
from numba.extending import overload

import gincore
from gincore.counting import belief
from gincore.native import ptr8, ptr16, ptr32
from gincore.robots import club
from gincore.robots.master import choice, values
from gincore.robots.master.position import Position
from pocketgin import paths
from pocketgin.compiled.jit import OPTIONS, call_of

numba.config.CACHE_DIR = str(paths.cache() / "compiled")
_fields_of = attrgetter(*Position.__annotations__)
# By annotation, a value of the type that the firmware passes.
_EXAMPLES = {ptr8: b"", ptr16: array("H"), ptr32: array("i"), int: 0}
_target: Any = None  # Each copy of `_entry` has its own.


def _entry(*arguments: Any) -> Any:
    """It is no closure, since numba would file that under a hash that varies from run to run."""
    return _target(*arguments)


def _replacement(function: Callable[..., Any]) -> Callable[..., Any]:
    def placeholder(*arguments: Any) -> Any:
        raise TypeError(f"only compiled code can call this {function.__name__}")

    @overload(placeholder, strict=False, jit_options=OPTIONS)  # type: ignore[untyped-decorator]
    def found(*_: Any) -> Any:
        _say_that_it_compiles()
        return call_of(function)

    kinds = [kind for name, kind in function.__annotations__.items() if name != "return"]
    # numba files its copy under this name, and would see changes to no other source file.
    entry = FunctionType(_entry.__code__, globals() | {"_target": placeholder})
    entry.__qualname__ = f"{function.__name__}_{_sources()[:16]}"
    compiled = numba.njit(cache=True, **OPTIONS)(entry)
    compiled.compile((numba.typeof(tuple(map(_example, kinds))),))
    if kinds == [Position]:
        return wraps(function)(lambda position: compiled(_fields_of(position)))
    return wraps(function)(lambda *arguments: compiled(*arguments))


def _example(kind: Any) -> Any:
    parts = Position.__annotations__.values() if kind is Position else get_args(kind)
    return tuple(map(_example, parts)) if parts else _EXAMPLES[kind]


@cache
def _say_that_it_compiles() -> None:
    print("Compiling the robots. It takes half a minute, and only once.", file=sys.stderr)


@cache
def _sources() -> str:
    folders = (Path(gincore.__file__).parent, Path(__file__).parent)
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


# Each replacement, with the module through which the firmware calls it.
REPLACEMENTS: list[tuple[ModuleType, Any]] = [
    (belief, _replacement(belief.estimate)),
    (club, _replacement(club.gains_by_taking)),
    (club, _replacement(club.best_drop)),
    (choice, _replacement(choice.best_move)),
    (values, _replacement(values.value_every_move)),
]
