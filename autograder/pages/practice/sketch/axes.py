"""Axes that keep a list of what is drawn on them."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from .artists import Artist, AxLine, Line2D, PathCollection, Text, numbers, pairs
from .names import Decoration, Imitation, lack, real

_MARKER = r"[.,ov^<>1-48spP*hH+xXDd|_]"
_SYMBOL = rf"(?P<linestyle>--|-\.|[-: ])|(?P<color>C\d+|[bgrcmykw])|(?P<marker>{_MARKER})|."


class Axis(Imitation):
    _kind, _decorations = "Axis", r"grid|.*(tick|locator|formatter).*|set_(label_.*|visible)"

    def __init__(self) -> None:
        self.label = Text()
        self.set_label_text = self.label.set_text


class Axes(Imitation):
    _kind = "ax"
    _decorations = (
        r"set_(?![xy](scale|bound|margin)).*|.*(tick|legend).*|grid|spines|patch|text|annotate"
        r"|arrow|add_patch|ax[hv]span|margins|autoscale|transAxes"
    )
    transData, patches, texts = Decoration("ax.transData"), (), ()
    lines = property(lambda self: [each for each in self.artists if isinstance(each, Line2D)])
    collections = property(lambda self: [a for a in self.artists if not isinstance(a, Line2D)])

    def __init__(self, figure: Any) -> None:
        self.figure, self.xaxis, self.yaxis = figure, Axis(), Axis()
        self.title = self.heading = Text()  # the second outlives a student's `ax.title = ...`
        self.get_xlabel, self.get_ylabel = self.xaxis.label.get_text, self.yaxis.label.get_text
        self.artists: list[Artist] = []
        self._limits = np.full((2, 2), np.nan)

    def view(self) -> np.ndarray:
        """The lower left corner and the upper right one."""
        parts = [part for each in self.artists if type(each) is not AxLine for part in each.parts]
        points = np.concatenate([np.empty((0, 2)), *parts])
        points = points[(abs(points) < 1e300).all(axis=1)]  # so that their span is finite too
        low, high = np.sort(points, axis=0)[[0, -1]] if len(points) else pairs([0, 1], [0, 1])
        margin = 0.05 * np.where(low == high, 1, high - low)
        return np.where(np.isfinite(self._limits), self._limits, [low - margin, high + margin])

    def add_collection(self, collection: Artist) -> Artist:
        collection.axes = self
        self.artists.append(collection)
        return collection

    def plot(self, *args: Any, scalex: Any = 1, scaley: Any = 1, **style: Any) -> list[Artist]:
        if style.keys() & {"x", "y"}:
            raise TypeError("Axes.plot() takes x and y by position, not as keyword arguments")
        if "data" in style:
            lack("ax.plot(data=...)")
        return [self.add_collection(Line2D(x, y, **own | style)) for x, y, own in _series(args)]

    def step(self, x: Any, y: Any, *args: Any, where: str = "pre", **style: Any) -> list[Artist]:
        return self.plot(x, y, *args, **style | {"drawstyle": f"steps-{where}"})

    def axline(self, xy1: Any, xy2: Any = None, *, slope: Any = None, **style: Any) -> Artist:
        if (xy2 is None) == (slope is None):
            raise TypeError("Exactly one of 'xy2' and 'slope' must be given")
        x, y = numbers([xy1, xy2 if slope is None else np.add(xy1, [1, slope])]).T
        if not 0 < np.ptp(x) + np.ptp(y) < np.inf:
            lack("ax.axline without two distinct, finite points")
        return self.add_collection(AxLine(x, y, **style))

    def axhline(self, y: Any = 0, xmin: Any = 0, xmax: Any = 1, **style: Any) -> Artist:
        return self.axline((0, y), (1, y), **style) if xmax - xmin == 1 else lack("xmin, xmax")

    def axvline(self, x: Any = 0, ymin: Any = 0, ymax: Any = 1, **style: Any) -> Artist:
        return self.axline((x, 0), (x, 1), **style) if ymax - ymin == 1 else lack("ymin, ymax")

    def scatter(self, x: Any, y: Any, s: Any = None, *_: Any, **__: Any) -> Artist:
        if numbers(x).size != numbers(y).size or isinstance(s, str):
            raise ValueError("x and y must be the same size, and s must be numeric")
        return self.add_collection(PathCollection([pairs(x, y)]))

    def fill_between(self, x: Any, y1: Any, y2: Any = 0, where: Any = True, **style: Any) -> Artist:
        steps = style.get("step") and f"steps-{style['step']}"
        edges = [Line2D(x, y, ds=steps).get_segments()[0] for y in (np.where(where, y1, y2), y2)]
        return self.add_collection(Artist([np.concatenate([edges[0], edges[1][::-1]])]))

    def set_xlabel(self, xlabel: Any, *style: Any, **_: Any) -> Text:
        return self.xaxis.label.set_text(xlabel, *style)

    def set_ylabel(self, ylabel: Any, *style: Any, **_: Any) -> Text:
        return self.yaxis.label.set_text(ylabel, *style)

    def set_title(self, label: Any, *style: Any, **_: Any) -> Text:
        return self.title.set_text(label, *style)

    def set_xlim(self, left: Any = None, right: Any = None, **ends: Any) -> tuple[float, ...]:
        return self._limit(0, ends.get("xmin", left), ends.get("xmax", right))

    def set_ylim(self, bottom: Any = None, top: Any = None, **ends: Any) -> tuple[float, ...]:
        return self._limit(1, ends.get("ymin", bottom), ends.get("ymax", top))

    get_xlim, get_ylim = set_xlim, set_ylim  # given no ends, they change none

    def axis(self, arg: Any = None, /, **ends: Any) -> tuple[float, ...]:
        across, up = (arg[:2], arg[2:]) if np.ndim(arg) else (None, None)
        return self.set_xlim(across, **ends) + self.set_ylim(up, **ends)

    def _limit(self, axis: int, low: Any, high: Any) -> tuple[float, ...]:
        ends = np.array(low if np.ndim(low) else [low, high], float)
        np.copyto(self._limits[:, axis], ends, where=np.isfinite(ends))
        return tuple(self.view()[:, axis].tolist())


def _series(args: tuple[Any, ...]) -> Iterator[tuple[Any, Any, dict[str, str]]]:
    """`plot` takes groups of x, y and a format, of which only y is needed."""
    while args:
        count = 3 if len(args) > 2 and isinstance(args[2], str) else 2
        data, args = list(args[:count]), args[count:]
        style = _style(data.pop()) if len(data) > 1 and isinstance(data[-1], str) else {}
        y = numbers(data[-1])
        x = numbers(data[0] if len(data) == 2 else range(len(y)))
        if len(x) != len(y):
            shapes = f"{x.shape} and {y.shape}"
            raise ValueError(f"x and y must have same first dimension, but have shapes {shapes}")
        for across, up in zip(*np.broadcast_arrays(np.atleast_2d(x.T), np.atleast_2d(y.T))):
            yield across, up, style


def _style(form: str) -> dict[str, str]:
    if form.lower() in real["colours"] or re.fullmatch(r"#[\da-fA-F]{3,8}|0?\.\d+|1\.0", form):
        return {}
    style: dict[str, str] = {}
    for symbol in re.finditer(_SYMBOL, form):
        if not (kind := symbol.lastgroup) or kind in style:
            why = f"two {kind} symbols" if kind else f"unrecognized character {symbol[0]!r}"
            raise ValueError(f"{form!r} is not a valid format string ({why})")
        style[kind] = symbol[0]
    return {"linestyle": "None"} | style if "marker" in style else style
