"""Lets one source run as viper on MicroPython and as plain Python on CPython.

MicroPython's compiler knows these names by their spelling and never looks at their values. It
also drops code under a false constant, so types under `TYPE_CHECKING = const(False)` are free.
"""

__all__ = ["const", "micropython", "ptr8", "ptr16", "ptr32"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    import micropython

    def const(value: int) -> int: ...

    ptr8 = bytes | bytearray
    ptr16 = array[int]
    ptr32 = array[int]
else:
    ptr8 = ptr16 = ptr32 = object
    try:
        import micropython
        from micropython import const
    except ImportError:

        def const(value: object) -> object:
            return value

        class micropython:
            viper = native = staticmethod(const)
