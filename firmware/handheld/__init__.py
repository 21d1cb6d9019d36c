"""The device. docs/architecture.md says what each part holds, and what it may import."""

import sys

__version__ = "0.1.0"


def unload(name: str) -> None:
    """Forgets a module. Its memory is freed once nothing uses its classes or functions."""
    package, _, child = name.rpartition(".")
    delattr(sys.modules[package], child)
    del sys.modules[name]
