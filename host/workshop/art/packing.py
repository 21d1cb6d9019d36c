"""Packs fonts into the layout that handheld/ui/draw/fonts.py describes."""

import struct
from dataclasses import dataclass

from PIL import Image

_CODES = 160
_FIRST_CODE = 32


@dataclass(frozen=True)
class Glyph:
    """`ink` is a grey picture, white where it is solid. `left` and `top` say where it goes."""

    ink: Image.Image
    left: int
    top: int
    advance: int


@dataclass(frozen=True)
class Font:
    height: int
    baseline: int
    glyphs: dict[str, Glyph]


def pack(fonts: list[Font]) -> bytes:
    art = bytearray(2 * len(fonts))
    places = [_add(art, _index(font, art)) for font in fonts]
    struct.pack_into(f"<{len(fonts)}H", art, 0, *places)
    return bytes(art)


def _add(art: bytearray, data: bytes) -> int:
    """Returns its place."""
    art += data
    return len(art) - len(data)


def _index(font: Font, art: bytearray) -> bytes:
    places, advances = [0] * _CODES, [0] * _CODES
    for character, glyph in font.glyphs.items():
        *lead, last = (byte - _FIRST_CODE for byte in character.encode())
        if places[last] or any(code < _CODES and places[code] for code in lead):
            raise ValueError(f"{character} shares a UTF-8 byte with another glyph")
        places[last], advances[last] = _add(art, _bits(glyph)), glyph.advance
    return bytes((font.height, font.baseline, *advances)) + struct.pack(f"<{_CODES}H", *places)


def _bits(glyph: Glyph) -> bytes:
    shades = four_shades(glyph.ink)
    x0, y0, x1, y1 = shades.getbbox() or (0, 0, 0, 0)
    stride = (x1 - x0 + 3) // 4
    pixels = shades.crop((x0, y0, x0 + 4 * stride, y1)).tobytes()
    rows = bytes(
        sum(shade << 2 * i for i, shade in enumerate(pixels[at : at + 4]))
        for at in range(0, len(pixels), 4)
    )
    return bytes((glyph.left + x0, glyph.top + y0, stride, y1 - y0)) + rows


def four_shades(ink: Image.Image) -> Image.Image:
    return ink.point(lambda grey: (grey + 42) // 85)
