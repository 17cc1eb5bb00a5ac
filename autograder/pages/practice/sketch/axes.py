"""Axes that keep a list of what is drawn on them."""

from typing import Any

import numpy as np

from .arguments import series
from .artists import (
    DATA,
    AxLine,
    Collection,
    Line2D,
    LineCollection,
    PathCollection,
    PolyCollection,
    Text,
    Transform,
    numbers,
    pairs,
    unaliased,
)
from .axis import Axis
from .gaps import Decoration, Imitation, check_value, lack

_AXIS_MODES = ("on", "off", "equal", "scaled", "tight", "auto", "image", "square")


class Axes(Imitation):
    _decorations = (
        r"set_(?![xy](scale|bound|margin)).*|.*(tick|legend).*|grid|spines|patch|text|annotate"
        r"|arrow|add_patch|ax[hv]span|locator_params|label_outer|margins|autoscale(_view)?|relim"
    )
    transData, transAxes = DATA, Transform(True, True)
    patches = texts = ()

    def __init__(self, figure: Any) -> None:
        self.figure, self.axes = figure, self
        self.clear()

    def clear(self) -> None:
        self.artists: list[Any] = []
        self.xaxis, self.yaxis = Axis(), Axis()
        self.title = self.heading = Text()  # the second outlives a student's `ax.title = ...`

    cla = clear

    @property
    def lines(self) -> list[Line2D]:
        return [each for each in self.artists if isinstance(each, Line2D)]

    @property
    def collections(self) -> list[Collection]:
        return [each for each in self.artists if isinstance(each, Collection)]

    def view(self) -> np.ndarray:
        """The lower left corner and the upper right one."""
        return pairs(self.xaxis.limits(), self.yaxis.limits())

    def add_line(self, line: Any, autolim: bool = True) -> Any:
        if isinstance(line, Decoration):  # a patch or a legend
            return line
        line.axes = self
        self.artists.append(line)
        if autolim:
            self._take_in(line.extent())
        return line

    add_artist = add_collection = add_line

    def plot(self, *args: Any, scalex: bool = True, scaley: bool = True, **style: Any) -> list[Any]:
        if named := sorted(style.keys() & {"x", "y"}):
            raise TypeError(f"Axes.plot() got an unexpected keyword argument {named[0]!r}")
        if "data" in style:
            lack("ax.plot(data=...)")
        return [self.add_line(Line2D(x, y, **own | unaliased(style))) for x, y, own in series(args)]

    def step(self, x: Any, y: Any, *args: Any, where: str = "pre", **style: Any) -> list[Any]:
        style["drawstyle"] = f"steps-{where}"
        return self.plot(x, y, *args, **style)

    def axline(self, xy1: Any, xy2: Any = None, *, slope: Any = None, **style: Any) -> Any:
        if (xy2 is None) == (slope is None):
            raise TypeError("Exactly one of 'xy2' and 'slope' must be given")
        if xy2 is None and "transform" in style:
            lack("ax.axline(slope=..., transform=...)")
        x, y = xy1
        far_x, far_y = (
            xy2 if slope is None else (x, y + 1) if np.isinf(slope) else (x + 1, y + slope)
        )
        if (x, y) == (far_x, far_y):
            raise ValueError("Cannot draw a line through two identical points")
        line = self.add_line(AxLine([x, far_x], [y, far_y], **style), autolim=False)
        self._take_in(line.extent()[: 2 if slope is None else 1])
        return line

    def axhline(self, y: Any = 0, xmin: Any = 0, xmax: Any = 1, **style: Any) -> Any:
        across = Transform(True, False)
        return self.add_line(
            Line2D([xmin, xmax], [numbers(y).item()] * 2, transform=across, **style)
        )

    def axvline(self, x: Any = 0, ymin: Any = 0, ymax: Any = 1, **style: Any) -> Any:
        up = Transform(False, True)
        return self.add_line(Line2D([numbers(x).item()] * 2, [ymin, ymax], transform=up, **style))

    def hlines(
        self, y: Any, xmin: Any, xmax: Any, colors: Any = None, linestyles: Any = None, **style: Any
    ) -> Any:
        return self._segments(pairs(xmin, y), pairs(xmax, y), colors, linestyles, style)

    def vlines(
        self, x: Any, ymin: Any, ymax: Any, colors: Any = None, linestyles: Any = None, **style: Any
    ) -> Any:
        return self._segments(pairs(x, ymin), pairs(x, ymax), colors, linestyles, style)

    def scatter(self, x: Any, y: Any, s: Any = None, c: Any = None, **style: Any) -> Any:
        if numbers(x).size != numbers(y).size:
            raise ValueError("x and y must be the same size")
        if isinstance(s, str):
            raise ValueError(
                "s must be a scalar, or float array-like with the same size as x and y"
            )
        if c is not None and "color" in style:
            raise ValueError("Supply a 'c' argument or a 'color' kwarg but not both")
        marker = style.pop("marker", None) or "o"
        check_value("marker", marker)
        style = {name: style[name] for name in style if name not in ("vmin", "vmax")}
        dots = PathCollection([pairs(x, y)], **{"color": c if isinstance(c, str) else None} | style)
        dots.style["marker"] = marker
        return self.add_line(dots)

    def fill_between(
        self,
        x: Any,
        y1: Any,
        y2: Any = 0,
        where: Any = None,
        interpolate: bool = False,
        step: Any = None,
        **style: Any,
    ) -> Any:
        top = y1 if where is None else np.where(where, numbers(y1), numbers(y2))
        drawstyle = step and f"steps-{step}"
        upper, lower = (Line2D(x, y, drawstyle=drawstyle).get_path().vertices for y in (top, y2))
        return self.add_line(PolyCollection([[*upper, *lower[::-1]]], **style))

    def fill(self, *args: Any, **style: Any) -> list[Any]:
        shapes = [
            PolyCollection([pairs(x, y)], color=own.get("color")) for x, y, own in series(args)
        ]
        for shape in shapes:
            shape.set(**style)
        return [self.add_line(shape) for shape in shapes]

    def set_xlabel(self, xlabel: Any, fontdict: Any = None, labelpad: Any = 0, **style: Any) -> Any:
        style.pop("loc", None)
        return self.xaxis.set_label_text(xlabel, fontdict, **style)

    def set_ylabel(self, ylabel: Any, fontdict: Any = None, labelpad: Any = 0, **style: Any) -> Any:
        style.pop("loc", None)
        return self.yaxis.set_label_text(ylabel, fontdict, **style)

    def set_title(self, label: Any, fontdict: Any = None, loc: Any = None, **style: Any) -> Text:
        style.pop("pad", None)
        return self.title.write(label, fontdict, style)

    def set_xlim(self, left: Any = None, right: Any = None, **ends: Any) -> tuple[float, float]:
        return self.xaxis.fix(ends.pop("xmin", left), ends.pop("xmax", right), **ends)

    def set_ylim(self, bottom: Any = None, top: Any = None, **ends: Any) -> tuple[float, float]:
        return self.yaxis.fix(ends.pop("ymin", bottom), ends.pop("ymax", top), **ends)

    def axis(self, arg: Any = None, /, **limits: Any) -> tuple[float, ...]:
        if limits:
            lack("ax.axis(xmin=...)")
        if isinstance(arg, str) and arg.lower() not in _AXIS_MODES:
            raise ValueError(f"Unrecognized string {arg!r} to axis; try 'on' or 'off'")
        if not isinstance(arg, str | bool | None):
            if len(arg) != 4:
                raise TypeError("The first argument to axis() must be [xmin, xmax, ymin, ymax]")
            self.set(xlim=arg[:2], ylim=arg[2:])
        return (*self.get_xlim(), *self.get_ylim())

    def get_xlabel(self) -> str:
        return self.xaxis.label.get_text()

    def get_ylabel(self) -> str:
        return self.yaxis.label.get_text()

    def get_title(self) -> str:
        return self.heading.get_text()

    def get_xlim(self) -> tuple[float, float]:
        return self.xaxis.limits()

    def get_ylim(self) -> tuple[float, float]:
        return self.yaxis.limits()

    def get_lines(self) -> list[Line2D]:
        return self.lines

    def get_xaxis(self) -> Axis:
        return self.xaxis

    def get_yaxis(self) -> Axis:
        return self.yaxis

    def get_figure(self) -> Any:
        return self.figure

    def _take_in(self, points: np.ndarray) -> None:
        self.xaxis.take_in(points[:, 0])
        self.yaxis.take_in(points[:, 1])

    def _segments(self, starts: Any, ends: Any, color: Any, linestyle: Any, style: Any) -> Any:
        lines = LineCollection(
            list(zip(*np.broadcast_arrays(starts, ends))), color=color, linestyle=linestyle
        )
        lines.set(**style)
        return self.add_line(lines)
