"""Measures, wraps and paints text. fonts.py says how a font is laid out."""

from gincore.native import micropython, ptr8, ptr16, ptr32


@micropython.viper
def measure(font: ptr8, text: ptr8, length: int) -> int:
    total = 0
    for i in range(length):
        code = text[i]
        if code >= 32 and code < 192:
            total += font[code - 30]
    return total


def width(font: memoryview, text: bytes) -> int:
    return measure(font, text, len(text))


def wrap(font: memoryview, text: bytes, room: int) -> list[bytes]:
    """Breaks at spaces, and inside a word only if it is too long for a line.

    The last break goes after a comma or a colon where that takes no more lines.
    """
    lines = []
    while width(font, text) > room:
        cut = text.rfind(b" ")
        while cut > 0 and measure(font, text, cut) > room:
            cut = text.rfind(b" ", 0, cut)
        for mark in (b", ", b": "):
            pause = text.rfind(mark, 0, cut + 1) + 1
            rest = text[pause + 1 :]
            if (
                0 < pause < cut
                and not (mark == b": " and rest[:1].isdigit())
                and width(font, rest) <= room
            ):
                cut = pause
                break
        if cut > 0 and text[cut + 1 :].isdigit() and text.rfind(b" ", 0, cut) > 0:
            cut = text.rfind(b" ", 0, cut)  # A number does not stand alone on a line.
        if cut <= 0:
            cut = 1
            while measure(font, text, cut + 1) <= room:
                cut += 1
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    lines.append(text)
    return lines


@micropython.viper
def paint(
    band: ptr16, area: ptr32, art: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int
) -> int:
    """Paints into a band. `area` is the painter's, which gives its inks and its place."""
    # Viper keeps its first locals in registers, so the inner loop's come first.
    bits = 0
    at = 0
    wide = area[6]
    x -= area[4]
    y -= area[5]
    for i in range(length):
        code = text[i]
        if code < 32 or code >= 192:
            continue
        left = x
        x += font[code - 30]
        if left >= wide:
            break
        glyph = font[2 * code + 98] | font[2 * code + 99] << 8
        if x <= 0 or not glyph:
            continue
        left += art[glyph]
        row = y + art[glyph + 1]
        stride = art[glyph + 2]
        stop = row + art[glyph + 3]
        source = glyph + 4
        whole = left >= 0 and left + 4 * stride <= wide
        if stop > area[7]:
            stop = area[7]
        if row < 0:
            source -= row * stride
            row = 0
        while row < stop:
            start = row * wide
            column = start + left
            end = source + stride
            while source < end:
                bits = art[source]
                at = column
                if not whole:
                    # Blank the pixels that fall outside the band.
                    if at < start:
                        bits &= 255 << 2 * (start - at) if start - at < 4 else 0
                    if at + 4 > start + wide:
                        bits &= 255 >> 2 * (at + 4 - start - wide) if at < start + wide else 0
                while bits:
                    if bits & 3:
                        band[at] = area[bits & 3]
                    bits >>= 2
                    at += 1
                source += 1
                column += 4
            row += 1
    return 0
