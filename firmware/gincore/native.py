"""Lets one source run as viper on MicroPython and as plain Python on CPython.

MicroPython's compiler knows these names by their spelling and never looks at their values. It
also drops code under a false constant, so types under `TYPE_CHECKING = const(False)` are free.
"""

__all__ = ["const", "micropython", "ptr8", "ptr16", "ptr32"]

# native.pyi tells the type checker what these stand for. The desktop's compiler reads the widths.
ptr8, ptr16, ptr32 = 8, 16, 32
try:
    import micropython
    from micropython import const
except ImportError:

    def const(value: object) -> object:
        return value

    class micropython:
        viper = native = staticmethod(const)
