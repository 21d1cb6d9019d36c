"""Measures, wraps and paints text.

A font is bytes: its height, its baseline, a 16-bit offset for each byte value from 32 to 191, and
the glyphs. A glyph is its advance, left, top, bytes a row and rows; then 2 bits a pixel, low bits
first. A symbol goes by the last byte of its UTF-8 form, and its other bytes have no glyph.
"""

from gincore.native import micropython, ptr8, ptr16, ptr32


@micropython.viper
def measure(font: ptr8, text: ptr8, length: int) -> int:
    total = 0
    for i in range(length):
        code = text[i] - 32
        if code >= 0 and code < 160:
            glyph = font[2 + 2 * code] | font[3 + 2 * code] << 8
            if glyph:
                total += font[glyph]
    return total


def width(font: bytes, text: bytes) -> int:
    return measure(font, text, len(text))


def wrap(font: bytes, text: bytes, room: int) -> list[bytes]:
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
            if 0 < pause < cut and width(font, text[pause + 1 :]) <= room:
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
    band: ptr16, area: ptr32, font: ptr8, text: ptr8, length: int, x: int, y: int, inks: ptr16
) -> int:
    """Paints into a band that covers `area`: left, top, width and height on the screen."""
    # Viper keeps its first locals in registers, so the inner loop's come first.
    bits = 0
    at = 0
    wide = area[2]
    x -= area[0]
    y -= area[1]
    for i in range(length):
        code = text[i] - 32
        if code < 0 or code >= 160:
            continue
        glyph = font[2 + 2 * code] | font[3 + 2 * code] << 8
        if not glyph:
            continue
        left = x + font[glyph + 1]
        stride = font[glyph + 3]
        x += font[glyph]
        if left >= wide:
            break
        if left + 4 * stride <= 0:
            continue
        whole = left >= 0 and left + 4 * stride <= wide
        row = y + font[glyph + 2]
        stop = row + font[glyph + 4]
        source = glyph + 5
        if stop > area[3]:
            stop = area[3]
        if row < 0:
            source -= row * stride
            row = 0
        while row < stop:
            start = row * wide
            column = start + left
            end = source + stride
            while source < end:
                bits = font[source]
                at = column
                if not whole:
                    # Blank the pixels that fall outside the band.
                    if at < start:
                        bits &= 255 << 2 * (start - at) if start - at < 4 else 0
                    if at + 4 > start + wide:
                        bits &= 255 >> 2 * (at + 4 - start - wide) if at < start + wide else 0
                while bits:
                    if bits & 3:
                        band[at] = inks[bits & 3]
                    bits >>= 2
                    at += 1
                source += 1
                column += 4
            row += 1
    return 0
