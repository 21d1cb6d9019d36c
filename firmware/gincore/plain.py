"""A record as readers of versions 1 and 2 need it: with no additions."""

from gincore import additions
from gincore.record import HEAD_SIZE, unpack


def without_additions(data: bytes) -> bytes:
    """The record as version 1 or 2; or nothing, if the game would then be a different one.

    The robot's version becomes 0 if it needed an addition, so that nobody judges its moves without.
    Raises ValueError if the record is damaged.
    """
    if data[0] < 3:
        return data
    lowest = min(additions.unpack(data, HEAD_SIZE)[0])
    if lowest < additions.FOR_ROBOT:
        return b""
    record = unpack(data)
    record.additions = {}
    record.match.stake = int(record.match.stake)
    if lowest < additions.NOTE:
        record.robot = (record.robot[0], 0)
    return record.pack()
