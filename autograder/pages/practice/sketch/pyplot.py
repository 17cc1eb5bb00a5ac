"""Figures, and the functions that act on the current one."""

from typing import Any

import numpy as np

from .axes import Axes
from .names import Imitation, real, unimitated

_DECORATIONS = r"show|savefig|tight_layout|subplots_adjust|suptitle|rc.*|style|cm|.*Formatter"
_open: dict[int, "Figure"] = {}  # by number, the current one last


class Figure(Imitation):
    _kind, _decorations = "fig", f"set_.*|legend|text|patch|{_DECORATIONS}"

    def __init__(self, *_: Any, **__: Any) -> None:
        self.number = max(_open, default=0) + 1
        self.axes: list[Axes] = []  # the current one last

    def add_subplot(self, *_: Any, **__: Any) -> Axes:
        self.axes.append(Axes(self))
        return self.axes[-1]


def figure(num: Any = None, *_: Any, **__: Any) -> Figure:
    chosen = num if isinstance(num, Figure) else _open.get(num) or Figure()
    _open[chosen.number] = _open.pop(chosen.number, chosen)
    return chosen


def subplots(nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: Any) -> Any:
    new = figure()
    grid = np.array([[new.add_subplot() for _ in range(ncols)] for _ in range(nrows)])
    return new, grid.squeeze()[()] if squeeze else grid


def gcf() -> Figure:
    return next(reversed(_open.values()), None) or figure()


def gca() -> Axes:
    return gcf().axes[-1] if gcf().axes else gcf().add_subplot()


def close(fig: Any = None) -> None:
    for number in list(_open) if fig == "all" else [getattr(fig or gcf(), "number", fig)]:
        _open.pop(number, None)


def drawn() -> list[Axes]:
    """All open axes that hold anything."""
    every = [each for number in sorted(_open) for each in _open[number].axes]
    return [a for a in every if a.artists or a.get_xlabel() or a.get_ylabel() or a.heading.words]


def attribute(name: str) -> Any:
    """One that the real pyplot has. Most stand for a method of the current axes."""
    own: dict[str, Any] = {each.__name__: each for each in (figure, subplots, gcf, gca, close)}
    own["subplot"] = lambda *place, **_: gcf().add_subplot() if place else gca()
    own["sca"] = lambda ax: figure(ax.figure).axes.sort(key=lambda each: each is ax)
    own |= {"fignum_exists": _open.__contains__, "get_fignums": lambda: sorted(_open)}
    method = f"set_{name}" if f"set_{name}" in real["ax"] else name
    if name in own or method not in real["ax"]:
        return own.get(name) or unimitated(f"plt.{name}", rf"plt\.({_DECORATIONS})")
    return lambda *args, **options: getattr(gca(), method)(*args, **options)
