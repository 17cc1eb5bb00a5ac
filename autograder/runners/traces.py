"""Whether code can change anything but its own variables, as read from the code alone.

It cannot if all that it names is on the lists of `harmless.py`, and it assigns to no attribute:
every list, dict or array that it can then reach is its own. In any doubt the answer is that it can,
which costs only time.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any

from autograder.runners.harmless import ATTRIBUTES, MODULES, NAMES, is_harmless

# Finalisers and generators can run after the program has ended, and patterns read any attribute.
_NEVER = (ast.ClassDef, ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef, ast.MatchClass)
_UNKNOWN = "?"


def leaves_no_trace(
    sources: list[str], given: Iterable[tuple[str, Any]], is_real: Callable[[str], bool]
) -> bool:
    """`given` is what the code finds defined. A library that is not real is only a stand-in."""
    try:
        nodes = [node for source in sources for node in _nodes(source)]
    except (RecursionError, MemoryError):
        return False
    meanings = defaultdict(set)  # by name, whatever of a library's it may stand for, anywhere
    for name, value in given:
        if not is_harmless(value):
            meanings[name].add(value.__name__ if isinstance(value, ModuleType) else _UNKNOWN)
    for name, meaning, module in _imports(nodes):
        if name == "*" or "._" in meaning or module.startswith("."):
            return False
        if is_real(module.split(".")[0]):
            if not (module in MODULES or module in sys.modules):  # importing it runs its code
                return False
            meanings[name].add(meaning)
    inner = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    uses = (_dotted(node) for node in nodes if node not in inner)
    return not any(map(_is_forbidden, nodes)) and all(
        _is_listed(meaning, attributes)
        for name, attributes in uses
        for meaning in meanings.get(name) or [""]
    )


def _nodes(source: str) -> Iterator[ast.AST]:
    with suppress(SyntaxError, ValueError):  # then none of it runs
        yield from ast.walk(ast.parse(source))


def _imports(nodes: list[ast.AST]) -> Iterator[tuple[str, str, str]]:
    """The name that is bound, what it stands for, and the module that is imported."""
    for node in nodes:
        if isinstance(node, ast.Import):
            for each in node.names:
                library = each.name.split(".")[0]
                yield each.asname or library, each.name if each.asname else library, each.name
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            for each in node.names:
                meaning = f"{module}.{each.name}"
                is_there = meaning in NAMES or each.name in dir(sys.modules.get(module))
                yield each.asname or each.name, meaning, module if is_there else meaning


def _dotted(node: ast.AST) -> tuple[str, list[str]]:
    """`a.b.c` as `a` and its attributes. The name is empty if it starts from any other value."""
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    return node.id if isinstance(node, ast.Name) else "", attributes


def _is_listed(meaning: str, attributes: list[str]) -> bool:
    """A module is never a value: the dots must lead on to one of its harmless names."""
    while meaning and meaning not in NAMES:
        if not attributes:
            return False
        meaning, attributes = f"{meaning}.{attributes[0]}", attributes[1:]
    return ATTRIBUTES.issuperset(attributes)


def _is_forbidden(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ctx=ast.Store() | ast.Del()):
            return True
        case ast.Call(function, _, keywords):  # as `np.empty`, these read what others left behind
            given = {each.arg for each in keywords if getattr(each.value, "value", 0) is not None}
            name = getattr(function, "attr", getattr(function, "id", ""))
            may_skip = "where" in given or (None in given and f"numpy.{name}" in NAMES)  # by `**`
            return (may_skip and "out" not in given) or name == "ndarray"
    return isinstance(node, _NEVER)
