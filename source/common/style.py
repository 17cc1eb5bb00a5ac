"""One look for every figure. The colours are Okabe and Ito's, safe for colour-blind readers."""

from typing import Any

import matplotlib.pyplot as plt

BLUE = "#0072B2"
ORANGE = "#E69F00"
GREEN = "#009E73"
RED = "#D55E00"
PURPLE = "#CC79A7"
SKY = "#56B4E9"
GREY = "#767676"
INK = "#222222"

POSITIVE, NEGATIVE = ORANGE, BLUE
HEAT = "Blues"

_STYLE: dict[Any, Any] = {
    "font.size": 11,
    "text.color": INK,
    "axes.titlesize": 12,
    "axes.titleweight": "bold",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": f"cycler(color={[BLUE, ORANGE, GREEN, RED, PURPLE, SKY]})",
    "lines.linewidth": 2,
    "legend.frameon": False,
}


def subplots(
    rows: int = 1, columns: int = 1, size: tuple[float, float] = (7, 3.6), **options: Any
) -> tuple[Any, Any]:
    """`plt.subplots` in the course's style; `size` is in inches."""
    plt.rcParams.update(_STYLE)
    return plt.subplots(rows, columns, figsize=size, layout="constrained", **options)
