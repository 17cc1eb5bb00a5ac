"""Axes as an inline SVG, in the colour of the text around it."""

import html
import math
import re
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from .artists import Line2D, LineCollection, PathCollection
from .axes import Axes

_LEFT, _TOP, _RIGHT, _BOTTOM = 56, 28, 306, 234
_FRAME: dict[str, Any] = {"x": _LEFT, "y": _TOP, "width": _RIGHT - _LEFT, "height": _BOTTOM - _TOP}
_MOST_POINTS, _MOST_SHAPES, _LONGEST_TEXT = 1000, 500, 48
_PALETTE = ["#1f87c9", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9"]
_COLOURS = {
    **dict(zip("bgrcmy", ["#3d6bff", "green", "red", "darkturquoise", "magenta", "#bfbf00"])),
    **{f"c{number}": colour for number, colour in enumerate(_PALETTE)},
    # These would vanish in one of the themes.
    **dict.fromkeys(["k", "black", "#000", "#000000", "w", "white"], "currentColor"),
    **dict.fromkeys(["blue", "navy", "darkblue"], "#3d6bff"),
}
_DASHES = {"-": "none", "-.": "8 3 2 3", ":": "2 3"}
_DOT = "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
_MARKERS: dict[Any, str] = {
    **dict.fromkeys([None, "None", "none", "", " "], ""),
    **dict.fromkeys("Dd", "m0-4l4 4-4 4-4-4z"),
    **dict.fromkeys("xX", "m-3-3l6 6m0-6l-6 6"),
    **{"s": "m-3-3h6v6h-6z", "^": "m0-4l4 7h-8z", "v": "m0 4l4-7h-8z", "+": "m-4 0h8m-4-4v8"},
}


def svg(axes: Axes) -> str:
    low, high = axes.view().clip(-1e300, 1e300)
    high = np.where(low == high, low + np.maximum(abs(low), 1), high)

    def place(points: Any) -> np.ndarray:
        with np.errstate(all="ignore"):
            shares = np.where(np.isfinite(points), (points - low) / (high - low), np.nan)
        return [_LEFT, _BOTTOM] + shares.clip(-1e4, 1e4) * [_RIGHT - _LEFT, _TOP - _BOTTOM]

    visible = [each for each in axes.artists if each.get_visible()][:_MOST_SHAPES]
    shapes = [s for pair in zip(visible, cycle(_PALETTE)) for s in _shapes(*pair, place)]
    box = " ".join(map(str, _FRAME.values()))
    parts = [_tag("svg", "".join(shapes), viewBox=box, overflow="hidden", **_FRAME)]
    parts.append(_tag("rect", fill="none", stroke="currentColor", **_FRAME))
    for value in _ticks(low[0], high[0]):
        x = round(place(np.array([value, low[1]]))[0], 1)
        parts.append(_tag("path", d=f"M{x} {_BOTTOM}v4", stroke="currentColor"))
        parts.append(_tag("text", f"{value:g}", x=x, y=_BOTTOM + 17))
    for value in _ticks(low[1], high[1]):
        y = round(place(np.array([low[0], value]))[1], 1)
        parts.append(_tag("path", d=f"M{_LEFT} {y}h-4", stroke="currentColor"))
        parts.append(_tag("text", f"{value:g}", x=_LEFT - 6, y=y, dy=4, text_anchor="end"))
    middle, halfway = (_LEFT + _RIGHT) // 2, (_TOP + _BOTTOM) // 2
    words = [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    parts += [
        _caption(words[0], x=middle, y=18, font_weight="bold"),
        _caption(words[1], x=middle, y=272),
        _caption(words[2], transform=f"translate(15 {halfway}) rotate(-90)"),
    ]
    return _tag(
        "svg",
        "".join(parts),
        viewBox="0 0 320 280",
        width=320,
        role="img",
        aria_label="; ".join(word[:_LONGEST_TEXT] for word in words if word) or "x, y",
        fill="currentColor",
        font_size=12,
        text_anchor="middle",
        style="direction:ltr;max-width:100%;height:auto",
    )


def _shapes(artist: Any, default: str, place: Any) -> Iterator[str]:
    style = artist.style
    colour = (
        _colour(style.get("color") if style.get("color") is not None else style.get("facecolor"))
        or default
    )
    opacity = _number(style.get("alpha"), 1)
    if not isinstance(artist, Line2D | LineCollection | PathCollection):
        outline = "".join(_path(place(part)) for part in artist.parts)
        yield _tag("path", d=outline, fill=colour, opacity=opacity)
        return
    is_line = isinstance(artist, Line2D)
    if not isinstance(artist, PathCollection) and artist.get_linestyle() != "None":
        parts = [artist.get_path().vertices] if is_line else artist.parts[:_MOST_SHAPES]
        yield _tag(
            "path",
            d="".join(_path(place(part)) for part in parts),
            fill="none",
            stroke=colour,
            stroke_width=_number(style.get("linewidth"), 2),
            stroke_dasharray=_DASHES.get(str(artist.get_linestyle()), "6 4"),
            stroke_linejoin="round",
            opacity=opacity,
        )
    marker = style.get("marker")
    if symbol := _MARKERS.get(marker and str(marker), _DOT):
        points = _thinned(place(artist.points() if is_line else artist.extent()))
        marks = "".join(f"M{x:.1f} {y:.1f}{symbol}" for x, y in points if not math.isnan(x + y))
        yield _tag("path", d=marks, fill=colour, stroke=colour, opacity=opacity)


def _path(points: np.ndarray) -> str:
    """The pen lifts at a point that is no number."""
    steps, command = [], "M"
    for x, y in _thinned(points):
        steps.append("" if math.isnan(x + y) else f"{command}{x:.1f} {y:.1f}")
        command = "L" if steps[-1] else "M"
    return "".join(steps)


def _thinned(points: np.ndarray) -> np.ndarray:
    return points[
        np.linspace(0, len(points) - 1, min(len(points), _MOST_POINTS)).round().astype(int)
    ]


def _ticks(*ends: float) -> list[float]:
    low, high = sorted(ends)
    if high - low < 1e-12 * max(abs(low), 1):
        return []
    unit = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * times for times in (1, 2, 5, 10, 20) if (high - low) / (unit * times) <= 6)
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [count * step for count in range(first, last + 1)]


def _colour(given: Any) -> str:
    """Nothing but a name or a hex code gets through, so no `url(...)`."""
    name = given.lower().removeprefix("tab:") if isinstance(given, str) else ""
    return _COLOURS.get(name) or (name if re.fullmatch(r"[a-z]{3,}|#[\da-f]+", name) else "")


def _number(given: Any, default: float) -> float:
    return given if isinstance(given, int | float) and 0 <= given <= 20 else default


def _caption(text: str, **attributes: Any) -> str:
    """A long one shrinks to fit. A Hebrew one reads from the right."""
    text = text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"
    size = min(13, 540 // max(len(text), 1))
    return _tag(
        "text", html.escape(text), font_size=size, style="unicode-bidi:plaintext", **attributes
    )


def _tag(name: str, content: str = "", **attributes: Any) -> str:
    pairs = (f' {key.replace("_", "-")}="{html.escape(str(v))}"' for key, v in attributes.items())
    return f"<{name}{''.join(pairs)}>{content}</{name}>"
