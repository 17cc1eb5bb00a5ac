"""Odd but legal: other names, prints, detours and other return types."""

import numpy as np


def roc_points(truth, values, cuts):
    print("trying", len(cuts), "thresholds")
    rows = list(zip(truth, values))
    return np.array(
        [[np.mean([v > cut for t, v in rows if t == label]) for cut in cuts] for label in (0, 1)]
    )


def roc_curve(truth, values):
    left, cuts = list(values), []
    while left:
        cuts.append(max(left))
        left = [value for value in left if value != cuts[-1]]
    cuts.append(-np.inf)
    return np.vstack([roc_points(truth, values, cuts), cuts])


def auc(across, up):
    """Integration by parts: the area beside the curve is taken from the corner rectangles."""
    beside = sum((up[i + 1] - up[i]) * (across[i + 1] + across[i]) for i in range(len(up) - 1))
    return np.array(across[-1] * up[-1] - across[0] * up[0] - beside / 2)


def auc_by_pairs(truth, values):
    return auc(*roc_curve(truth, values)[:2])


def plot_roc(axes, across, up):
    axes.axhline(1, color="grey")
    axes.axline((0, 0), slope=1)
    axes.plot(across[::-1], up[::-1])
    axes.scatter(across, up)
    axes.set_title("My curve")
    axes.set_xlabel("1 - recall of the negatives")
    axes.set_ylabel("Share of positives with correct predictions")
    return axes
