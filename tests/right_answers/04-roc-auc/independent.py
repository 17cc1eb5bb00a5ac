"""Fractions and bisection, a grouped sweep, the shoelace formula, ranks, a line collection."""

from bisect import bisect_right
from fractions import Fraction
from itertools import groupby

import numpy as np
from matplotlib.collections import LineCollection


def roc_points(y_true, scores, thresholds):
    groups = [sorted(s for y, s in zip(y_true, scores) if y == k) for k in (0, 1)]
    return tuple(
        tuple(1 - Fraction(bisect_right(g, t), len(g)) for t in thresholds) for g in groups
    )


def roc_curve(y_true, scores):
    P = sum(y_true)
    N = len(y_true) - P
    rows = []
    tp = fp = 0
    for s, g in groupby(sorted(zip(scores, y_true), reverse=True), key=lambda r: r[0]):
        rows.append((fp / N, tp / P, s))
        for _, y in g:
            tp += y
            fp += 1 - y
    rows.append((1, 1, float("-inf")))
    return tuple(zip(*rows))


def auc(x, y):
    p = [(x[0], 0), *zip(x, y), (x[-1], 0)]
    return -sum(a * d - b * c for (a, b), (c, d) in zip(p, p[1:] + p[:1])) / 2


def auc_by_pairs(y_true, scores):
    _, inv, c = np.unique(scores, return_inverse=True, return_counts=True)
    r = (np.cumsum(c) - (c - 1) / 2)[inv]
    y = np.array(y_true, bool)
    P = y.sum()
    return (r[y].sum() - P * (P + 1) / 2) / P / (~y).sum()


def plot_roc(ax, fpr, tpr):
    ax.add_collection(LineCollection([np.column_stack([fpr, tpr])]))
    ax.plot(fpr, fpr, "--")
    ax.xaxis.set_label_text("Fall-out")
    ax.yaxis.set_label_text("Recall")
    return ax
