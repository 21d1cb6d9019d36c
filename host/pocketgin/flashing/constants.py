"""Writes each constant's value wherever the firmware uses it, as `const` does within one module.

The name then takes no room in the heap or the flash. Every line keeps its number.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

Value = int | str | bytes | tuple["Value", ...]
_CONSTANT = re.compile("_?[A-Z][A-Z0-9_]*")
_MOST_BYTES = 64  # More, such as a robot's weights, stay where they are defined.


def written_out(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path. A module of gincore's own keeps its public constants too, for the REPL."""
    modules = {_name_of(path): ast.parse(source) for path, source in sources.items()}
    program = _Program(modules)
    uses = {name: list(program.uses(name)) for name in modules}
    # An f-string does not say where its parts are, so any constant in one has to stay.
    parts = (node for module in modules.values() for node in _names_in_f_strings(module))
    staying = {node.id if isinstance(node, ast.Name) else node.attr for node in parts}
    staying |= {alias.name for module in modules.values() for alias in _renamed(module)}
    done = {}
    for path, source in sources.items():
        name = _name_of(path)
        changes = [(node, f"({value!r})") for node, value in uses[name]]
        for node in {node for node, _ in program.defined[name].values()}:
            kept = [
                f"{constant} = const({program.defined[name][constant][1]!r})"
                for constant in _assigned(node)
                if constant in staying or (_is_public(name) and not constant.startswith("_"))
            ]
            changes = [each for each in changes if not _is_within(each[0], node)]
            changes.append((node, "; ".join(kept)))
        done[path] = _changed(source, changes)
    return done


class _Program:
    """`defined` has, for each module, the statement that defines each constant, and its value."""

    def __init__(self, modules: dict[str, ast.Module]) -> None:
        self._modules = modules
        self.defined = {name: _definitions(module) for name, module in modules.items()}
        self._imported = {
            name: {
                alias.asname or alias.name: (node.module, alias.name)
                for node in module.body
                if isinstance(node, ast.ImportFrom) and node.module
                for alias in node.names
            }
            for name, module in modules.items()
        }

    def uses(self, module: str) -> Iterator[tuple[ast.expr | ast.stmt, Value]]:
        """Each `NAME` or `module.NAME` that stands for a constant."""
        in_f_strings = set(_names_in_f_strings(self._modules[module]))
        for node in ast.walk(self._modules[module]):
            match node:
                case _ if node in in_f_strings:
                    continue
                case ast.Name(name, ast.Load()):
                    value = self._value(module, name)
                case ast.Attribute(ast.Name(owner), name) if owner in self._imported[module]:
                    value = self._value(".".join(self._imported[module][owner]), name)
                case _:
                    continue
            if value is not None:
                yield node, value

    def _value(self, module: str, name: str) -> Value | None:
        if name in self.defined.get(module, ()):
            return self.defined[module][name][1]
        origin = self._imported.get(module, {}).get(name)
        return self._value(*origin) if origin and _CONSTANT.fullmatch(name) else None


def _definitions(module: ast.Module) -> dict[str, tuple[ast.stmt, Value]]:
    """It runs each assignment and `def` by itself. One that needs an import gives no constant."""
    stores = Counter(_assigned(module))
    scope: dict[str, Any] = {"const": lambda value: value}
    found: dict[str, tuple[ast.stmt, Value]] = {}
    for node in module.body:
        if isinstance(node, ast.Assign | ast.FunctionDef):
            with suppress(NameError):
                exec(compile(ast.Module([node], []), "firmware", "exec"), scope)
                values = {name: scope.get(name) for name in _assigned(node)}
                if all(stores[name] == 1 and _is_constant(name, values[name]) for name in values):
                    found |= {name: (node, scope[name]) for name in values}
    return found


def _assigned(node: ast.AST) -> list[str]:
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _is_constant(name: str, value: object) -> bool:
    return bool(_CONSTANT.fullmatch(name)) and _is_literal(value)


def _is_literal(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_literal, value))
    return type(value) in (int, str) or (type(value) is bytes and len(value) <= _MOST_BYTES)


def _names_in_f_strings(module: ast.Module) -> Iterator[ast.Name | ast.Attribute]:
    for node in ast.walk(module):
        if isinstance(node, ast.JoinedStr):
            yield from (p for p in ast.walk(node) if isinstance(p, ast.Name | ast.Attribute))


def _renamed(module: ast.Module) -> Iterator[ast.alias]:
    """Such an import is kept, so what it names must be there."""
    return (node for node in ast.walk(module) if isinstance(node, ast.alias) and node.asname)


def _name_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_public(module: str) -> bool:
    return module.rpartition(".")[0] == "gincore"


def _is_within(node: ast.expr | ast.stmt, statement: ast.stmt) -> bool:
    return statement.lineno <= node.lineno <= (statement.end_lineno or 0)


def _changed(source: bytes, changes: list[tuple[ast.expr | ast.stmt, str]]) -> bytes:
    """They are made from the last to the first, so that none moves another."""
    lines = source.splitlines()
    for node, text in sorted(changes, key=lambda each: (-each[0].lineno, -each[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines) + b"\n"
