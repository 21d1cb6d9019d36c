"""Takes out of a module the names that only CPython and the type checker need.

Each name in a module takes 8 bytes of the chip's heap. Every line keeps its number.
"""

import ast
import re
from collections.abc import Iterator

# mpy-cross knows this module's names by their spelling, and never looks them up.
_KNOWN_BY_SPELLING = "gincore.native"


def lean(source: bytes, path: str) -> bytes:
    module, lines = ast.parse(source), source.splitlines()
    used = set(_names_used(module))
    for node in module.body:
        if isinstance(node, ast.ImportFrom):
            # `import name as name` is how a module offers another's name as its own.
            node.names = [name for name in node.names if name.asname or name.name in used]
            is_needed = node.names and node.module != _KNOWN_BY_SPELLING
            place = slice(node.lineno - 1, node.end_lineno)
            lines[place] = [b""] * len(lines[place])
            lines[place.start] = ast.unparse(node).encode() if is_needed else b""
    if "/" in path:  # The three scripts that start the firmware are run, and not imported.
        _forget_own_names(module, lines, path.endswith("/__init__.py"))
    # mpy-cross stores no constant whose name starts with an underscore.
    return re.sub(rb"\bTYPE_CHECKING\b", b"_TYPE_CHECKING", b"\n".join(lines) + b"\n")


def _forget_own_names(module: ast.Module, lines: list[bytes], is_package: bool) -> None:
    """The interpreter gives two to each module and class. A traceback needs none of them."""
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            at = node.lineno - 1  # The line above is blank, so the heading can move up into it.
            lines[at - 1 : at + 1] = [lines[at], b"    del __module__, __qualname__"]
    if ast.get_docstring(module):
        last = module.body[0].end_lineno or 1
        lines[:last] = [b"del __file__" + b", __name__" * (not is_package)] + [b""] * (last - 1)


def _names_used(node: ast.AST) -> Iterator[str]:
    """As the code runs. MicroPython never works out an annotation."""
    if isinstance(node, ast.Name):
        yield node.id
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        for child in ast.iter_child_nodes(node):
            if child not in annotations:
                yield from _names_used(child)
