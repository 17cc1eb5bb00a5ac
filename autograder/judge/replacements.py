"""A right version of an earlier function, fitted to the way the student calls their own."""

import inspect
from contextlib import suppress
from typing import Any

import numpy as np


class Replacement:
    def __init__(self, name: str, source: str, as_lists: bool) -> None:
        private: dict[str, Any] = {}
        exec(source, private)
        self._right, self._as_lists = private[name], as_lists
        self._names = list(inspect.signature(self._right).parameters)
        self._renamed = {name: name for name in self._names}

    def take_place_of(self, own: Any) -> None:
        """Their parameters may have other names."""
        if own is not self:
            with suppress(TypeError, ValueError):
                self._renamed |= dict(zip(inspect.signature(own).parameters, self._names))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        known = {self._renamed[key]: value for key, value in kwargs.items() if key in self._renamed}
        result = self._right(*args[: len(self._names)], **known)
        return _as_lists(result) if self._as_lists else result


def _as_lists(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_as_lists, value))
    return value.tolist() if isinstance(value, np.ndarray) else value
