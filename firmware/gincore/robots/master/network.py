"""Runs a network with 8-bit weights, in integers. workshop.training.packing writes the format.

Inputs and activations are in 256ths. Nothing stored is negative, because viper's loads are
unsigned on some ports: a weight has 128 added, and an output has an offset.

Call `run` through this module, since the desktop may replace it with a quicker one.
"""

from gincore.native import const, micropython, ptr8, ptr16, ptr32

# The start of `work` holds a layer's inputs, which its outputs then replace. From _ACTIVE on is a
# list of the inputs that are not zero, since only those need multiplying.
_ACTIVE = const(128)
SPARE = const(384)  # From here on, `run` leaves `work` alone.
WORK_SIZE = const(416)


@micropython.viper
def set_inputs(net: ptr8, at: int, facts: ptr32, work: ptr16) -> int:
    """Makes the inputs, each a ramp of 0 to 256 over part of a fact's range. Returns the end."""
    count = net[at]
    at += 1
    for i in range(count):
        level = facts[net[at] & 127] - (net[at + 1] | net[at + 2] << 8)
        level = level * (net[at + 3] | net[at + 4] << 8) >> 7
        level = 0 if level < 0 else 256 if level > 256 else level
        work[i] = 256 - level if net[at] > 127 else level
        at += 5
    return at


@micropython.viper
def run(net: ptr8, at: int, work: ptr16) -> int:
    """Runs the layers that start at `at`, on the inputs in `work`, and leaves the outputs there."""
    while net[at]:
        count = net[at]
        width = net[at + 1]
        at += 2
        end = _ACTIVE
        excess = 0
        for i in range(count):
            level = work[i]
            if level:
                work[end] = i * width
                work[end + 1] = level
                end += 2
                excess -= level << 7
        tail = at + count * width
        unit = 0
        while unit < width:
            # Eight units at a time share the cost of the loop. Any past the last one are ignored.
            a = b = c = d = e = f = g = h = excess
            i = _ACTIVE
            while i < end:
                row = at + work[i]
                level = work[i + 1]
                a += net[row] * level
                b += net[row + 1] * level
                c += net[row + 2] * level
                d += net[row + 3] * level
                e += net[row + 4] * level
                f += net[row + 5] * level
                g += net[row + 6] * level
                h += net[row + 7] * level
                i += 2
            at += 8
            end_of_eight = unit + 8
            while unit < end_of_eight and unit < width:
                level = (a >> 4) * (net[tail] | net[tail + 1] << 8) >> 12
                level += (net[tail + 2] | net[tail + 3] << 8) - 32768
                work[unit] = level if level > 0 else 0
                a = b
                b = c
                c = d
                d = e
                e = f
                f = g
                g = h
                tail += 4
                unit += 1
        at = tail
    return 0
