"""Reads a .mpy file, as mpy-cross writes it. MicroPython's own reader is py/persistentcode.c."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum

_FORMAT = b"M\x06"
# No machine code, or that of version 6.3 for the Cortex-M0+.
_FEATURES = (0, 4 << 2 | 3)


class Kind(IntEnum):
    """A function's kind, by the number that the interpreter gives it (py/emitglue.h)."""

    BYTECODE = 2
    NATIVE = 3
    VIPER = 4
    ASSEMBLER = 5


class Marker(Enum):
    HELPERS = "the table through which machine code calls the interpreter"


Constant = Marker | bool | str | bytes | int | float | tuple["Constant", ...] | None


@dataclass(frozen=True)
class Function:
    """`children` are the functions and classes that are defined inside it.

    Its *prelude* describes its arguments. That starts at `prelude_at` in `code`; viper has none.
    """

    kind: Kind
    code: bytes
    prelude_at: int
    children: tuple["Function", ...]

    def is_generator(self) -> bool:
        """The flag is bit 6 of the prelude's second byte, if there is one (py/bc.h)."""
        first, second = self.code[self.prelude_at : self.prelude_at + 2]
        return self.kind != Kind.VIPER and bool(first & 0x80 and second & 0x40)


@dataclass(frozen=True)
class Module:
    """Its code refers to names and constants by their places here."""

    names: tuple[bytes, ...]
    constants: tuple[Constant, ...]
    body: Function


def read(data: bytes, known_names: Sequence[bytes]) -> Module:
    """The file gives the commonest names only by their numbers among `known_names`.

    Raises ValueError, with the cause, for a file that cannot be frozen.
    """
    if data[:2] != _FORMAT or data[2] not in _FEATURES:
        raise ValueError("it was not compiled by mpy-cross 1.28 for the RP2040")
    reader = _Reader(data[4:])
    name_count, constant_count = reader.number(), reader.number()
    return Module(
        tuple(reader.name(known_names) for _ in range(name_count)),
        tuple(reader.constant() for _ in range(constant_count)),
        reader.function(),
    )


class _Reader(io.BytesIO):
    def number(self) -> int:
        """Seven bits in each byte, the highest first. A set top bit means that more follow."""
        value, byte = 0, 0x80
        while byte & 0x80:
            (byte,) = self.read(1)
            value = value << 7 | byte & 0x7F
        return value

    def name(self, known_names: Sequence[bytes]) -> bytes:
        value, is_known = divmod(self.number(), 2)
        return known_names[value] if is_known else self._terminated(value)

    def constant(self) -> Constant:
        match self.read(1)[0]:
            case tag if tag < 4:
                return (Marker.HELPERS, None, False, True)[tag]
            case 5:
                return self._terminated(self.number()).decode()
            case 6:
                return self._terminated(self.number())
            case 7:
                return int(self.read(self.number()))
            case 8:
                return float(self.read(self.number()))
            case 10:
                return tuple(self.constant() for _ in range(self.number()))
        raise ValueError("it has an ellipsis or a complex number, which the freezer cannot write")

    def function(self) -> Function:
        head = self.number()
        kind, has_children, code = Kind(2 + (head & 3)), head & 4, self.read(head >> 3)
        if kind == Kind.ASSEMBLER:
            raise ValueError("it has inline assembler, which the freezer cannot write")
        prelude_at = self.number() if kind == Kind.NATIVE else 0
        if kind == Kind.VIPER:
            self.number()  # Its flags, which matter only to a module that was written in C.
        children = tuple(self.function() for _ in range(self.number() if has_children else 0))
        return Function(kind, code, prelude_at, children)

    def _terminated(self, size: int) -> bytes:
        """Text and bytes are followed by a zero, which is not counted."""
        return self.read(size + 1)[:size]
