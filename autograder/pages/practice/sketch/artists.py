"""The things that lie on axes."""

import re
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np

from .names import Imitation, lack


def numbers(values: Any) -> np.ndarray:
    array = np.atleast_1d(values)
    is_plain = array.dtype.kind in "biuf" and not hasattr(array, "mask")
    return array.astype(float) if is_plain else lack("data other than plain numbers")


def pairs(x: Any, y: Any) -> np.ndarray:
    return np.column_stack(np.broadcast_arrays(numbers(x).ravel(), numbers(y).ravel()))


class Text(Imitation):
    _kind, _decorations = "Text", r"set_.*"
    words = ""

    def set_text(self, s: Any, fontdict: Any = None, *_: Any, **__: Any) -> "Text":
        if isinstance(fontdict, str):  # as when both labels are given in one call
            raise AttributeError("'str' object has no attribute 'items'")
        self.words = "" if s is None else str(s)
        return self

    def get_text(self) -> str:
        return self.words


class Artist(Imitation):
    """Arrays of points. With neither a line nor markers, it is a filled area."""

    _kind = "Collection"
    _decorations = (
        r"[gs]et_(c|lw|ms|m[ef][cw]|mark.+|alpha|label|zorder|dashes|clip_on|.*(color|width|style))"
    )
    axes: Any = None
    linestyle, marker, visible = "None", "None", True

    def __init__(self, segments: Any, **_: Any) -> None:
        self.parts = [numbers(part).reshape(-1, 2) for part in segments]

    def get_segments(self) -> list[np.ndarray]:
        return self.parts

    def remove(self) -> None:
        self.axes.artists.remove(self)


class LineCollection(Artist):
    linestyle = "-"


class PathCollection(Artist):
    marker = "o"

    def get_offsets(self) -> np.ndarray:
        return self.parts[0]


class Line2D(Artist):
    _kind = "Line2D"
    linestyle, drawstyle = "-", "default"

    def __init__(self, x: Any, y: Any, /, **style: Any) -> None:
        super().__init__([pairs(x, y)])
        self.set(**{name: value for name, value in style.items() if value is not None})

    def __getattr__(self, name: str) -> Any:
        verb, _, option = name.partition("_")
        option = {"ls": "linestyle", "ds": "drawstyle"}.get(option, option)
        if verb in ("get", "set") and option in ("linestyle", "drawstyle", "marker", "visible"):
            return partial(getattr, self, option) if verb == "get" else partial(self._store, option)
        return super().__getattr__(name)

    def _store(self, option: str, value: Any) -> None:
        if option == "drawstyle" and not re.fullmatch("default|steps(-pre|-mid|-post)?", value):
            raise ValueError(f"{value!r} is not a valid value for drawstyle")
        setattr(self, option, "None" if value in (None, "none", " ", "") else value)

    def get_transform(self) -> Any:
        return self.axes.transData

    def get_path(self) -> Any:
        return SimpleNamespace(vertices=self.get_segments()[0])

    def get_segments(self) -> list[np.ndarray]:
        x, y = np.repeat(self.parts[0], 2, axis=0).T
        if self.drawstyle == "default" or not len(x):
            return self.parts
        if self.drawstyle == "steps-mid":
            return [pairs([x[0], *(x[:-2] + x[2:]) / 2, x[-1]], y)]
        return [pairs(x[1:], y[:-1]) if self.drawstyle == "steps-post" else pairs(x[:-1], y[1:])]


class AxLine(Line2D):
    """Goes through its two points, to the edges of the view."""

    def get_segments(self) -> list[np.ndarray]:
        start, end = self.parts[0]
        moves = start != end
        crossings = np.sort((self.axes.view() - start)[:, moves] / (end - start)[moves], axis=None)
        middle = len(crossings) // 2
        return [(start + crossings[middle - 1 : middle + 1, None] * (end - start)).round(12)]
