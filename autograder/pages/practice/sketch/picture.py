"""Axes as an inline SVG, in the colour of the text around it."""

import html
from itertools import cycle

import numpy as np

from .artists import Artist
from .axes import Axes

_MOST_POINTS, _MOST_SHAPES, _LONGEST_TEXT = 1000, 500, 44
_PALETTE = ["#1f87c9", "#e69f00", "#009e73", "#d55e00", "#cc79a7"]
_DASHES = {"-": "none", "solid": "none", ":": "0 5", "dotted": "0 5"}
_SIZE = np.array([250, -206])  # of the frame, from its lower left corner
_PICTURE = """<svg viewBox="-56 -234 320 280" direction="ltr" font-size="12" role="img" width="320"
fill="currentColor" aria-label="{0} {1}; {2}" text-anchor="middle" style="max-width:100%">
<svg y="-206" width="250" height="206" viewBox="0 -206 250 206" stroke-linecap="round">{body}</svg>
<rect y="-206" width="250" height="206" fill="none" stroke="currentColor"/>
<text x="125" y="-216" style="unicode-bidi:plaintext;font-weight:bold">{0}</text>
{x}<text x="125" y="38" style="unicode-bidi:plaintext">{1}</text>{y}
<text x="103" y="-42" style="unicode-bidi:plaintext" transform="rotate(-90)">{2}</text></svg>"""
_STROKE = '<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}"/>'
_TICKS = [
    '<path d="M{0:.0f} 0v4h1v-4"/><text x="{0:.0f}" y="17">{1:g}</text>',
    '<path d="M0 {0:.0f}h-4v1h4"/><text x="-6" y="{0:.0f}" dy="4" text-anchor="end">{1:g}</text>',
]


def svg(axes: Axes) -> str:
    texts = [axes.heading, axes.xaxis.label, axes.yaxis.label]
    words = [html.escape(text.words[:_LONGEST_TEXT]) for text in texts]
    visible = [each for each in axes.artists if each.visible][:_MOST_SHAPES]
    with np.errstate(all="ignore"):  # what overflows is left out
        view = axes.view()
        body = "".join(_shape(*pair, view) for pair in zip(visible, cycle(_PALETTE)))
        return _PICTURE.format(*words, body=body, x=_ticks(0, *view.T[0]), y=_ticks(1, *view.T[1]))


def _shape(artist: Artist, colour: str, view: np.ndarray) -> str:
    line = dots = ""
    for part in artist.get_segments()[:_MOST_SHAPES]:
        pen, thinned = "M", part[:: len(part) // _MOST_POINTS + 1]
        for x, y in (thinned - view[0]) / (view[1] - view[0]) * _SIZE:
            if is_placed := abs(x) + abs(y) < 1e7:
                line, dots = f"{line}{pen}{x:.1f} {y:.1f}", f"{dots}M{x:.1f} {y:.1f}h0"
            pen = "L" if is_placed else "M"
    if artist.linestyle == artist.marker == "None":
        return f'<path d="{line}" fill="{colour}" opacity="0.2"/>'
    dashes = _DASHES.get(str(artist.linestyle), "6 6")
    stroke = _STROKE.format(line, colour, 2, dashes) if artist.linestyle != "None" else ""
    return stroke + (_STROKE.format(dots, colour, 7, "none") if artist.marker != "None" else "")


def _ticks(axis: int, low: float, high: float) -> str:
    rough = abs(high - low) / 6
    steps = 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10])
    step = steps[np.argmax(steps >= rough)]
    values = (np.ceil(min(low, high) / step) + np.arange(7)) * step
    ticks = zip(((values - low) / (high - low)).round(9), values)
    return "".join(_TICKS[axis].format(at * _SIZE[axis], v) for at, v in ticks if 0 <= at <= 1)
