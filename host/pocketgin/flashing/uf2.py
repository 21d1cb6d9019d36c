"""The UF2 format (github.com/microsoft/uf2), as the RP2040's boot ROM takes it."""

import struct

from pocketgin.freezer.official import FLASH

PAGE = 256
SECTOR = 4096
RP2040 = 0xE48BFF56

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000


def contents(uf2: bytes) -> bytes:
    """The flash that a sound file fills, where its pages run on from the start with no gap."""
    return b"".join(data[:PAGE] for *_, data, _ in _BLOCK.iter_unpack(uf2))


def build(flash: bytes) -> bytes:
    """A file that writes this from the start of flash, in whole sectors.

    The boot ROM decides when to erase from a block's number, not its address, so a partly
    filled sector would put any later erase out of step (erratum RP2040-E14).
    """
    flash += b"\xff" * (-len(flash) % SECTOR)
    count = len(flash) // PAGE
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2],
            *(_HAS_FAMILY, FLASH + number * PAGE, PAGE, number, count, RP2040),
            flash[number * PAGE : (number + 1) * PAGE],
            _MAGIC[2],
        )
        for number in range(count)
    )
