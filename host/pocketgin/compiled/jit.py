"""Compiles with numba: the firmware's own functions, and the desktop's that call them."""

import inspect
from array import array
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast, get_args

import numba
from numba import types
from numba.extending import overload

from gincore import native
from gincore.robots.master.position import Position
from pocketgin.compiled.pointers import Pointer, converter

_F = TypeVar("_F", bound=Callable[..., Any])

# Counting references to arrays would take most of the time in these small functions.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
# numba knows no classes, so compiled code is given a Position's fields in a named tuple.
Fields = namedtuple("Fields", Position.__annotations__)  # type: ignore[misc]
_POINTERS: dict[object, Any] = {
    native.ptr8: Pointer(types.uint8),
    native.ptr16: Pointer(types.uint16),
    native.ptr32: Pointer(types.int32),
    # The firmware's other arrays are all cards or the solver's table.
    array: Pointer(types.uint16),
    "array[int]": Pointer(types.uint16),
}


def jit(function: _F) -> _F:
    """Compiles a function that allocates nothing."""
    return cast(_F, numba.njit(no_cfunc_wrapper=True, **OPTIONS)(function))


def jit_freely(function: _F) -> _F:
    """Compiles a function that may allocate, or call back into Python."""
    return cast(_F, numba.njit(_nrt=True)(function))


def from_firmware(function: Callable[..., Any]) -> Callable[..., int]:
    """For compiled code to call. It is compiled only when its first caller is."""

    def placeholder(*arguments: Any) -> int:
        raise TypeError(f"only compiled code can call this {function.__name__}")

    @overload(placeholder, strict=False, jit_options=OPTIONS)  # type: ignore[untyped-decorator]
    def found(*_: Any) -> Any:
        return call_of(function)

    return placeholder


def call_of(function: Callable[..., Any]) -> Callable[..., int]:
    """What numba must compile to call a firmware function with arrays for its pointers."""
    compiled = _compiled(inspect.unwrap(function))
    convert = converter(types.Tuple(compiled.signatures[0]))
    return lambda *arguments: compiled(*convert(arguments))


@cache
def _compiled(function: FunctionType) -> Any:
    """It has one signature, from its annotations. Otherwise each constant argument adds a copy."""
    names = function.__code__.co_names
    scope = _with_compiled(function.__globals__, names, function)
    hints = dict(function.__annotations__)
    result = types.none if hints.pop("return") is None else types.int64
    inner = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)
    compiled = scope[function.__name__] = inner(FunctionType(function.__code__, scope))
    compiled.compile(result(*map(_type_of, hints.values())))
    compiled.disable_compile()
    return compiled


def _with_compiled(scope: dict[str, Any], names: tuple[str, ...], caller: object) -> dict[str, Any]:
    """A copy of a module's names, in which the functions that the caller uses are compiled."""
    scope = dict(scope)
    for name in names:
        found = scope.get(name)
        if isinstance(found, ModuleType):
            scope[name] = ModuleType(found.__name__)
            others = tuple(other for other in names if other not in scope)
            vars(scope[name]).update(_with_compiled(vars(found), others, caller))
        elif isinstance(found, FunctionType) and inspect.unwrap(found) is not caller:
            scope[name] = _compiled(inspect.unwrap(found))
    return scope


def _type_of(annotation: Any) -> Any:
    if annotation is Position:
        return types.NamedTuple(list(map(_type_of, Position.__annotations__.values())), Fields)
    if parts := get_args(annotation):
        return types.UniTuple(types.int64, len(parts))
    return types.int64 if annotation is int else _POINTERS[annotation]
