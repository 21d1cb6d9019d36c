"""Adds compiled modules to the official MicroPython image, so that they run from flash.

MicroPython copies an imported file into the heap, but it runs a *frozen* module where it lies.
Modules are usually frozen by building MicroPython, which takes a C toolchain. The official image
already has a table of frozen modules and unused flash after its end. So this package writes a
longer table in that flash, and changes the six words that point to the old one. The interpreter's
code stays as it is.

`mpy` reads what mpy-cross compiled, `official` holds all that is known of the image, and `writer`
lays out the interpreter's structures.
"""

from collections.abc import Mapping

from pocketgin.errors import Failure
from pocketgin.freezer import mpy
from pocketgin.freezer.official import OFFICIAL, Image
from pocketgin.freezer.writer import Writer


def freeze(flash: bytes, compiled: Mapping[str, bytes], limit: int) -> bytes:
    """The official image's flash with these modules in it, in at most `limit` bytes.

    `compiled` has each .mpy file by the path of its source, such as `gincore/hand.py`. One of
    them takes the place of any module of the image's own that has the same path.
    """
    image = Image(flash)
    modules = {}
    for path, data in sorted(compiled.items()):
        try:
            modules[path] = mpy.read(data, image.names)
        except ValueError as error:
            raise Failure(f"cannot freeze {path}, since {error}") from None

    writer = Writer(image, modules)
    table = {path: writer.module(module) for path, module in modules.items()}
    table |= {path: address for path, address in image.modules.items() if path not in table}
    # Each path ends in a zero byte, and one more ends the list.
    paths = "".join(f"{path}\0" for path in table).encode() + b"\0"
    writer.redirect(OFFICIAL.paths, writer.data(paths))
    writer.redirect(OFFICIAL.modules, writer.words(*table.values()))
    writer.redirect(OFFICIAL.last_pool, writer.pool())

    if len(writer.flash) > limit:
        raise Failure(
            f"the flash is full: the firmware needs {len(writer.flash) - limit:,} bytes more than "
            f"the {limit - len(flash):,} that lie between MicroPython and the saved games. "
            "Take out some code or art"
        )
    return bytes(writer.flash)
