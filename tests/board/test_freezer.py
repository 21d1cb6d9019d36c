"""Every kind of constant and function that the freezer writes, run by the real interpreter."""

from pocketgin import freezer
from pocketgin.flashing.compiler import compiled
from pocketgin.littlefs_layout import OFFSET
from workshop.emulator import repl
from workshop.emulator.rp2040 import Emulator

CONSTANTS = (
    *(None, True, False, 0, -1, 2**30 - 1, 2**30, -(2**30), -(2**30) - 1, 2**64, -(2**70), 0.25),
    *("", "print", "a new name", "♣" * 85, "x" * 256, "a\0b", b"", b"\0\xff" * 200),
    *((), ((), (1, ("deep", b"er")))),
)
SOURCE = f"""
CONSTANTS = {CONSTANTS!r}
def counted():
    add = lambda n: n + 1
    yield add(1)
def plain_generator():
    yield 3
@micropython.native
def native(n, by=2):
    return n * by
@micropython.native
def native_generator():
    yield from [n for n in (5, 6)]
@micropython.viper
def viper(data: ptr32) -> int:
    return data[1]
def results():
    made = list(counted()) + list(plain_generator()) + list(native_generator())
    return made + [native(2), native(2, by=4), viper(b"0000\\7\\0\\0\\0")]
"""


def test_a_frozen_module_has_its_constants_and_runs_its_functions(official):
    flash = freezer.freeze(official, {"probe.py": compiled(SOURCE.encode(), "probe.py")}, OFFSET)
    chip = Emulator(flash.ljust(2 << 20, b"\xff"), "pocket")
    repl.interrupt(chip)
    repl.execute(chip, "import probe")
    assert repl.value(chip, "probe.CONSTANTS") == CONSTANTS
    assert repl.value(chip, "probe.results()") == [2, 3, 5, 6, 4, 8, 7]
    # A wrong hash, or a name out of order, would show only when a constant is looked for.
    places = f"[dict(zip(probe.CONSTANTS[12:], range(99)))[it] for it in {CONSTANTS[12:]!a}]"
    assert repl.value(chip, places) == list(range(len(CONSTANTS) - 12))
    assert repl.execute(chip, "import asyncio; print(asyncio.__name__)").strip() == "asyncio"
