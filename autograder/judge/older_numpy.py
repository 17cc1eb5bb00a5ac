"""Running code as numpy 1.26 to 2.1 would, where the difference is in C and no name can supply it.

Each call, subscript and test goes through a function here. What today's numpy refuses is tried
again, with the arguments converted as those versions converted them.
"""

import ast
import operator
import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

_CONCRETE = {
    **dict.fromkeys([np.floating, np.inexact, np.number, "float_"], float),
    **dict.fromkeys([np.integer, np.signedinteger, "int0"], int),
    np.unsignedinteger: np.uint,
    "bool8": bool,
}
_METHODS: dict[str, Callable[..., Any]] = {
    "ptp": np.ptp,
    "tostring": lambda array, *order: array.tobytes(*order),
    "itemset": lambda array, *args: _itemset(array, *args),
    "newbyteorder": lambda array, *order: array.view(array.dtype.newbyteorder(*order)),
}
# These look at the frame that calls them.
_LEFT_ALONE = {"super", "locals", "globals", "vars", "dir", "eval", "exec"}


def _single(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.size == 1:
        return value.item()
    return type(value)(map(_single, value)) if type(value) in (list, tuple) else value


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, np.bool_) else value


# By the error that today's numpy raises.
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "only 0-dimensional arrays|an array element with a sequence|, not numpy.ndarray": _single,
    r"numpy\.bool'? (object cannot be interp|to)|(not|non-int of type) '?numpy\.bool": _whole,
    "Unable to avoid copy": lambda value: None if value is False else value,
    "nonzero on 0d arrays": np.atleast_1d,
    "to a dtype (is )?not allowed|data type '(float_|int0|bool8)'": lambda value: (
        _CONCRETE.get(value, value) if isinstance(value, (type, str)) else value
    ),
}
# What is left is for a person to judge.
UNMENDED = re.compile(
    r"out of bounds for u?int|search side must be|for clip mode|convolve/correlate mode"
    r"|can_cast\(\) does not|Booleans unacceptable|binary mode of fromstring"
)
_ACCEPTED = re.compile(
    "|".join([*_CONVERSIONS, "value of an empty array", *(rf"['`]{m}['`]" for m in _METHODS)])
)


def was_accepted(error: str) -> bool:
    """Whether an older numpy may have gone on where today's raised this message."""
    return bool(_ACCEPTED.search(error))


def lenient(source: str) -> ast.Module:
    return ast.fix_missing_locations(_Lenient().visit(ast.parse(source)))


def _call(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    if function is map:
        return map(partial(_call, args[0]), *args[1:], **kwargs)
    if function is np.float64 and args and isinstance(args[0], np.ndarray):
        return function(_single(args[0]))
    try:
        return function(*args, **kwargs)
    except (TypeError, ValueError) as error:
        convert = next(
            (c for words, c in _CONVERSIONS.items() if re.search(words, str(error))), None
        )
        is_students = "_numpy_call" in getattr(function, "__builtins__", {})
        if not convert or is_students:
            raise
    return function(*map(convert, args), **{key: convert(v) for key, v in kwargs.items()})


def _itemset(array: Any, *args: Any) -> None:
    *place, value = args
    index = place[0] if len(place) == 1 else tuple(place) or 0
    (array if isinstance(index, tuple) else array.flat)[index] = value


def _truth(value: Any) -> Any:
    """An empty array was false."""
    return [] if isinstance(value, np.ndarray) and value.size == 0 else value


class _Holder:
    """What is subscripted, or asked for a method that arrays have lost."""

    def __init__(self, held: Any) -> None:
        self._held = held

    def __getitem__(self, index: Any) -> Any:
        return self._held[self._index(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        _call(partial(operator.setitem, self._held, self._index(index)), value)

    def __getattr__(self, name: str) -> Any:
        if isinstance(self._held, (np.ndarray, np.generic)):
            return partial(_METHODS[name], self._held)
        return getattr(self._held, name)

    def _index(self, index: Any) -> Any:
        return _whole(index) if isinstance(self._held, (list, tuple, str, range)) else index


BUILTINS = {
    "_numpy_call": _call,
    "_numpy_holder": _Holder,
    "_numpy_truth": _truth,
    "_numpy_Mod": partial(_call, operator.mod),
    "_numpy_Mult": partial(_call, operator.mul),
}


class _Lenient(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):  # it allows no calls
            return node
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name)) if name in _LEFT_ALONE:
                pass
            case ast.Call():
                node.func, node.args = _name("call", node), [node.func, *node.args]
            case ast.Subscript(ctx=ast.Load() | ast.Store()):
                node.value = _through("holder", node.value)
            case ast.Attribute(attr=name, ctx=ast.Load()) if name in _METHODS:
                node.value = _through("holder", node.value)
            case ast.If() | ast.While() | ast.IfExp():
                node.test = _through("truth", node.test)
            case ast.UnaryOp(ast.Not()):
                node.operand = _through("truth", node.operand)
            case ast.BinOp(left, ast.Mod() | ast.Mult() as sign, right):
                return _through(type(sign).__name__, left, right)
        return node


def _name(helper: str, at: ast.expr) -> ast.Name:
    return ast.copy_location(ast.Name(f"_numpy_{helper}", ast.Load()), at)


def _through(helper: str, *args: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(_name(helper, args[0]), list(args), []), args[0])
