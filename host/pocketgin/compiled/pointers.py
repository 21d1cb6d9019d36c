"""Teaches numba viper's pointers, which are also quicker to pass and to index than its arrays.

numba's own pointers will not do. What is read through them stays unsigned, and numba turns a
variable that may be either signed or unsigned into a float.
"""

import operator
from typing import Any

from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable


class Pointer(types.Type):  # type: ignore[misc]
    """Reading gives a whole signed integer, and writing cuts one down to `dtype`."""

    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Pointer({dtype})")


register_model(Pointer)(models.PointerModel)


@type_callable(operator.getitem)  # type: ignore[untyped-decorator]
def _type_read(_: Any) -> Any:
    return lambda pointer, index: types.int64 if isinstance(pointer, Pointer) else None


@type_callable(operator.setitem)  # type: ignore[untyped-decorator]
def _type_write(_: Any) -> Any:
    return lambda pointer, index, value: types.none if isinstance(pointer, Pointer) else None


@lower_builtin(operator.getitem, Pointer, types.Integer)  # type: ignore[untyped-decorator]
def _read(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    value = builder.load(builder.gep(arguments[0], arguments[1:], inbounds=True))
    return context.cast(builder, value, signature.args[0].dtype, types.int64)


@lower_builtin(operator.setitem, Pointer, types.Integer, types.Any)  # type: ignore[untyped-decorator]
def _write(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    value = context.cast(builder, arguments[2], signature.args[2], signature.args[0].dtype)
    builder.store(value, builder.gep(arguments[0], arguments[1:2], inbounds=True))


def converter(wanted: Any) -> Any:
    """A compiled function that turns a value into this type, with pointers in place of arrays."""

    @intrinsic  # type: ignore[untyped-decorator]
    def convert(_: Any, given: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return _converted(context, builder, arguments[0], signature.args[0], wanted)

        return wanted(given), build

    return convert


def _converted(context: Any, builder: Any, value: Any, given: Any, wanted: Any) -> Any:
    if isinstance(wanted, types.BaseTuple):
        parts = [
            _converted(context, builder, builder.extract_value(value, place), *kinds)
            for place, kinds in enumerate(zip(given, wanted, strict=True))
        ]
        return context.make_tuple(builder, wanted, parts)
    if isinstance(given, types.Buffer):
        if given.dtype.bitwidth != wanted.dtype.bitwidth:
            raise TypeError(f"{given} was given for {wanted}")
        return context.make_array(given)(context, builder, value).data
    return context.cast(builder, value, given, wanted)
