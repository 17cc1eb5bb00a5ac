"""What an answer may lean on."""

import dis
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .libraries import Libraries, allowed
from .text import Text

REMOVED_FROM_NUMPY = {
    **dict.fromkeys(["NaN", "NAN"], "np.nan"),
    **dict.fromkeys(["Inf", "Infinity", "infty", "PINF"], "np.inf"),
    "NINF": "-np.inf",
    "trapz": "np.sum",
    "float": "float",
    "int": "int",
    "float_": "np.float64",
    "asfarray": "np.asarray",
    "in1d": "np.isin",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "product": "np.prod",
    "round_": "np.round",
}

# A function that mentions one of these has a way out when a name is missing.
_GUARDS = {"hasattr", "AttributeError", "ImportError", "ModuleNotFoundError"}

_LIBRARY = Text(
    en="Your function uses `{library}`. An answer may use only the standard library, numpy and "
    "matplotlib; one that leans on anything else earns no points.",
    he="הפונקציה שלכם משתמשת ב-`{library}`. מותר להשתמש רק בספרייה הסטנדרטית, ב-numpy "
    "וב-matplotlib; פתרון שנשען על ספרייה אחרת לא מקבל נקודות.",
)
_NOT_LISTED = Text(
    en="Your function uses `{library}`. An answer may use only the standard library and "
    "`numpy, matplotlib, {listed}`; one that leans on anything else earns no points.",
    he="הפונקציה שלכם משתמשת ב-`{library}`. מותר להשתמש רק בספרייה הסטנדרטית ובספריות "
    "`numpy, matplotlib, {listed}`; פתרון שנשען על ספרייה אחרת לא מקבל נקודות.",
)
_REMOVED = Text(
    en="`np.{name}` no longer exists in the numpy that grades your work. Rewrite it with "
    "`{instead}`.",
    he="השם `np.{name}` כבר לא קיים בגרסת numpy שבה העבודה נבדקת. השתמשו במקומו ב-`{instead}`.",
)


def library_message(library: str, listed: Libraries) -> Text:
    return (_NOT_LISTED if listed else _LIBRARY).format(library=library, listed=", ".join(listed))


def removed_message(name: str) -> Text:
    return _REMOVED.format(name=name, instead=REMOVED_FROM_NUMPY[name])


def broken_rules(function: Any, listed: Libraries) -> list[Text]:
    """What works on this machine and will not work in grading, in a function or its helpers."""
    return list(dict.fromkeys(_scan(function, listed, set())))


def _scan(function: Any, listed: Libraries, seen: set[Any]) -> Iterator[Text]:
    library = _library_of(function)
    if library not in allowed(listed) and library != "IPython":  # grading supplies `display`
        yield library_message(library, listed)
    elif library == "__main__" and isinstance(function, FunctionType) and function not in seen:
        seen.add(function)
        loaded = None
        is_guarded = _GUARDS.intersection(function.__code__.co_names)
        for step in _instructions(function.__code__):
            name, action = step.argval, "" if is_guarded else step.opname
            if action == "IMPORT_NAME" and name.split(".")[0] not in allowed(listed):
                yield library_message(name.split(".")[0], listed)
            if loaded is np and action[:6] in ("LOAD_A", "LOAD_M") and name in REMOVED_FROM_NUMPY:
                yield removed_message(name)
            loaded = function.__globals__.get(name) if step.opname == "LOAD_GLOBAL" else None
            if callable(loaded) or isinstance(loaded, ModuleType):
                yield from _scan(loaded, listed, seen)


def _library_of(thing: Any) -> str:
    name = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None)
    return (name or "builtins").split(".")[0]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
