"""Compiles the firmware with mpy-cross."""

import subprocess
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pocketgin import boards, firmware_files
from pocketgin.errors import Failure
from pocketgin.flashing.constants import written_out
from pocketgin.flashing.lean import lean


def firmware(changes: boards.Changes, arch: str = "armv6m") -> dict[str, bytes]:
    """Every module for this board, by the path of its source on the device."""
    path, names = "handheld/built.py", firmware_files.built(changes)
    source = "".join(f"{name} = {value!r}\n" for name, value in names.items())
    return sources(arch) | {path: compiled(source.encode(), path, arch)}


@cache
def sources(arch: str = "armv6m") -> dict[str, bytes]:
    """The modules that are the same on every board."""
    found = {path: file.read_bytes() for path, file in firmware_files.sources().items()}
    return {
        path: compiled(lean(text, path), path, arch) for path, text in written_out(found).items()
    }


def compiled(source: bytes, path: str, arch: str = "armv6m") -> bytes:
    """`path` is what tracebacks will call it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        # Short names in a folder of their own: on Windows it cannot open every Unicode path.
        command = (_program(), f"-march={arch}", "-s", path, "-o", "out.mpy", "in.py")
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if ran.returncode:
            raise Failure(f"{path} does not compile: {' '.join(ran.stderr.split())}")
        return Path(folder, "out.mpy").read_bytes()


@cache
def _program() -> Path:
    """The package is not imported, since it looks for this file by a pattern that has its own
    folder in it, and so fails under a folder such as `[2026] games`.
    """
    package = find_spec("mpy_cross")
    assert package and package.origin
    return Path(package.origin).with_name("mpy-cross" + ".exe" * (sys.platform == "win32"))
