"""What an answer may lean on."""

import ast
import builtins
import dis
import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .examples import Trial, Visible, try_examples
from .libraries import (
    KIT_MODULES,
    REMOVED_FROM_NUMPY,
    Libraries,
    allowed,
    library_message,
    may_be_own,
    removed_message,
)
from .stand_ins import StandIn, StandIns, absent_libraries
from .text import Text

# A function that mentions one of these has a way out when a name is missing.
_GUARDS = {"hasattr", "AttributeError"}
_Namespace = dict[str, Any]


def broken_rules(function: Any, listed: Libraries, exercise: Visible) -> list[Text]:
    """What will not work in grading, in a function or its helpers."""
    own = _own_functions(function)
    removed = [name for each in own for name in _removed_names(each)]
    needed = sorted(_needed_libraries(function, own, listed, exercise))
    words = [*(library_message(name, listed) for name in needed), *map(removed_message, removed)]
    return list(dict.fromkeys(words))


def _needed_libraries(
    function: Any, own: list[FunctionType], listed: Libraries, exercise: Visible
) -> set[str]:
    """As grading finds them: with stand-ins, without them, and with made-up values."""
    if not own:
        return {_library_of(function)} if _is_outside(_library_of(function), listed) else set()
    named = [name for each in own for name in _libraries_named_in(each)]
    if not any(_is_outside(name, listed) for name in named):
        return set()
    stand_ins = StandIns(lambda name: not _is_outside(name, listed))
    namespaces = list({id(each.__globals__): each.__globals__ for each in own}.values())

    def trials() -> list[Trial]:
        with _in_place(stand_ins, namespaces, listed):
            return try_examples(exercise, stand_ins.watching(function))

    while not (needed := absent_libraries(t.outcome.detail for t in trials())) <= stand_ins.missing:
        stand_ins.missing |= needed
    stand_ins.missing = frozenset()
    for made_up in (False, True):
        stand_ins.made_up = made_up
        if not needed or not any(trial.fault for trial in trials()):
            return set()
    return needed - _with_fallbacks(namespaces[0].get("In", []))


@contextmanager
def _in_place(
    stand_ins: StandIns, namespaces: list[_Namespace], listed: Libraries
) -> Iterator[None]:
    real_import = builtins.__import__

    def importing(name: str, globals: Any = None, *args: Any, **kwargs: Any) -> Any:
        is_own = any(globals is namespace for namespace in namespaces)
        return (stand_ins.importing if is_own else real_import)(name, globals, *args, **kwargs)

    replaced = [
        (namespace, name, value)
        for namespace in namespaces
        for name, value in namespace.items()
        if name[0] != "_" and _is_outside(_library_of(value), listed)
    ]
    try:
        builtins.__import__ = importing
        for namespace, name, value in replaced:
            library = _library_of(value)
            known_as = library if isinstance(value, ModuleType) else getattr(value, "__name__", "")
            namespace[name] = StandIn(stand_ins, library, str(known_as).removesuffix("_asyncio"))
        yield
    finally:
        builtins.__import__ = real_import
        for namespace, name, value in replaced:
            namespace[name] = value


def _with_fallbacks(cells: list[str]) -> set[str]:
    """The libraries that a cell imports under `try`, with something of its own under `except`."""
    libraries = set()
    for cell in cells:
        with suppress(SyntaxError, ValueError):
            for node in ast.parse(cell).body:
                if isinstance(node, ast.Try) and any(map(_defines_something, node.handlers)):
                    libraries |= {
                        (getattr(part, "module", None) or alias.name).split(".")[0]
                        for part in node.body
                        if isinstance(part, (ast.Import, ast.ImportFrom))
                        for alias in part.names
                    }
    return libraries


def _defines_something(handler: ast.ExceptHandler) -> bool:
    return any(isinstance(part, (ast.FunctionDef, ast.Assign)) for part in handler.body)


def _own_functions(function: Any) -> list[FunctionType]:
    """The student's functions that `function` may call, itself first."""
    found: list[FunctionType] = []
    waiting, seen = [function], set()
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen or not _is_students(_library_of(thing)):
            continue
        seen.add(id(thing))
        if isinstance(thing, (ModuleType, type)):
            waiting += vars(thing).values()
        elif callable(thing) and isinstance(plain := inspect.unwrap(thing), FunctionType):
            found.append(plain)
            waiting += _globals_of(plain)
    return found


def _globals_of(function: FunctionType) -> list[Any]:
    names = [s.argval for s in _instructions(function.__code__) if s.opname == "LOAD_GLOBAL"]
    return [function.__globals__[name] for name in names if name in function.__globals__]


def _libraries_named_in(function: FunctionType) -> list[str]:
    imported = [s.argval for s in _instructions(function.__code__) if s.opname == "IMPORT_NAME"]
    return [*(name.split(".")[0] for name in imported), *map(_library_of, _globals_of(function))]


def _removed_names(function: FunctionType) -> Iterator[str]:
    if _GUARDS.isdisjoint(function.__code__.co_names):
        loaded = None
        for step in _instructions(function.__code__):
            is_attribute = step.opname in ("LOAD_ATTR", "LOAD_METHOD")
            if loaded is np and is_attribute and step.argval in REMOVED_FROM_NUMPY:
                yield step.argval
            loaded = function.__globals__.get(step.argval) if step.opname == "LOAD_GLOBAL" else None


def _is_outside(library: str, listed: Libraries) -> bool:
    is_free = library in allowed(listed) or library in (*KIT_MODULES, "IPython", "")
    return not (is_free or _is_students(library))


def _is_students(module: str) -> bool:
    """The notebook itself, or a file that is not installed."""
    if not (module and may_be_own(module)):
        return module == "__main__"
    with suppress(ImportError, ValueError):
        if spec := getattr(sys.modules.get(module), "__spec__", None) or find_spec(module):
            return "-packages" not in str(spec.origin or spec.submodule_search_locations)
    return False


def _library_of(thing: Any) -> str:
    name = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None)
    return name.split(".")[0] if isinstance(name, str) else "builtins"


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
