"""Exercises that draw: the function gets empty axes, and its result is what it left on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

AXES = ...  # in a Case, stands for the axes; a built-in singleton keeps its identity in a pickle

_axes: Any = None


def blank_axes() -> Any:
    """Axes with nothing on them. They are reused, as making new ones costs more than a check."""
    global _axes
    import matplotlib.pyplot as plt

    if not _is_intact(_axes):
        _axes = plt.figure().add_subplot()
    if plt.gcf() is _axes.figure:  # `plt.plot` must not land on the given axes by luck
        plt.figure()
    for artist in [*_axes.lines, *_axes.collections, *_axes.patches, *_axes.texts]:
        artist.remove()
    _axes.set_xlabel("")
    _axes.set_ylabel("")
    return _axes


def drawn_on(axes: Any) -> dict[str, Any]:
    """The visible lines, each a list of [x, y] points, and the axis labels."""
    from matplotlib.collections import LineCollection

    lines = [_points(axes, line) for line in axes.lines if _is_drawn(line)]
    for collection in axes.collections:
        if isinstance(collection, LineCollection):
            lines += collection.get_segments()
    return {"lines": lines, "xlabel": axes.get_xlabel(), "ylabel": axes.get_ylabel()}


@contextmanager
def closing_figures() -> Iterator[None]:
    """Close the figures that are opened inside, which a notebook would otherwise show."""
    import matplotlib.pyplot as plt

    before = set(plt.get_fignums())
    try:
        yield
    finally:
        for number in set(plt.get_fignums()) - before:
            plt.close(number)


def _is_intact(axes: Any) -> bool:
    import matplotlib.pyplot as plt

    if axes is None or axes.figure is None or axes not in axes.figure.axes:
        return False
    is_overwritten = any(callable(getattr(type(axes), name, None)) for name in vars(axes))
    return plt.fignum_exists(axes.figure.number) and not is_overwritten


def _is_drawn(line: Any) -> bool:
    return bool(line.get_visible()) and line.get_linestyle() != "None"


def _points(axes: Any, line: Any) -> Any:
    if line.get_transform() is axes.transData:
        return line.get_path().vertices
    # axline and its kin are stored in other coordinates.
    return np.round((line.get_transform() - axes.transData).transform(line.get_xydata()), 12)
