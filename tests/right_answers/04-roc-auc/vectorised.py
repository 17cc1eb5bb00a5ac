"""Vectorised numpy: broadcasting, running totals and ranks."""

import numpy as np


def roc_points(y_true, scores, thresholds):
    positive = np.asarray(y_true, dtype=bool)
    flagged = np.less.outer(thresholds, scores)
    return flagged[:, ~positive].mean(axis=1), flagged[:, positive].mean(axis=1)


def roc_curve(y_true, scores):
    distinct, level = np.unique(-np.asarray(scores, dtype=float), return_inverse=True)
    tp = np.r_[0, np.bincount(level, weights=y_true).cumsum()]
    fp = np.r_[0, np.bincount(level).cumsum()] - tp
    return fp / fp[-1], tp / tp[-1], np.r_[-distinct, -np.inf]


def auc(x, y):
    return np.trapezoid(y, x)


def auc_by_pairs(y_true, scores):
    positive = np.asarray(y_true) == 1
    _, level, counts = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (counts.cumsum() - (counts - 1) / 2)[level]
    p, n = positive.sum(), (~positive).sum()
    return (ranks[positive].sum() - p * (p + 1) / 2) / (p * n)


def plot_roc(ax, fpr, tpr):
    diagonal = np.linspace(0, 1, 50)
    ax.plot(diagonal, diagonal, ":", label="chance")
    ax.plot(fpr, tpr, marker="o", label=f"AUC = {auc(fpr, tpr):.2f}")
    ax.fill_between(fpr, tpr, alpha=0.2)
    ax.set(xlabel="1 - Specificity", ylabel="Sensitivity", xlim=(0, 1), ylim=(0, 1.05))
    ax.legend()
