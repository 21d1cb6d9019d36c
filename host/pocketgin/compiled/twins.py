"""The firmware's own viper functions, compiled by numba: one source for the PC and the chip.

Every pointer becomes one to int32, but for the weights, which stay bytes.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any

import numba
from numba.extending import intrinsic, overload

from gincore import history
from gincore.robots.master import position
from pocketgin.compiled.jit import OPTIONS, jit
from pocketgin.compiled.network import RUN_TYPE

_INTS = numba.types.CPointer(numba.int32)
_KINDS = {"net": numba.types.CPointer(numba.uint8), "run": RUN_TYPE}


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
    inner = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)
    twin = scope[function.__name__] = inner(FunctionType(function.__code__, scope))
    # One signature each, or every constant argument would compile another copy.
    twin.compile(numba.int64(*kinds))
    twin.disable_compile()
    return twin


@intrinsic  # type: ignore[untyped-decorator]
def _pointers(_: Any, given: Any) -> Any:
    """A tuple with each array turned into a pointer, which is quicker to pass and to index."""
    is_array = [isinstance(kind, numba.types.Array) for kind in given]
    kinds = [
        numba.types.CPointer(k.dtype) if a else k for k, a in zip(given, is_array, strict=True)
    ]

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [builder.extract_value(arguments[0], i) for i in range(len(given))]
        for i, kind in enumerate(given):
            if is_array[i]:
                values[i] = context.make_array(kind)(context, builder, values[i]).data
        return context.make_tuple(builder, signature.return_type, values)

    return numba.types.Tuple(kinds)(given), build


def _from(module: str, name: str) -> Callable[..., int]:
    """The twin is compiled only when its first caller is."""

    def placeholder(*arguments: Any) -> int:
        raise TypeError(f"only compiled code can call {name}'s twin")

    @overload(placeholder, strict=False, jit_options=OPTIONS)  # type: ignore[untyped-decorator]
    def found(*_: Any) -> Any:
        twin = _compile(getattr(import_module(f"gincore.{module}"), name))
        return lambda *arguments: twin(*_pointers(arguments))

    return placeholder


card_of, is_drop, is_knock = jit(history.card_of), jit(history.is_drop), jit(history.is_knock)
points_in, cards_in = jit(position.points_in), jit(position.cards_in)
weigh = _from("melds", "weigh")
weigh_without = _from("melds", "weigh_without")
joins = _from("melds", "joins")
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
