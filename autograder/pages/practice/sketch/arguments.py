"""Reading the arguments of `plot`: groups of x, y and a format, of which only y is needed."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from .artists import numbers
from .gaps import is_colour, real


def series(args: tuple[Any, ...]) -> Iterator[tuple[np.ndarray, np.ndarray, dict[str, str]]]:
    """The x, y and style of each line."""
    while args:
        count = 3 if len(args) > 2 and isinstance(args[2], str) else 2
        data, args = list(args[:count]), args[count:]
        style = _style(data.pop()) if len(data) > 1 and isinstance(data[-1], str) else {}
        if any(each is None for each in data):
            raise ValueError("x, y, and format string must not be None")
        y = numbers(data[-1])
        x = numbers(data[0] if len(data) == 2 else range(len(y)))
        shapes = f"but have shapes {x.shape} and {y.shape}"
        if len(x) != len(y):
            raise ValueError(f"x and y must have same first dimension, {shapes}")
        if max(x.ndim, y.ndim) > 2:
            raise ValueError(f"x and y can be no greater than 2D, {shapes}")
        for across, up in zip(*np.broadcast_arrays(np.atleast_2d(x.T), np.atleast_2d(y.T))):
            yield across, up, style


def _style(form: str) -> dict[str, str]:
    if is_colour(form) and not form.isdigit():
        return {"color": form}
    style: dict[str, str] = {}
    refusal = f"{form!r} is not a valid format string"
    for symbol in re.findall(r"--|-\.|C\d+|.", form):
        if symbol in ("-", "--", "-.", ":", " "):
            option = "linestyle"
        elif symbol in real["marker="]:
            option = "marker"
        elif is_colour(symbol) and not symbol.isdigit():
            option = "color"
        else:
            raise ValueError(f"{refusal} (unrecognized character {symbol!r})")
        if option in style:
            raise ValueError(f"{refusal} (two {option} symbols)")
        style[option] = symbol
    return {"linestyle": "None", **style} if "marker" in style else style
