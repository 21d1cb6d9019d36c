"""Runs the firmware's own files with imports of their own, so that each boot starts afresh."""

import binascii
import builtins
from collections.abc import Callable
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from pocketgin import firmware_files

# These behave alike on both interpreters. gincore and the scenes hold no state and touch no
# hardware, so the desktop and every virtual device share one copy of them.
_SHARED = ("gincore", "handheld.scenes", "array", "io", "json", "struct")


@cache
def _is_shared(name: str) -> bool:
    return any(name == package or name.startswith(package + ".") for package in _SHARED)


@cache
def _compiled() -> dict[str, CodeType]:
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): compile(
            source.read_bytes(), source, "exec"
        )
        for path, source in firmware_files.sources().items()
        if not path.startswith("gincore/")
    }


class Loader:
    def __init__(self, standins: dict[str, Any], open_file: Callable[..., Any]) -> None:
        self.modules: dict[str, Any] = dict(standins)
        self._builtins = vars(builtins) | {"__import__": self._import, "open": open_file}
        del self._builtins["print"]  # An unasked print can hang a real board.

    def load(self, name: str) -> Any:
        if name not in self.modules:
            if name not in _compiled():
                raise ImportError(f"no module named '{name}' on the device")
            parent, _, child = name.rpartition(".")
            package = self.load(parent) if parent else None
            module = self.modules[name] = ModuleType("__main__" if name == "main" else name)
            vars(module)["__builtins__"] = self._builtins
            exec(_compiled()[name], vars(module))
            if package:
                setattr(package, child, module)
        return self.modules[name]

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        fromlist: tuple[str, ...] | None = None,
        _level: int = 0,
    ) -> Any:
        if _is_shared(name):
            return __import__(name, fromlist=fromlist or ())
        module = self.load(name)
        for child in fromlist or ():
            if f"{name}.{child}" in _compiled():
                self.load(f"{name}.{child}")
        return module if fromlist else self.modules[name.partition(".")[0]]


def firmware_module(name: str) -> Any:
    """A firmware module for its tables or pure functions: it can reach no hardware or files."""
    return Loader({"binascii": binascii, "os": None}, open).load(name)
