"""The RP2040 itself."""

import machine


def unique_id() -> str:
    return machine.unique_id().hex()


def reset() -> None:
    machine.reset()
