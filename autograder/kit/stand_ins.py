"""What an answer gets in place of a library that it may not use.

A stand-in lets itself be imported, called, printed and thrown away. Only when a value is asked of
it is the library needed; and even then not, if the answer is right with a made-up value.
"""

import builtins
import linecache
import re
import sys
from collections.abc import Callable, Iterable
from types import FunctionType
from typing import Any

import numpy as np

_import = builtins.__import__
_ASIDE = re.compile(r"\s*(print\(|display\(|assert\b)")
_DATA = (list, tuple, dict, np.ndarray)

# Progress bars and palettes, whose values are no part of a result: what each gives when iterated.
_ORNAMENTS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(
        ["tqdm", "tqdm_notebook", "track", "progressbar", "progress_bar", "alive_it"],
        lambda iterable=(), *_, **__: iterable,
    ),
    **dict.fromkeys(["trange", "tnrange"], lambda *ends, **_: range(*ends)),
    "tenumerate": lambda iterable, start=0, *_, **__: enumerate(iterable, start),
    "tzip": lambda *iterables, **_: zip(*iterables),
}
_PALETTE = [f"C{number}" for number in range(20)]


class StandIns:
    """The imports of one namespace."""

    def __init__(self, may_import: Callable[[str], bool]) -> None:
        self._may_import = may_import
        self.missing: frozenset[str] = frozenset()  # importing these fails, so fallbacks run
        self.needed: list[str] = []
        self.made_up: bool | None = None  # if set, values are invented, and this is their truth

    def importing(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        """As `__import__`."""
        library = name.split(".")[0]
        if level or self._may_import(library):
            return _import(name, globals, locals, fromlist, level)
        if library in self.missing:
            raise absence(library)
        return StandIn(self, library, library)

    def watching(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """`function`, but failing whenever it needs a library, even if it hides the error.

        A stand-in in its result fails later, when the result is turned into plain data.
        """

        def watched(*args: Any, **kwargs: Any) -> Any:
            self.needed.clear()
            try:
                return function(*args, **kwargs)
            finally:
                if self.needed:
                    raise absence(self.needed[0])

        vars(watched)["__wrapped__"] = function  # for the names of its parameters
        return watched


def absence(library: str) -> ModuleNotFoundError:
    return ModuleNotFoundError(f"No module named {library!r}", name=library)


def absent_libraries(errors: Iterable[str]) -> set[str]:
    """Those that these messages name. A stand-in that was taken for text shows in them too."""
    return {name for error in errors for name in re.findall(r"No module named \\?'(\w+)", error)}


class StandIn:
    __all__ = (*_ORNAMENTS,)

    def __init__(
        self, owner: StandIns, library: str, name: str, has_data: bool = False, items: Any = None
    ) -> None:
        vars(self).update(_owner=owner, _library=library, _name=name)
        vars(self).update(_has_data=has_data, _items=items)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        if name.endswith(("Warning", "Error")):
            return type(name, (Warning,), {})
        return StandIn(self._owner, self._library, name, self._has_data)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._name in _ORNAMENTS:
            items = _ORNAMENTS[self._name](*args, **kwargs)
            return StandIn(self._owner, self._library, self._name, items=items)
        if self._name.endswith("_palette"):
            return "viridis" if kwargs.get("as_cmap") else list(_PALETTE)
        given = [*args, *kwargs.values()]
        if len(given) == 1 and isinstance(given[0], FunctionType) and not self._has_data:
            return given[0]  # a decorator, such as numba's
        has_data = self._has_data or any(map(_is_data, given))
        if has_data and any(hasattr(type(each), "add_line") for each in given):
            self._need(None)  # it would draw on these axes, not only style them
        return StandIn(self._owner, self._library, "", has_data)

    def __iter__(self) -> Any:
        return iter(self._need(()) if self._items is None else self._items)

    def __len__(self) -> int:
        return len(self._need(()) if self._items is None else self._items)

    def __bool__(self) -> bool:
        is_there = self._name == self._library or self._items is not None
        return is_there or self._need(self._owner.made_up is not False)

    def __index__(self) -> int:
        return int(self._need(1))

    def __array__(self, *_: Any, **__: Any) -> Any:
        return np.array(self._need([1.0]) if self._items is None else list(self._items))

    def __format__(self, _: str) -> str:
        return repr(self)

    def __repr__(self) -> str:
        return f"<{absence(self._library)}>"

    def __instancecheck__(self, _: object) -> bool:
        return False

    def __mro_entries__(self, _: object) -> tuple[()]:
        return ()

    def __enter__(self) -> "StandIn":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def _derived(self, *_: Any, **__: Any) -> "StandIn":
        return StandIn(self._owner, self._library, "", self._has_data)

    def _need(self, made_up: Any) -> Any:
        """A line that only prints or asserts gets a value, as no result depends on it."""
        frame = sys._getframe(2)
        is_aside = _ASIDE.match(linecache.getline(frame.f_code.co_filename, frame.f_lineno))
        if is_aside or self._owner.made_up is not None:
            return made_up
        self._owner.needed.append(self._library)
        raise absence(self._library)


_OPERATORS = "add sub mul truediv floordiv mod pow matmul and or xor"
_DERIVING = "getitem setitem delitem neg pos abs invert round eq ne lt le gt ge array_function"
for _method in [*_DERIVING.split(), *_OPERATORS.split(), *(f"r{o}" for o in _OPERATORS.split())]:
    setattr(StandIn, f"__{_method}__", StandIn._derived)


def _is_data(value: Any) -> bool:
    return value._has_data if type(value) is StandIn else isinstance(value, _DATA)
