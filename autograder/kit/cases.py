"""The arguments of one call, and the forms in which they are handed over."""

import zlib
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np

from .drawing import AXES


class Case:
    """Arguments for a function under test.

    A list is tried both as a list and as a numpy array. A ragged list, a keyword argument and
    anything else arrive as they are written, so write a matrix as an array.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.args = args
        self.kwargs = kwargs

    @property
    def values(self) -> list[Any]:
        return [*self.args, *self.kwargs.values()]

    @cached_property
    def arguments(self) -> str:
        """Python source that needs only `np`."""
        named = [f"{name}={_source(value)}" for name, value in self.kwargs.items()]
        return ", ".join([*map(_source, self.args), *named])

    @cached_property
    def size(self) -> int:
        return sum(len(v.split()) if isinstance(v, str) else _size(v) for v in self.args)

    @cached_property
    def forms(self) -> dict[str, "Case"]:
        """This case as "arrays", as "lists" and, for about one case in four, "mixed"."""
        lists = [place for place, value in enumerate(self.args) if _has_array_form(value)]
        forms = {"arrays": self._with_arrays(lists)}
        if lists:
            forms["lists"] = self
        draw = zlib.crc32(self.arguments.encode()) % 8
        if len(lists) > 1 and draw < 2:
            forms["mixed"] = self._with_arrays(lists[draw::2])
        return forms

    @property
    def draws(self) -> bool:
        return any(value is AXES for value in self.values)

    def source(self, function: str) -> str:
        return f"{function}({self.arguments})"

    def to_paste(self, function: str) -> str:
        """The call, with axes if it needs them: not the current ones, as in grading."""
        return self.draws * "_, (ax, other) = plt.subplots(1, 2); " + self.source(function)

    def _with_arrays(self, places: list[int]) -> "Case":
        args = [np.array(value) if i in places else value for i, value in enumerate(self.args)]
        return Case(*args, **self.kwargs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Case) and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash(self.arguments)

    def __repr__(self) -> str:
        return self.source("Case")

    def __getstate__(self) -> dict[str, Any]:
        return {"args": self.args, "kwargs": self.kwargs}


def _has_array_form(value: Any) -> bool:
    try:
        return isinstance(value, list) and np.ndim(value) > 0
    except ValueError:  # it is ragged
        return False


def _size(value: Any) -> int:
    if isinstance(value, dict):
        return len(value)
    return sum(map(_size, value)) if isinstance(value, (list, tuple)) else int(np.size(value))


def _source(value: Any) -> str:
    if value is AXES:
        return "ax"
    if isinstance(value, np.ndarray):
        return f"np.array({_source(value.tolist())})"
    if isinstance(value, list):
        items = [_source(item) for item in value]
        runs = [(item, len(list(run))) for item, run in groupby(items)]
        if len(items) > 20 and len(runs) < len(items) / 5:
            return " + ".join(f"[{item}] * {count}" for item, count in runs)
        return f"[{', '.join(items)}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_source(k)}: {_source(v)}" for k, v in value.items()) + "}"
    if isinstance(value, float):
        return repr(float(value)).replace("inf", "np.inf").replace("nan", "np.nan")
    return repr(value)
