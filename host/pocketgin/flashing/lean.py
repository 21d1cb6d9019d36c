"""Takes out of a module the names that only CPython and the type checker need.

Each name in a module takes 8 bytes of the chip's heap. Every line keeps its number.
"""

import ast
import re
from collections.abc import Iterator

# mpy-cross knows this module's names by their spelling, and never looks them up.
_KNOWN_BY_SPELLING = "gincore.native"


def lean(source: bytes) -> bytes:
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
    # mpy-cross stores no constant whose name starts with an underscore.
    return re.sub(rb"\bTYPE_CHECKING\b", b"_TYPE_CHECKING", b"\n".join(lines) + b"\n")


def _names_used(node: ast.AST) -> Iterator[str]:
    """As the code runs. MicroPython never works out an annotation."""
    if isinstance(node, ast.Name):
        yield node.id
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        for child in ast.iter_child_nodes(node):
            if child not in annotations:
                yield from _names_used(child)
