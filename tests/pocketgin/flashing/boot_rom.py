"""How the RP2040's boot ROM writes a UF2 (raspberrypi/pico-bootrom-rp2040, virtual_disk.c)."""

import struct


def drop(image, flash):
    """It erases when it first meets a block number's sixteen, whatever the address: erratum E14."""
    erased, numbers = set(), set()
    for at in range(0, len(image), 512):
        flags, address, size, number, total, family = struct.unpack_from("<6I", image, at + 8)
        assert (flags & 0x2000, family, size, total) == (0x2000, 0xE48BFF56, 256, len(image) // 512)
        offset = address - 0x10000000
        if number // 16 not in erased:
            erased.add(number // 16)
            flash[offset & ~4095 : (offset & ~4095) + 4096] = b"\xff" * 4096
        old = int.from_bytes(flash[offset : offset + 256], "little")
        new = int.from_bytes(image[at + 32 : at + 288], "little")
        flash[offset : offset + 256] = (old & new).to_bytes(256, "little")
        numbers.add(number)
    assert numbers == set(range(total)), "the board would never restart"
    return flash
