"""An author's function with what it calls: as one self-contained `def`, or with a call diverted."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from autograder.kit.calls import Function


def definition(function: Function) -> ast.FunctionDef:
    """The function's own tree, without decorators and annotations."""
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    if not isinstance(node, ast.FunctionDef):
        raise ValueError(f"{function.__name__} must be written with def")
    node.decorator_list = []
    for place, value in enumerate(function.__defaults__ or ()):
        if isinstance(node.args.defaults[place], ast.Name):  # a constant that stays behind
            node.args.defaults[place] = ast.parse(repr(value), mode="eval").body
    named = function.__kwdefaults__ or {}
    for place, parameter in enumerate(node.args.kwonlyargs):
        if isinstance(node.args.kw_defaults[place], ast.Name):
            node.args.kw_defaults[place] = ast.parse(repr(named[parameter.arg]), mode="eval").body
    for part in ast.walk(node):
        if isinstance(part, ast.FunctionDef):
            part.returns = None
        elif isinstance(part, ast.arg):
            part.annotation = None
    return node


@cache
def standalone(function: Function, name: str) -> str:
    """Source that defines `function` as `name`, and brings none of its module along."""
    node = definition(function)
    needed = ast.parse("\n".join(_dependencies(function, node))).body
    body = node.body[1:] if ast.get_docstring(node) else node.body
    if function.__name__ != name and function.__name__ in _global_names(function, node):
        body.insert(0, ast.parse(f"{function.__name__} = {name}").body[0])  # it is recursive
    node.name, node.body = name, [*needed, *body]
    return ast.unparse(node)


def helpers(function: Function) -> Iterator[Function]:
    """The author's other functions that `function` calls, directly or not."""
    for name in _global_names(function, definition(function)):
        value = function.__globals__[name]
        if _is_authors(value) and value is not function:
            yield value
            yield from helpers(value)


def calls(outer: Function, called: Function) -> bool:
    """Whether `outer` itself uses it, by its name."""
    name = called.__name__
    codes = [outer.__code__, *(c for c in outer.__code__.co_consts if isinstance(c, CodeType))]
    return outer.__globals__.get(name) is called and any(name in code.co_names for code in codes)


def around(outer: Function, inner: Function, called: Function) -> Function:
    """`outer`, calling `inner` in place of `called`."""
    names = outer.__globals__ | {called.__name__: inner}
    diverted = FunctionType(outer.__code__, names, None, outer.__defaults__, outer.__closure__)
    diverted.__kwdefaults__ = outer.__kwdefaults__
    return diverted


def _global_names(function: Function, node: ast.FunctionDef) -> list[str]:
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    own = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
    return sorted((names - own) & function.__globals__.keys())


def _dependencies(function: Function, node: ast.FunctionDef) -> Iterator[str]:
    for name in _global_names(function, node):
        value = function.__globals__[name]
        if isinstance(value, ModuleType):
            if value.__name__.startswith("solutions"):
                raise ValueError(f"{function.__name__} must import its helpers from {name} by name")
            yield f"import {value.__name__} as {name}"
        elif _is_authors(value):
            yield "" if value is function else standalone(value, name)
        elif isinstance(value, float):
            yield f"{name} = float('{value}')"
        elif type(value) in (bool, int, str, tuple, list, dict, set):
            yield f"{name} = {value!r}"
        elif imported := _library_imports(inspect.getfile(function)).get(name):
            yield imported
        elif callable(value):
            if hasattr(value, "__name__") and value.__name__ != function.__name__:
                yield f"from {value.__module__} import {value.__name__} as {name}"
        else:
            raise ValueError(f"{function.__name__} uses {name}, which is no function or constant")


def _library_imports(file: str) -> dict[str, str]:
    """By the name that they bind, since an object such as scipy's `norm` does not know its own."""
    return {
        alias.asname or alias.name: f"from {node.module} import {ast.unparse(alias)}"
        for node in ast.parse(Path(file).read_bytes()).body
        if isinstance(node, ast.ImportFrom) and not node.level
        for alias in node.names
        if "solutions" not in str(node.module).split(".")
    }


def _is_authors(value: Any) -> bool:
    return isinstance(value, FunctionType) and "solutions" in value.__module__.split(".")
