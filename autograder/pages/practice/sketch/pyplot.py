"""Figures, and the functions that act on the current one."""

import re
from typing import Any

import numpy as np

from .axes import Axes
from .gaps import Decoration, Gap, Imitation, lack, real

_DECORATIONS = re.compile(
    r"show|draw|pause|io(n|ff)|savefig|tight_layout|subplots_adjust|sup.*|fig(text|legend)|[xy]ticks"
    r"|colorbar|rc.*|style|cm|color(maps|_sequences)|get_cmap|cycler|xkcd|switch_backend"
    r"|.*(Locator|Formatter)|Normalize|Rectangle|Circle|Polygon"
)


class Figure(Imitation):
    _decorations = (
        r"set_.*|sup.*|show|savefig|tight_layout|subplots_adjust|legend|text|colorbar|canvas|patch"
    )

    def __init__(self, *_: Any, **__: Any) -> None:
        self.number: Any = None
        self.clear()

    def clear(self) -> None:
        self.axes: list[Axes] = []
        self.current: Axes | None = None

    clf = clear

    def add_subplot(self, *_: Any, **__: Any) -> Axes:
        self.current = Axes(self)
        self.axes.append(self.current)
        return self.current

    add_axes = add_subplot

    def subplots(self, nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: Any) -> Any:
        grid = np.empty((nrows, ncols), object)
        for place in np.ndindex(grid.shape):
            grid[place] = self.add_subplot()
        return grid.squeeze()[()] if squeeze else grid

    def gca(self) -> Axes:
        return self.current or self.add_subplot()


_open: dict[Any, Figure] = {}  # by number, the current one last


def drawn() -> list[Axes]:
    """All open axes that hold anything."""
    every = [each for number in get_fignums() for each in _open[number].axes]
    return [a for a in every if a.artists or a.get_xlabel() or a.get_ylabel() or a.get_title()]


def figure(num: Any = None, *_: Any, **__: Any) -> Figure:
    chosen = num if isinstance(num, Figure) else _open.get(num) or Figure()
    if chosen.number is None:
        chosen.number = num if isinstance(num, int) else max(_open, default=0) + 1
    _open.pop(chosen.number, None)
    return _open.setdefault(chosen.number, chosen)


def subplots(nrows: int = 1, ncols: int = 1, **options: Any) -> tuple[Figure, Any]:
    return (new := figure(options.get("num"))), new.subplots(nrows, ncols, **options)


def subplot(*place: Any, **_: Any) -> Axes:
    return gca() if place in [(), (111,), (1, 1, 1)] else gcf().add_subplot()


def axes(arg: Any = None, **_: Any) -> Axes:
    return lack("plt.axes(ax)") if isinstance(arg, Axes) else gcf().add_subplot()


def gcf() -> Figure:
    return next(reversed(_open.values()), None) or figure()


def gca() -> Axes:
    return gcf().gca()


def sca(ax: Axes) -> None:
    figure(ax.figure).current = ax


def close(fig: Any = None) -> None:
    if fig == "all":
        _open.clear()
    else:
        _open.pop(getattr(fig or gcf(), "number", fig), None)


def get_fignums() -> list[int]:
    return sorted(_open)


def setp(obj: Any, **properties: Any) -> None:
    for each in obj if isinstance(obj, list | tuple) else [obj]:
        each.set(**properties)


_OWN: dict[str, Any] = {
    **{
        f.__name__: f
        for f in [figure, subplots, subplot, axes, gcf, gca, sca, close, get_fignums, setp]
    },
    "fignum_exists": _open.__contains__,
    "clf": lambda: gcf().clear(),
}


def attribute(name: str) -> Any:
    """One that the real pyplot has."""
    if name in _OWN:
        return _OWN[name]
    if _DECORATIONS.fullmatch(name):
        return Decoration(f"plt.{name}")
    method = f"set_{name}" if f"set_{name}" in real["Axes"] else name
    if method not in real["Axes"]:
        return Gap(f"plt.{name}")

    def on_current_axes(*args: Any, **options: Any) -> Any:
        only_asks = name in ("xlim", "ylim") and not args and not options
        return getattr(gca(), f"get_{name}" if only_asks else method)(*args, **options)

    return on_current_axes
