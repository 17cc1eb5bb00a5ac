"""Exercises that draw: the function gets empty axes, and its result is what it left on them."""

from typing import Any

import numpy as np

AXES = ...  # in a Case, stands for the axes; a built-in singleton keeps its identity in a pickle

_axes: Any = None


def blank_axes() -> Any:
    """Axes with nothing on them. They are reused, as making new ones costs more than a check."""
    global _axes
    import matplotlib.pyplot as plt

    if _axes is None or _axes.figure is None or _axes not in _axes.figure.axes:
        _axes = plt.figure().add_subplot()
    for artist in [*_axes.lines, *_axes.collections, *_axes.patches, *_axes.texts]:
        artist.remove()
    _axes.set_xlabel("")
    _axes.set_ylabel("")
    return _axes


def drawn_on(axes: Any) -> dict[str, Any]:
    """The visible lines, each a list of [x, y] points, and the axis labels."""
    from matplotlib.collections import LineCollection

    lines = [_points(axes, line) for line in axes.lines if line.get_visible()]
    for collection in axes.collections:
        if isinstance(collection, LineCollection):
            lines += collection.get_segments()
    return {"lines": lines, "xlabel": axes.get_xlabel(), "ylabel": axes.get_ylabel()}


def _points(axes: Any, line: Any) -> Any:
    if line.get_transform() is axes.transData:
        return line.get_path().vertices
    # axline and its kin are stored in other coordinates.
    return np.round((line.get_transform() - axes.transData).transform(line.get_xydata()), 12)
