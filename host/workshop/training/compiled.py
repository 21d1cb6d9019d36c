"""The firmware's own viper functions, compiled by numba: one source for training and the chip.

Every pointer becomes an array of int32, but for the weights, which stay bytes.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from gincore import history
from gincore.robots.master import position

Ints: TypeAlias = NDArray[np.int32]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float32]
_F = TypeVar("_F", bound=Callable[..., Any])

_INTS, _BYTES = numba.int32[::1], numba.uint8[::1]
# Counting references to arrays would take most of the time in these small functions.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def jit(function: _F) -> _F:
    """Compiles a function that allocates nothing."""
    return cast(_F, numba.njit(**_OPTIONS)(function))


def jit_freely(function: _F) -> _F:
    """Compiles a function that may allocate, or call back into Python."""
    return cast(_F, numba.njit(_nrt=True)(function))


def _run(net: Bytes, at: int, work: Ints) -> int:
    """`network.run`, turned inside out so that it vectorises. A test holds the two equal."""
    sums = work[128:]
    while net[at]:
        count, width = np.int64(net[at]), np.int64(net[at + 1])
        at += 2
        sums[:width] = 0
        for i in range(count):
            level = work[i]
            if level:
                start = np.uint64(at + i * width)
                for unit in range(np.uint64(width)):
                    weight = np.int32(np.int32(net[start + unit]) - np.int32(128))
                    sums[unit] += np.int32(weight * level)
        at += count * width
        for unit in range(width):
            scale = np.int64(net[at]) | np.int64(net[at + 1]) << 8
            bias = (np.int64(net[at + 2]) | np.int64(net[at + 3]) << 8) - 32768
            work[unit] = max(((sums[unit] >> 4) * scale >> 12) + bias, 0)
            at += 4
    return 0


# The evaluator to hand to `guess` and `judge`.
run = numba.njit(numba.int64(_BYTES, numba.int64, _INTS), **_OPTIONS)(_run)
_KINDS = {"net": _BYTES, "run": numba.typeof(run)}


@cache
def _compile(function: FunctionType) -> Any:
    scope = dict(function.__globals__)
    for name in function.__code__.co_names:
        if isinstance(scope.get(name), FunctionType) and scope[name] is not function:
            scope[name] = _compile(scope[name])
    kinds = [
        numba.int64 if kind is int else _KINDS.get(name, _INTS)
        for name, kind in function.__annotations__.items()
        if name != "return"
    ]
    twin: Any = jit(FunctionType(function.__code__, scope))
    scope[function.__name__] = twin
    # One signature each, or every constant argument would compile another copy.
    twin.compile(numba.int64(*kinds))
    twin.disable_compile()
    return twin


def _from(module: str, name: str) -> Callable[..., int]:
    return cast(Callable[..., int], _compile(getattr(import_module(f"gincore.{module}"), name)))


card_of, is_drop, is_knock = jit(history.card_of), jit(history.is_drop), jit(history.is_knock)
points_in, cards_in = jit(position.points_in), jit(position.cards_in)
weigh = _from("melds", "weigh")
weigh_without = _from("melds", "weigh_without")
joins = _from("robots.fits", "joins")
look = _from("robots.outlook", "look")
weigh_unseen = _from("robots.belief", "_weigh")
scale_unseen = _from("robots.belief", "_scale")
danger = _from("robots.belief", "danger")
feed = _from("robots.master.network", "feed")
mark_cards = _from("robots.master.marks", "mark_cards")
describe = _from("robots.master.guess", "describe")
guess = _from("robots.master.guess", "guess")
split = _from("robots.master.shape", "split")
judge = _from("robots.master.judge", "judge")
