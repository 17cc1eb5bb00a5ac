"""Lesson 04: the ROC curve and the area under it."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _by_class(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """The negatives' scores and the positives' scores."""
    y_true, scores = np.asarray(y_true), np.asarray(scores)
    return scores[y_true == 0], scores[y_true == 1]


def _share_above(scores: np.ndarray, thresholds: ArrayLike) -> np.ndarray:
    # One sort and a binary search for each threshold keep a whole curve at O(n log n).
    not_above = np.searchsorted(np.sort(scores), np.asarray(thresholds), side="right")
    return (len(scores) - not_above) / len(scores)


def roc_points(
    y_true: ArrayLike, scores: ArrayLike, thresholds: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return (fpr, tpr): two sequences with a value for each threshold, in the order given.

    A sample is predicted positive when its score is strictly above the threshold.
    y_true holds 0 and 1, and both occur.
    """
    negatives, positives = _by_class(y_true, scores)
    return _share_above(negatives, thresholds), _share_above(positives, thresholds)


def roc_curve(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (fpr, tpr, thresholds): the whole ROC curve, from (0, 0) to (1, 1).

    The thresholds are the distinct scores, from high to low, and then minus infinity.
    A sample is predicted positive when its score is strictly above the threshold.
    """
    thresholds = np.append(np.unique(scores)[::-1], -np.inf)
    fpr, tpr = roc_points(y_true, scores, thresholds)
    return fpr, tpr, thresholds


def auc(x: ArrayLike, y: ArrayLike) -> float:
    """The area under the straight lines that join the points, in the order given.

    There are two or more points, and x never decreases. Area below y = 0 counts as negative.
    """
    y = np.asarray(y)
    widths, mean_heights = np.diff(x), (y[:-1] + y[1:]) / 2
    return float(np.sum(widths * mean_heights))


def auc_by_pairs(y_true: ArrayLike, scores: ArrayLike) -> float:
    """The share of (positive, negative) pairs in which the positive has the higher score.

    A tie counts as half. y_true holds 0 and 1, and both occur.
    """
    negatives, positives = _by_class(y_true, scores)
    wins, ties = positives[:, None] > negatives, positives[:, None] == negatives
    return float(wins.mean() + ties.mean() / 2)


def plot_roc(ax: "Axes", fpr: ArrayLike, tpr: ArrayLike) -> None:
    """Draw on ax the ROC curve through the given points and the chance line; label both axes."""
    ax.plot(fpr, tpr)
    ax.plot([0, 1], [0, 1], linestyle="--", color="grey")
    ax.set_xlabel("False positive rate (FPR)")
    ax.set_ylabel("True positive rate (TPR)")
