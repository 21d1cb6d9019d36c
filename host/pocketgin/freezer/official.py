"""What the freezer knows of the one image that it can add to.

The offsets were found by searching the image, and tests/pocketgin/freezer searches it again to
check each of them. Another version of MicroPython needs this table found anew.
"""

import hashlib
import struct
from dataclasses import dataclass

from pocketgin.errors import Failure

FLASH = 0x10000000  # Where the chip sees its flash. Every offset below counts from here.


@dataclass(frozen=True)
class Root:
    """A table of the interpreter's: where it is, and each word in the image that points to it."""

    offset: int
    pointers: tuple[int, ...]


@dataclass(frozen=True)
class Layout:
    version: str
    file_name: str
    flash_sha256: str
    paths: Root  # mp_frozen_names
    modules: Root  # mp_frozen_mpy_content
    last_pool: Root  # mp_qstr_frozen_const_pool
    str_type: int
    bytes_type: int
    int_type: int
    float_type: int
    tuple_type: int
    empty_bytes: int
    empty_tuple: int
    helpers: int  # mp_fun_table, through which machine code calls the interpreter


OFFICIAL = Layout(
    version="1.28.0",
    file_name="RPI_PICO-20260406-v1.28.0.uf2",
    flash_sha256="528f593320e07932ed50d2f0d3355dbd5380c60214e4c8fd2c1e3ccad9000f7e",
    paths=Root(0x4C02C, (0x1848, 0x90FC)),
    modules=Root(0x4BFF4, (0x9100,)),
    last_pool=Root(0x4EA10, (0x193EC, 0x196F8, 0x1974C)),
    str_type=0x457E0,
    bytes_type=0x456D8,
    int_type=0x44D20,
    float_type=0x44AC8,
    tuple_type=0x45850,
    empty_bytes=0x45438,
    empty_tuple=0x45814,
    helpers=0x44118,
)


class Image:
    """The official image's flash. Any other is refused, since the offsets would be wrong for it.

    `modules` has the address of each module that is frozen in it already, by path. `names` has
    each name that the interpreter knows (its *qstrs*), in the order of their numbers.
    """

    def __init__(self, flash: bytes) -> None:
        if hashlib.sha256(flash).hexdigest() != OFFICIAL.flash_sha256:
            raise Failure(f"modules can be frozen only into {OFFICIAL.file_name}")
        self.flash = flash
        paths = flash[OFFICIAL.paths.offset :].partition(b"\0\0")[0].decode().split("\0")
        addresses = self.words(OFFICIAL.modules.offset, len(paths))
        self.modules = dict(zip(paths, addresses, strict=True))
        self.names = self._names_up_to(OFFICIAL.last_pool.offset)

    def words(self, offset: int, count: int) -> tuple[int, ...]:
        return struct.unpack_from(f"<{count}I", self.flash, offset)

    def _names_up_to(self, pool: int) -> list[bytes]:
        """Those of the pool at this offset, after those of the pools before it (py/qstr.h)."""
        earlier, _, _, count, _, lengths = self.words(pool, 6)
        names = self._names_up_to(earlier - FLASH) if earlier else []
        for place, address in enumerate(self.words(pool + 24, count)):
            start = address - FLASH
            names.append(self.flash[start : start + self.flash[lengths - FLASH + place]])
        return names
