"""The tagged fields by which a record grows, with no new version. See docs/formats.md.

A tag's range tells a reader that does not know it what leaving it out would lose. Below FOR_ROBOT
it is the game itself. Below NOTE it is only the means to check the robot's moves.
"""

import struct

from gincore.native import const

FOR_ROBOT = const(0x40)
NOTE = const(0x80)

# The tags in use.
LATER_RULES = const(0x01)  # The `option=value` words that a record's head has no room for.
KNOWN = (LATER_RULES,)


def pack(later_rules: bytes, others: dict[int, bytes]) -> bytes:
    """Each is a tag, a size and the data, in order of tag. A zero ends them."""
    fields = dict(others)
    if later_rules:
        fields[LATER_RULES] = later_rules
    data = b""
    for tag in sorted(fields):
        data += struct.pack("<BH", tag, len(fields[tag])) + fields[tag]
    return data + b"\0"


def unpack(data: bytes, at: int) -> tuple[dict[int, bytes], int]:
    """The additions that start at `at`, by tag, and where they end. Raises ValueError."""
    fields = {}
    tag = 0
    while at + 3 <= len(data) and data[at] > tag:
        tag, size = struct.unpack_from("<BH", data, at)
        fields[tag] = data[at + 3 : at + 3 + size]
        at += 3 + size
    if not fields or data[at : at + 1] != b"\0":
        raise ValueError("the record's additions are damaged")
    for word in fields.get(LATER_RULES, b"").split():
        if word.count(b"=") != 1 or min(word) < 33 or max(word) > 126:
            raise ValueError("the record's rules are damaged")
    return fields, at + 1


def robot_needed_unknown(fields: dict[int, bytes]) -> bool:
    """Whether the robot needed one of these that this version does not know."""
    return any(FOR_ROBOT <= tag < NOTE and tag not in KNOWN for tag in fields)
