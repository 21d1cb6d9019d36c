"""The fonts and pictures, which stay in flash. `python -m workshop.art` makes their file.

A *place* is an offset in that file, of 16 bits. The file starts with the place of each font. A
font is its height and its baseline; then, for each byte value from 32 to 191, an advance; and then,
for each again, the place of a glyph or 0. A glyph is its left, top, bytes a row and rows; then 2
bits a pixel, low bits first. A symbol goes by the last byte of its UTF-8 form, and its other bytes
have no glyph.
"""

import struct

from gincore.native import const
from handheld.built import ART

_FONT_BYTES = const(482)

(
    TINY,
    SMALL,
    BIG,
    LARGE,  # Large print: capitals of 15 pixels.
    NARROW,  # The same height.
    LOGO,
    SHOUT,
    HUGE,
    CARD_SMALL,
    CARD,
    CARD_BIG,  # Large print: ranks of 18 pixels or more.
    CARD_SLIM,  # The same.
    ROBOT_SMALL,
    ROBOT_BIG,
    LATTICE,
) = (memoryview(ART)[place : place + _FONT_BYTES] for place in struct.unpack_from("<15H", ART))
