"""Lays out modules after the official image, in the structures that the interpreter expects.

Each structure is a few little-endian words. The files that define them are named beside each, and
are those of MicroPython 1.28.0.
"""

import struct
from collections.abc import Iterator, Mapping

from pocketgin.freezer.mpy import Constant, Function, Kind, Marker, Module
from pocketgin.freezer.official import FLASH, OFFICIAL, Image, Root

_LONGEST_NAME = 255  # A pool keeps each name's length in one byte.
_SMALL_INTS = range(-(1 << 30), 1 << 30)
_NONE, _FALSE, _TRUE = 6, 14, 30
_IS_SORTED = 1 << 31
# The interpreter's first pool in the heap has room for twice this many names.
_POOL_GROWTH = 10


class Writer:
    """Each method appends something to `flash`, and returns its address on the chip.

    Nothing in flash is ever changed by the interpreter, so equal things are written only once.
    """

    def __init__(self, image: Image, modules: Mapping[str, Module]) -> None:
        self.flash = bytearray(image.flash)
        self._first_free = len(self.flash)
        self._addresses: dict[tuple[bytes, int], int] = {}
        wanted = {name for module in modules.values() for name in _names_in(module)}
        # An import makes a name of the module's own, and of each part of it. Those would otherwise
        # go on the heap.
        for path in modules:
            parts = path.removesuffix(".py").removesuffix("/__init__").encode().split(b"/")
            wanted |= {b".".join(parts), *parts}
        # The interpreter finds a name by binary search, and each name may have only one number.
        self._new_names = sorted(wanted.difference(image.names))
        self._old_name_count = len(image.names)
        self._numbers = {name: n for n, name in enumerate(image.names + self._new_names)}

    def data(self, data: bytes, alignment: int = 1) -> int:
        if (data, alignment) not in self._addresses:
            self.flash += bytes(-len(self.flash) % alignment)
            self._addresses[data, alignment] = FLASH + len(self.flash)
            self.flash += data
        return self._addresses[data, alignment]

    def words(self, *words: int) -> int:
        return self.data(struct.pack(f"<{len(words)}I", *words), alignment=4)

    def redirect(self, root: Root, address: int) -> None:
        """Makes the interpreter use the table at this address in place of its own."""
        for offset in root.pointers:
            struct.pack_into("<I", self.flash, offset, address)

    def pool(self) -> int:
        """The names that the image lacked: qstr_pool_t, in py/qstr.h."""
        names = self._new_names
        # The longest go first, so that a shorter one can be the end of one of those.
        places = {name: self._text(name) for name in sorted(names, key=len, reverse=True)}
        return self.words(
            FLASH + OFFICIAL.last_pool.offset,
            self._old_name_count | _IS_SORTED,
            _POOL_GROWTH,
            len(names),
            self.data(bytes(map(hash_of, names))),
            self.data(bytes(map(len, names))),
            *(places[name] for name in names),
        )

    def module(self, module: Module) -> int:
        """mp_frozen_module_t, in py/bc.h."""
        numbers = [self._numbers[name] for name in module.names]
        return self.words(
            self.data(struct.pack(f"<{len(numbers)}H", *numbers), alignment=2),
            self.words(*map(self._constant, module.constants)),
            self._function(module.body),
        )

    def _text(self, text: bytes) -> int:
        """Many names are there already: as a module's path, or as the end of a longer name."""
        place = self.flash.find(text + b"\0", self._first_free)
        return FLASH + place if place >= 0 else self.data(text + b"\0")

    def _function(self, function: Function) -> int:
        """mp_raw_code_t, in py/emitglue.h. Bytecode with no children stands for itself."""
        is_bytecode = function.kind == Kind.BYTECODE
        code = self.data(function.code, alignment=1 if is_bytecode else 4)
        if is_bytecode and not function.children:
            return code
        children = [self._function(child) for child in function.children]
        if function.kind != Kind.NATIVE:
            table = self.words(*children)
        else:
            # Native code finds its prelude after its children, or else in their table's place.
            prelude = code + function.prelude_at
            table = self.words(*children, prelude) if children else prelude
        return self.words(function.kind << 16 | function.is_generator() << 24, code, table)

    def _constant(self, value: Constant) -> int:
        """One word, as py/obj.h has it: a small value itself, or the address of any other."""
        match value:
            case Marker.HELPERS:
                return FLASH + OFFICIAL.helpers
            case None:
                return _NONE
            case bool():
                return _TRUE if value else _FALSE
            case int() if value in _SMALL_INTS:
                return (value << 1 | 1) & 0xFFFFFFFF
            case int():
                return self._long_int(value)
            case float():
                return self.data(struct.pack("<If", FLASH + OFFICIAL.float_type, value), 4)
            case str() if value.encode() in self._numbers:
                return self._numbers[value.encode()] << 3 | 2
            case str():
                return self._string(OFFICIAL.str_type, value.encode())
            case b"":
                return FLASH + OFFICIAL.empty_bytes
            case bytes():
                return self._string(OFFICIAL.bytes_type, value)
            case ():
                return FLASH + OFFICIAL.empty_tuple
            case _:
                items = map(self._constant, value)
                return self.words(FLASH + OFFICIAL.tuple_type, len(value), *items)

    def _string(self, kind: int, data: bytes) -> int:
        """mp_obj_str_t, in py/objstr.h. Its data is aligned, so that viper may read it by words."""
        return self.words(FLASH + kind, hash_of(data), len(data), self.data(data + b"\0", 4))

    def _long_int(self, value: int) -> int:
        """mpz_t, in py/mpz.h: a sign, a flag that its digits are fixed, and digits of 16 bits."""
        count = (value.bit_length() + 15) // 16
        digits = self.data(abs(value).to_bytes(2 * count, "little"), alignment=2)
        return self.words(FLASH + OFFICIAL.int_type, (value < 0) | 2 | count << 2, count, digits)


def hash_of(data: bytes) -> int:
    """One byte of Bernstein's hash, as in py/qstr.c. There 0 means that it is not yet known."""
    value = 5381
    for byte in data:
        value = (value * 33 ^ byte) & 0xFF
    return value & 0xFF or 1


def _names_in(module: Module) -> Iterator[bytes]:
    """Its own names, and each text that can be kept as a name, which takes ten bytes fewer."""
    yield from module.names
    constants = list(module.constants)
    while constants:
        value = constants.pop()
        if isinstance(value, tuple):
            constants += value
        elif isinstance(value, str) and len(value.encode()) <= _LONGEST_NAME and "\0" not in value:
            yield value.encode()
