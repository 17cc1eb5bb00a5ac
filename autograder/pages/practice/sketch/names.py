"""The real library's names, and what becomes of those that are not imitated."""

import re
from collections.abc import Iterator
from importlib.metadata import files
from typing import Any, NoReturn

real: dict[str, list[str]] = {}
lacked: set[str] = set()


def real_names() -> dict[str, list[str]]:
    """Ready for JSON. Only this needs the real matplotlib, when the site is built."""
    import matplotlib
    from matplotlib import collections, colors, figure, pyplot

    ax = figure.Figure().add_subplot()
    owners: dict[str, Any] = {"ax": ax, "fig": ax.figure, "Axis": ax.xaxis, "Text": ax.title}
    owners |= {"Line2D": ax.plot([])[0], "Collection": collections.LineCollection([])}
    owners |= {"matplotlib": matplotlib, "matplotlib.pyplot": pyplot}
    paths = [p for p in files("matplotlib") or [] if p.suffix == ".py" and "tests" not in p.parts]
    modules = {".".join(p.with_suffix("").parts).removesuffix(".__init__") for p in paths}
    return {
        **{name: [n for n in dir(owner) if n[0] != "_"] for name, owner in owners.items()},
        "modules": sorted(name for name in modules | {"mpl_toolkits"} if "-" not in name),
        "colours": [name for name in colors.get_named_colors_mapping() if len(name) > 1],
    }


def lack(name: str) -> NoReturn:
    lacked.add(name)
    raise RuntimeError(f"this imitation of matplotlib lacks {name}")


def unimitated(name: str, decorations: str) -> Any:
    return Decoration(name) if re.fullmatch(decorations, name) else lack(name)


class Decoration:
    """What the judge never sees. It takes any use, but has no number and leads to no axes."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return unimitated(f"{self._name}.{name}", r"(?!.*(axes|figure)$).*")

    def __iter__(self) -> Iterator[Any]:
        """A pair serves `handles, labels = ...` and a loop, but not a `zip` with a palette."""
        return iter([self, self]) if self._name.startswith("ax.") else lack(self._name)

    def _ignore(self, *_: Any, **__: Any) -> Any:
        return self

    def _lack(self, *_: Any, **__: Any) -> Any:
        lack(self._name)

    __call__ = __getitem__ = __setitem__ = _ignore
    __array__ = __float__ = __format__ = __enter__ = __exit__ = __lt__ = __gt__ = _lack
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _lack


class Imitation:
    _kind: str  # its key in `real`
    _decorations: str  # a pattern for the attributes that the judge never sees

    def __getattr__(self, name: str) -> Any:
        if name not in real[self._kind]:
            return object.__getattribute__(self, name)  # raises Python's own error
        return unimitated(f"{self._kind}.{name}", rf"\w+\.({self._decorations})")

    def set(self, **properties: Any) -> None:
        for name, value in properties.items():
            if f"set_{name}" not in real[self._kind]:
                owner = type(self).__name__
                raise AttributeError(f"{owner}.set() got an unexpected keyword argument {name!r}")
            getattr(self, f"set_{name}")(value)
