"""Exercises that draw: the function gets empty axes, and its result is what it left on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

AXES = ...  # in a Case, stands for the axes; a built-in singleton keeps its identity in a pickle

_axes: Any = None
_spare: Any = None  # the current figure, so that `plt.plot` does not land on our axes by luck


def blank_axes() -> Any:
    """Axes with nothing on them. They are reused, as making new ones costs more than a check."""
    global _axes, _spare
    import matplotlib.pyplot as plt

    if not _is_intact(_axes):
        _axes = plt.figure().add_subplot()
    if _spare is None or _spare.axes or not plt.fignum_exists(_spare.number):
        _spare = plt.figure()
    plt.figure(_spare)
    for artist in [*_axes.lines, *_axes.collections, *_axes.patches, *_axes.texts]:
        artist.remove()
    _axes.set_xlabel("")
    _axes.set_ylabel("")
    return _axes


def start_afresh() -> None:
    """As the grader's process is before each program. A first plot imports and caches much."""
    global _axes, _spare
    import matplotlib.pyplot as plt

    plt.close("all")
    _axes = _spare = None
    axes = blank_axes()
    axes.plot([0, 1], linestyle="--", label="first")
    axes.legend().remove()
    drawn_on(axes)


def drawn_on(axes: Any) -> dict[str, Any]:
    """What is on the axes and, under "elsewhere", on those that `plt` drew on in their place."""
    import matplotlib.pyplot as plt

    current = plt.gcf()
    others = [] if current is axes.figure else current.axes
    drawn = {**_contents(axes), "elsewhere": [_contents(other) for other in others]}
    if others:
        plt.close(current)
    return drawn


def lines_and_labels(drawn: dict[str, Any], *_: Any) -> dict[str, Any]:
    """What is judged when the exercise has no view of its own."""
    return {key: drawn[key] for key in ("lines", "xlabel", "ylabel")}


def _contents(axes: Any) -> dict[str, Any]:
    """Each line, and each set of markers that no line joins, is a list of [x, y] points."""
    from matplotlib.collections import LineCollection, PathCollection

    lines: list[Any] = []
    markers: list[Any] = []
    for line in axes.lines:
        if line.get_visible():
            (markers if line.get_linestyle() == "None" else lines).append(_points(axes, line))
    for collection in axes.collections:
        if isinstance(collection, LineCollection):
            lines += collection.get_segments()
        elif isinstance(collection, PathCollection):
            markers.append(np.asarray(collection.get_offsets()))
    labels = {"xlabel": axes.get_xlabel(), "ylabel": axes.get_ylabel()}
    return {"lines": lines, "markers": markers, **labels}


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


def _points(axes: Any, line: Any) -> Any:
    if line.get_transform() is axes.transData:
        return line.get_path().vertices
    # axline and its kin are stored in other coordinates.
    return np.round((line.get_transform() - axes.transData).transform(line.get_xydata()), 12)
