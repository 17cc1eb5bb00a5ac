"""The things that lie on axes."""

from collections.abc import Iterator, KeysView, ValuesView
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np

from .gaps import ALIASES, Imitation, check_value, lack, real

_LINESTYLES = {
    **{"solid": "-", "dashed": "--", "dashdot": "-.", "dotted": ":"},
    **dict.fromkeys(["None", "none", " ", ""], "None"),
}
_GEOMETRY = {"offsets", "paths", "segments", "verts", "slope", "xy1", "xy2"}


def numbers(values: Any) -> np.ndarray:
    if isinstance(values, Iterator):
        raise RuntimeError("matplotlib does not support generators as input")
    array = np.atleast_1d(list(values) if isinstance(values, KeysView | ValuesView) else values)
    if array.dtype.kind in "USMmc" or hasattr(array, "mask"):
        lack("data other than plain numbers")
    return array.astype(float)


def pairs(x: Any, y: Any) -> np.ndarray:
    return np.column_stack(np.broadcast_arrays(numbers(x).ravel(), numbers(y).ravel()))


def unaliased(style: dict[str, Any]) -> dict[str, Any]:
    for alias in style.keys() & ALIASES.keys():
        if (name := ALIASES[alias]) in style:
            raise TypeError(f"Got both {alias!r} and {name!r}, which are aliases of one another")
    return {ALIASES.get(name, name): value for name, value in style.items()}


class Transform(Imitation):
    """Says, for x and for y, whether a coordinate is a share of the view or a value of the data."""

    def __init__(self, x: bool, y: bool) -> None:
        self.is_share = np.array([x, y])


DATA = Transform(False, False)


class Artist(Imitation):
    _decorations = r"get_(.*color|line.*|marker.*|label|alpha|zorder|font.*)"

    def __init__(self, **style: Any) -> None:
        self.axes: Any = None
        self.style: dict[str, Any] = {}
        unaliased(style)  # only to refuse a pair of aliases
        self.set(**style)

    def __getattr__(self, name: str) -> Any:
        verb, _, option = name.partition("_")
        if verb == "set" and name in real[type(self).__name__] and option not in _GEOMETRY:
            return partial(self._store, ALIASES.get(option, option))
        if verb == "get" and option in self.style:
            return lambda: self.style[option]
        return super().__getattr__(name)

    def get_visible(self) -> bool:
        return bool(self.style.get("visible", True))

    def get_linestyle(self) -> Any:
        return self.style.get("linestyle") or "-"

    def remove(self) -> None:
        self.axes.artists.remove(self)

    def _store(self, option: str, value: Any = None, *_: Any) -> None:
        check_value(option, value)
        if option == "linestyle" and isinstance(value, str):
            value = _LINESTYLES.get(value, value)
        elif option == "dashes" and value:
            option, value = "linestyle", (0, value)
        elif option in ("linewidth", "markersize") and isinstance(value, str):
            value = float(value)
        elif option == "transform" and value and not isinstance(value, Transform):
            lack("transform")
        self.style[option] = value


class Text(Artist):
    def write(self, text: Any, fontdict: Any, style: dict[str, Any]) -> "Text":
        self.set(text=text, **dict((fontdict or {}).items()) | style)
        return self

    def get_text(self) -> str:
        text = self.style.get("text")
        return "" if text is None else str(text)


class Line2D(Artist):
    def __init__(self, xdata: Any, ydata: Any, **style: Any) -> None:
        super().__init__(xdata=xdata, ydata=ydata, **style)

    def set_data(self, *data: Any) -> None:
        self.style["xdata"], self.style["ydata"] = data[0] if len(data) == 1 else data

    def get_xydata(self) -> np.ndarray:
        return pairs(self.style["xdata"], self.style["ydata"])

    def get_transform(self) -> Transform:
        """Whatever it was drawn in, as `get_path` gives values of the data."""
        return DATA

    def get_path(self) -> Any:
        points, steps = self.points(), self.style.get("drawstyle") or "default"
        if steps != "default" and len(points):
            x, y = np.repeat(points, 2, axis=0).T
            if steps == "steps-mid":
                points = pairs([x[0], *(x[:-2] + x[2:]) / 2, x[-1]], y)
            else:
                points = pairs(x[1:], y[:-1]) if steps == "steps-post" else pairs(x[:-1], y[1:])
        return SimpleNamespace(vertices=points)

    def points(self) -> np.ndarray:
        points, is_share = self.get_xydata(), (self.style.get("transform") or DATA).is_share
        if not is_share.any():
            return points
        low, high = self.axes.view()
        return np.where(is_share, low + points * (high - low), points).round(12)

    def extent(self) -> np.ndarray:
        """The points that the view must take in."""
        return np.where((self.style.get("transform") or DATA).is_share, np.nan, self.get_xydata())


class AxLine(Line2D):
    """Goes through its two points, to the edges of the view."""

    def points(self) -> np.ndarray:
        start, end = super().points()
        moves = start != end
        crossings = np.sort((self.axes.view() - start)[:, moves] / (end - start)[moves], axis=None)
        middle = len(crossings) // 2
        return (start + crossings[middle - 1 : middle + 1, None] * (end - start)).round(12)


class Collection(Artist):
    def __init__(self, segments: Any, **style: Any) -> None:
        super().__init__(**style)
        self.parts = [numbers(part).reshape(len(part), 2) for part in segments]

    def extent(self) -> np.ndarray:
        return np.concatenate([np.empty((0, 2)), *self.parts])


class LineCollection(Collection):
    def get_segments(self) -> list[np.ndarray]:
        return [part[np.isfinite(part).all(axis=1)] for part in self.parts]


class PathCollection(Collection):
    def get_offsets(self) -> np.ndarray:
        return self.extent()


class PolyCollection(Collection):
    pass
