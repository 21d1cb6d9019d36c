"""MicroPython runs this first, in place of its own file of this name, which may format flash."""

import sys

# A file that was left on the board would otherwise be imported before a module of the same name.
sys.path[:] = [".frozen"]

from handheld.hal import flash  # noqa: E402

flash.mount()
